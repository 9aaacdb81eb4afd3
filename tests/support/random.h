// Seeded random numbers (SplitMix64) for tests and benchmarks, the same on every machine.
// C leaves the order of a call's arguments open, so draw each number in a statement of its own.
#ifndef KN_TESTS_RANDOM_H
#define KN_TESTS_RANDOM_H

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

// Any state is a good seed.
typedef struct generator {
    uint64_t state;
} generator;

static inline uint64_t random_bits(generator *random) {
    random->state += 0x9e3779b97f4a7c15;
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

// Uniform from `low` up to `high`.
static inline double random_between(generator *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11) * 0x1p-53);
}

// From 0 to count - 1.
static inline int random_below(generator *random, int count) {
    return (int)(random_bits(random) % (uint64_t)count);
}

static inline bool random_chance(generator *random, double probability) {
    return random_between(random, 0, 1) < probability;
}

// A finite number of any size and either sign.
static inline double random_wild(generator *random) {
    static const double sizes[] = {0,  DBL_TRUE_MIN, 1e-160, 1e-9, 1,    1,     50,     50,
                                   50, 4e4,          3e9,    6e13, 1e39, 1e160, DBL_MAX};
    double size = sizes[random_below(random, sizeof sizes / sizeof *sizes)];
    return size * random_between(random, -1, 1);
}

#endif
