// A knight's levels of 8x8 as a careful programmer would write them for the least flash. One size needs
// no stored sides and no division, and a row of walls is a byte. A script fills in the words in capitals.
#include <avr/pgmspace.h>
#include <stdint.h>

enum { piece_count = COUNT, start_byte = 8, target_byte = 9 };
// Eight rows of walls, then the start and the target.
static const uint8_t levels[][10] PROGMEM = {LEVELS};
static const int8_t steps[8] PROGMEM = {15, 17, -17, -15, 6, 10, -10, -6};

static __attribute__((noinline)) int byte_of(unsigned level, uint8_t index)
{
    return level < piece_count ? pgm_read_byte(&levels[(uint8_t)level][index]) : -2;
}

static inline int piece_width(unsigned level) { return level < piece_count ? 8 : -2; }
static inline int piece_height(unsigned level) { return piece_width(level); }
static inline int piece_start(unsigned level) { return byte_of(level, start_byte); }
static inline int piece_target(unsigned level) { return byte_of(level, target_byte); }

static __attribute__((noinline)) int piece_is_blocked(unsigned level, unsigned x, unsigned y)
{
    return level >= piece_count || (x | y) > 7 ? -2 : byte_of(level, y) >> x & 1;
}

// It needs no queue, because each round sweeps the board for the squares of one distance.
static int search(unsigned level, unsigned x, unsigned y, uint8_t wants_hint)
{
    int blocked = piece_is_blocked(level, x, y);
    if (blocked) {
        return blocked < 0 ? -2 : -1;
    }
    // A square's count is 1 more than its moves, or 0 until it is seen.
    uint8_t counts[64] = {0}, from = 8 * y + x;
    const uint8_t *rows = levels[(uint8_t)level];
    counts[pgm_read_byte(rows + target_byte)] = 1;
    if (counts[from]) {
        return -wants_hint;
    }
    for (uint8_t count = 1; count < 64; count++) {
        for (uint8_t at = 0; at < 64; at++) {
            if (counts[at] != count || (pgm_read_byte(rows + at / 8) >> at % 8 & 1)) {
                continue;
            }
            for (uint8_t jump = 0; jump < 8; jump++) {
                uint8_t next = at + pgm_read_byte(&steps[jump]);
                // A jump over the left or the right edge would change x by more than 2.
                if (next >= 64 || (uint8_t)(next % 8 - at % 8 + 2) > 4 || counts[next]) {
                    continue;
                }
                if (next == from) {
                    return wants_hint ? at : count;
                }
                counts[next] = count + 1;
            }
        }
    }
    return -1;
}

static inline int piece_next_move(unsigned level, unsigned x, unsigned y) { return search(level, x, y, 1); }
static inline int piece_distance(unsigned level, unsigned x, unsigned y) { return search(level, x, y, 0); }
