// Times three functions on every square of a set of levels, on an AVR whose timer 1 counts each clock
// cycle. It also gives a digest of all answers that does not depend on the choice among equal hints.
#include "report.h"
#include <avr/interrupt.h>
#include <stdint.h>

typedef int OfLevel(unsigned level), OfSquare(unsigned level, unsigned x, unsigned y);
OfLevel width, height, start, target;
OfSquare is_blocked, next_move, distance;

// A search can take longer than the timer's 16 bits.
static volatile uint8_t overflows;
ISR(TIMER1_OVF_vect) { overflows++; }

static uint32_t cycles(OfSquare *function, unsigned level, unsigned x, unsigned y)
{
    overflows = 0;
    TCNT1 = 0;
    TCCR1B = _BV(CS10);
    function(level, x, y);
    cli();
    uint16_t low = TCNT1;
    TCCR1B = 0;
    uint8_t high = overflows + (bit_is_set(TIFR1, TOV1) && low < 0x8000);
    TIFR1 = _BV(TOV1);
    sei();
    return (uint32_t)high << 16 | low;
}

static int nothing(unsigned level, unsigned x, unsigned y) { return 0; }

int main(void)
{
    OfSquare *volatile timed[] = {is_blocked, next_move, distance, nothing};
    uint32_t total[3] = {0}, worst[3] = {0}, squares = 0, digest = 1;
    TIMSK1 = _BV(TOIE1);
    uint32_t overhead = cycles(timed[3], 0, 0, 0);
    for (unsigned level = 0; width(level) > 0; level++) {
        int columns = width(level);
        digest = ((digest * 33 + height(level)) * 33 + start(level)) * 33 + target(level);
        for (int square = 0; square < columns * height(level); square++) {
            int x = square % columns, y = square / columns, next = next_move(level, x, y);
            int onward = next < 0 ? next : distance(level, next % columns, next / columns);
            digest = ((digest * 33 + is_blocked(level, x, y)) * 33 + distance(level, x, y)) * 33 + onward;
            // A game asks for hints where its piece can stand, so walls would flatter the mean.
            if (is_blocked(level, x, y)) {
                continue;
            }
            squares++;
            for (uint8_t function = 0; function < 3; function++) {
                uint32_t taken = cycles(timed[function], level, x, y) - overhead;
                total[function] += taken;
                worst[function] = taken > worst[function] ? taken : worst[function];
            }
        }
    }
    cli();
    char text[140], *end = text + sprintf(text, "digest=%lu", digest);
    for (uint8_t function = 0; function < 3; function++) {
        end += sprintf(end, " mean=%lu worst=%lu", (total[function] + squares / 2) / squares, worst[function]);
    }
    sprintf(end, "\n");
    report(text);
}
