// Times `entry` of cost-walls on an AVR, whose timer 1 counts every eighth clock cycle.
#include "../generated/report.h"
#include <avr/pgmspace.h>
#include <stdint.h>
#include <stdlib.h>

uint16_t entry(uint8_t level, uint8_t from, uint8_t to);

static const uint8_t queries[][3] PROGMEM = {QUERIES};
enum { COUNT = sizeof queries / sizeof *queries, PAINT = 0xA5, PAINTED = 1200 };

int main(void)
{
    // The stack that a call takes shows as the paint that it wipes off.
    volatile uint8_t *top = (uint8_t *)SP;
    for (unsigned depth = 0; depth < PAINTED; depth++) *(top - depth) = PAINT;

    uint32_t ticks = 0, sum = 0;
    TCCR1B = _BV(CS11);
    for (unsigned index = 0; index < COUNT; index++) {
        uint8_t level = pgm_read_byte(&queries[index][0]);
        uint8_t from = pgm_read_byte(&queries[index][1]), to = pgm_read_byte(&queries[index][2]);
        uint16_t start = TCNT1;
        uint16_t answer = entry(level, from, to);
        ticks += (uint16_t)(TCNT1 - start);
        sum += answer;
    }

    unsigned stack = PAINTED;
    while (stack > 0 && *(top - stack + 1) == PAINT) stack--;

    // `sprintf` would link in routines that the measured call should pay for.
    uint32_t figures[] = {stack, 8 * ticks, sum};
    char text[40], *end = text;
    for (unsigned index = 0; index < 3; index++) {
        *end++ = '=';
        ultoa(figures[index], end, 10);
        while (*end) end++;
    }
    *end++ = '\n';
    *end = 0;
    report(text);
}
