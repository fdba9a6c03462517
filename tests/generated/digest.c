// Prints a digest of the answers of some generated headers. It runs on an AVR and on the host.
//
// "tables.h" includes the headers, and defines SIDE and the list LOOKUPS of their functions. It comes
// first, because a generated header must not rely on what another one includes.
#include "tables.h"

#include "report.h"

static int (*const lookups[])(unsigned, unsigned, unsigned, unsigned) = {LOOKUPS};

int main(void)
{
    uint32_t digest = 1;
    for (unsigned table = 0; table < sizeof lookups / sizeof *lookups; table++) {
        for (unsigned from = 0; from < SIDE * SIDE; from++) {
            for (unsigned to = 0; to < SIDE * SIDE; to++) {
                int moves = lookups[table](from % SIDE, from / SIDE, to % SIDE, to / SIDE);
                digest = digest * 33 + (uint32_t)(moves + 2);
            }
        }
    }
    char text[20];
    sprintf(text, "digest=%08lx\n", (unsigned long)digest);
    report(text);
    return 0;
}
