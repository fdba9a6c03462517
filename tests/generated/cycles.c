// Times `lookup` on every pair of a board, on an AVR whose timer 1 counts each clock cycle.
#include "report.h"
#include <stdint.h>

int lookup(unsigned from_x, unsigned from_y, unsigned to_x, unsigned to_y);

int main(void)
{
    uint32_t total = 0, digest = 1;
    unsigned worst = 0;
    TCCR1B = _BV(CS10);
    for (unsigned from = 0; from < SIDE * SIDE; from++) {
        for (unsigned to = 0; to < SIDE * SIDE; to++) {
            // Being volatile, these are worked out before the timer is read.
            volatile unsigned from_x = from % SIDE, from_y = from / SIDE;
            volatile unsigned to_x = to % SIDE, to_y = to / SIDE;
            unsigned start = TCNT1;
            int moves = lookup(from_x, from_y, to_x, to_y);
            unsigned cycles = TCNT1 - start;
            total += cycles;
            worst = cycles > worst ? cycles : worst;
            digest = digest * 33 + (uint32_t)(moves + 2);
        }
    }
    char text[48];
    sprintf(text, "total=%lu worst=%u digest=%lu\n", total, worst, digest);
    report(text);
}
