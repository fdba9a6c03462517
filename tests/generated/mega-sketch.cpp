// A sketch for a Mega whose four tables fill more than 64 KiB. `F` and the functions for pins read
// the core's own data from flash, through pointers of 16 bits.
#include "tables.h"

// Being volatile, this keeps the compiler from working the answers out and dropping the tables.
static volatile unsigned three = 3;
static int (*const lookups[])(unsigned, unsigned, unsigned, unsigned) = {LOOKUPS};

void setup()
{
    Serial.begin(9600);
    for (auto distance : lookups) {
        Serial.println(distance(three, 5, 16, 11));
    }
    Serial.println(F("hello"));
    pinMode(13, OUTPUT);
    digitalWrite(13, HIGH);
    Serial.println(DDRB & PORTB & _BV(7) ? F("pin 13 is high") : F("pin 13 is low"));
}

void loop() {}
