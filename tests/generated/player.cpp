// Stands in for the player of a sketch, whose own `loop` is renamed: it holds the button on pin 2 down
// for a while, and then stops the emulator.
#include <Arduino.h>
#include <avr/sleep.h>

extern "C" void sketch_loop();

void loop()
{
    pinMode(2, OUTPUT);
    digitalWrite(2, LOW);
    for (int round = 0; round < 10; round++) {
        sketch_loop();
    }
    Serial.flush();
    cli();
    sleep_mode();
}
