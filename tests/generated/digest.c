// Prints a digest of every answer of a generated header. It runs on an AVR and on the host.
#include "maze.h"
#include <stdio.h>

#ifdef __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

static void finish(const char *text)
{
    UCSR0B = _BV(TXEN0);
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
    sleep_mode();
}
#else
#define finish(text) fputs(text, stdout)
#endif

int main(void)
{
    uint32_t digest = 1;
    for (unsigned from = 0; from < SIDE * SIDE; from++) {
        for (unsigned to = 0; to < SIDE * SIDE; to++) {
            int moves = maze_distance(from % SIDE, from / SIDE, to % SIDE, to / SIDE);
            digest = digest * 33 + (uint32_t)(moves + 2);
        }
    }
    char text[20];
    sprintf(text, "digest=%08lx\n", (unsigned long)digest);
    finish(text);
    return 0;
}
