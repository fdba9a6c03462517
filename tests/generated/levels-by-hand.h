// A knight's levels as a careful programmer would write them without tables: a bit for each square,
// and a queue search back from the target that stops at the square in question. A script fills in
// the words in capitals. A level has at most 255 squares.
#include <avr/pgmspace.h>
#include <stdint.h>

struct level {
    uint8_t width, height, start, target;
    const uint8_t *walls;
};

enum { piece_count = COUNT, most_squares = LARGEST };
static const uint8_t walls[] PROGMEM = {WALLS};
static const struct level levels[] PROGMEM = {LEVELS};
// The change of y in a jump is the change of x two places on.
static const int8_t jumps[10] PROGMEM = {1, 1, 2, -2, -1, -1, 2, -2, 1, 1};

#define FIELD(level, name) pgm_read_byte(&levels[level].name)

static inline int piece_width(unsigned level) { return level < piece_count ? FIELD(level, width) : -2; }
static inline int piece_height(unsigned level) { return level < piece_count ? FIELD(level, height) : -2; }
static inline int piece_start(unsigned level) { return level < piece_count ? FIELD(level, start) : -2; }
static inline int piece_target(unsigned level) { return level < piece_count ? FIELD(level, target) : -2; }

static int piece_is_blocked(unsigned level, unsigned x, unsigned y)
{
    if (level >= piece_count || x >= FIELD(level, width) || y >= FIELD(level, height)) {
        return -2;
    }
    uint8_t square = (uint8_t)y * FIELD(level, width) + x;
    const uint8_t *bits = (const uint8_t *)pgm_read_word(&levels[level].walls);
    return (uint8_t)(pgm_read_byte(bits + square / 8) >> square % 8) & 1;
}

static int search(unsigned level, unsigned x, unsigned y, uint8_t wants_hint)
{
    int blocked = piece_is_blocked(level, x, y);
    if (blocked) {
        return blocked < 0 ? -2 : -1;
    }
    // A square's count is 1 more than its moves, or 0 until it is seen.
    uint8_t counts[most_squares] = {0}, queue[most_squares], head = 0, tail = 0;
    uint8_t width = FIELD(level, width), from = (uint8_t)y * width + x, target = FIELD(level, target);
    if (from == target) {
        return wants_hint ? -1 : 0;
    }
    queue[tail++] = target;
    counts[target] = 1;
    while (head != tail) {
        uint8_t at = queue[head++], at_x = at % width, at_y = at / width;
        for (uint8_t jump = 0; jump < 8; jump++) {
            uint8_t next_x = at_x + pgm_read_byte(&jumps[jump]), next_y = at_y + pgm_read_byte(&jumps[jump + 2]);
            uint8_t next = next_y * width + next_x;
            if (piece_is_blocked(level, next_x, next_y) || counts[next]) {
                continue;
            }
            if (next == from) {
                return wants_hint ? at : counts[at];
            }
            counts[next] = counts[at] + 1;
            queue[tail++] = next;
        }
    }
    return -1;
}

static inline int piece_next_move(unsigned level, unsigned x, unsigned y) { return search(level, x, y, 1); }
static inline int piece_distance(unsigned level, unsigned x, unsigned y) { return search(level, x, y, 0); }
