// Prints one line and stops, on an emulated AVR or on the host.
#include <stdio.h>

#ifdef __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

static void report(const char *text)
{
    UCSR0B = _BV(TXEN0);
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (unsigned char)*text;
    }
    sleep_mode();
}
#else
#define report(text) fputs(text, stdout)
#endif
