// Prints a digest of the answers of some generated headers. It runs on an AVR and on the host.
//
// "tables.h" includes the headers, and defines SIDE and the list LOOKUPS of the tables' functions. It
// comes first, because a generated header must not rely on what another one includes. The sets of
// levels `before` and `after` stand on both sides of the tables.
#include "tables.h"

#include "report.h"

static int (*const lookups[])(unsigned, unsigned, unsigned, unsigned) = {LOOKUPS};

static uint32_t digest = 1;

static void add(int answer) { digest = digest * 33 + (uint32_t)(answer + 2); }

// This also asks about one level too many, and about the squares around each level.
#define ADD_LEVELS(name) \
    for (unsigned level = 0; level <= name##_count; level++) { \
        add(name##_start(level)); \
        add(name##_target(level)); \
        for (int y = -1; y <= name##_height(level) || y <= 0; y++) { \
            for (int x = -1; x <= name##_width(level) || x <= 0; x++) { \
                add(name##_is_blocked(level, x, y)); \
                add(name##_next_move(level, x, y)); \
                add(name##_distance(level, x, y)); \
            } \
        } \
    }

int main(void)
{
    ADD_LEVELS(before)
    for (unsigned table = 0; table < sizeof lookups / sizeof *lookups; table++) {
        for (unsigned from = 0; from < SIDE * SIDE; from++) {
            for (unsigned to = 0; to < SIDE * SIDE; to++) {
                add(lookups[table](from % SIDE, from / SIDE, to % SIDE, to / SIDE));
            }
        }
    }
    ADD_LEVELS(after)
    char text[20];
    sprintf(text, "digest=%08lx\n", (unsigned long)digest);
    report(text);
    return 0;
}
