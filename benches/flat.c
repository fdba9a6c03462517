// Times a header from `table --optimize speed` against a bounds-checked raw array, and prints a row
// like those of the Rust benchmark.
#include "zebra.h"
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SIDE = 16, PAIRS = 50000, ROUNDS = 2001 };

static unsigned pairs[PAIRS][4];
static uint8_t raw[SIDE * SIDE][SIDE * SIDE];

static inline int raw_distance(unsigned from_x, unsigned from_y, unsigned to_x, unsigned to_y)
{
    if (from_x >= SIDE || from_y >= SIDE || to_x >= SIDE || to_y >= SIDE) {
        return -2;
    }
    return raw[from_y * SIDE + from_x][to_y * SIDE + to_x];
}

// The rotation keeps the loop one query at a time, as a caller's would be.
#define PASS(name, distance) \
    __attribute__((noipa)) static uint64_t name(void) \
    { \
        uint64_t sum = 0; \
        for (int i = 0; i < PAIRS; i++) { \
            sum = (sum << 1 | sum >> 63) ^ (uint64_t)distance(pairs[i][0], pairs[i][1], pairs[i][2], pairs[i][3]); \
        } \
        return sum; \
    }
PASS(ours, zebra_distance)
PASS(baseline, raw_distance)

static double nanoseconds_a_query(uint64_t (*pass)(void))
{
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    pass();
    clock_gettime(CLOCK_MONOTONIC, &end);
    return ((end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec)) / PAIRS;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values)
{
    qsort(values, ROUNDS, sizeof *values, ascending);
    return values[ROUNDS / 2];
}

int main(void)
{
    for (unsigned from = 0; from < SIDE * SIDE; from++) {
        for (unsigned to = 0; to < SIDE * SIDE; to++) {
            raw[from][to] = (uint8_t)zebra_distance(from % SIDE, from / SIDE, to % SIDE, to / SIDE);
        }
    }
    for (int i = 0; i < 4 * PAIRS; i++) {
        pairs[i / 4][i % 4] = (unsigned)rand() % SIDE;
    }
    if (ours() != baseline()) {
        return 1;
    }
    static double our_times[ROUNDS], base_times[ROUNDS], shares[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        our_times[round] = nanoseconds_a_query(ours);
        base_times[round] = nanoseconds_a_query(baseline);
        shares[round] = our_times[round] / base_times[round];
    }
    double share = median(shares);
    printf("| flat C table, 16×16 | %.2f | raw array | %.2f | %.2f× the time | at most 1.1×: %s |\n",
           median(our_times), median(base_times), share, share <= 1.1 ? "met" : "MISSED");
}
