// The knight's way to one goal on 16x16 as a careful programmer would write it: a byte for each square,
// with the moves in its upper five bits and the next jump in the others. A script works the bytes out.
#include <stdint.h>
#ifdef __AVR__
#include <avr/pgmspace.h>
#else
#define PROGMEM
#define pgm_read_byte(address) (*(address))
#endif

enum { NO_PATH = 255 };
static const uint8_t squares[256] PROGMEM = {SQUARES};
static const int8_t jumps[8] PROGMEM = {31, 33, -33, -31, 14, 18, -18, -14,};

static inline int piece_distance(unsigned x, unsigned y)
{
    if ((x | y) > 15) {
        return -2;
    }
    uint8_t entry = pgm_read_byte(&squares[(uint8_t)(y * 16 + x)]);
    return entry == NO_PATH ? -1 : entry >> 3;
}

static inline int piece_next_move(unsigned x, unsigned y)
{
    if ((x | y) > 15) {
        return -2;
    }
    uint8_t square = y * 16 + x, entry = pgm_read_byte(&squares[square]);
    if (entry == NO_PATH || entry == 0) {
        return -1;
    }
    return (uint8_t)(square + pgm_read_byte(&jumps[entry & 7]));
}
