// Stands in for the player of a sketch, whose own `loop` is renamed: it types some moves, lets the sketch
// read them, and then stops the emulator.
#include <Arduino.h>
#include <avr/sleep.h>

extern "C" void sketch_loop();

// Simavr has no keyboard, so the text goes straight into the buffer of the serial port.
struct Keyboard : HardwareSerial {
    void type(const char *text)
    {
        while (*text) {
            _rx_buffer[_rx_buffer_head++] = *text++;
        }
    }
};

void loop()
{
    // The moves are: no jump, one off the board, a legal one, and one onto a wall. Hints do the rest.
    static_cast<Keyboard &>(Serial).type("m0,2\nm-1,1\nm2,2\nm1,0\nhhhhhhhhhh");
    for (int round = 0; round < 30; round++) {
        sketch_loop();
    }
    Serial.flush();
    cli();
    sleep_mode();
}
