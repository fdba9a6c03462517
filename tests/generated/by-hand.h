// The knight on 8x8 as a careful programmer would write it: a table by offset, and a corner test.
#include <stdint.h>
#ifdef __AVR__
#include <avr/pgmspace.h>
#else
#define PROGMEM
#define pgm_read_byte(address) (*(address))
#endif

static const uint8_t by_offset[64] PROGMEM = {
    0, 3, 2, 3, 2, 3, 4, 5,  3, 2, 1, 2, 3, 4, 3, 4,  2, 1, 4, 3, 2, 3, 4, 5,  3, 2, 3, 2, 3, 4, 3, 4,
    2, 3, 2, 3, 4, 3, 4, 5,  3, 4, 3, 4, 3, 4, 5, 4,  4, 3, 4, 3, 4, 5, 4, 5,  5, 4, 5, 4, 5, 4, 5, 6,
};

static inline int is_corner(uint8_t x, uint8_t y)
{
    return (x == 0 || x == 7) && (y == 0 || y == 7);
}

static inline int piece_distance(unsigned from_x, unsigned from_y, unsigned to_x, unsigned to_y)
{
    if ((from_x | from_y | to_x | to_y) > 7) {
        return -2;
    }
    uint8_t ax = from_x, ay = from_y, bx = to_x, by = to_y;
    uint8_t dx = ax > bx ? ax - bx : bx - ax, dy = ay > by ? ay - by : by - ay;
    uint8_t offset = dy * 8 + dx;
    if (offset == 9 && (is_corner(ax, ay) || is_corner(bx, by))) {
        return 4;
    }
    return pgm_read_byte(&by_offset[offset]);
}
