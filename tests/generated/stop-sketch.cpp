// Stops the emulator when a sketch's `setup` is over. The sketch's own `loop` is renamed to make room.
#include <Arduino.h>
#include <avr/sleep.h>

void loop()
{
    Serial.flush();
    cli();
    sleep_mode();
}
