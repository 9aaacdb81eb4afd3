// Seeded random numbers, the same on every machine. They are not for secrets.
// C leaves the order of a call's arguments open, so draw each number in a statement of its own.
#ifndef KINEO_RANDOM_H
#define KINEO_RANDOM_H

#include <kineo/vec2.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

KN_BEGIN_DECLS

// A SplitMix64 generator. Any state is a good seed, as in `kn_random random = {7}`, and a copy repeats the numbers.
typedef struct kn_random {
    uint64_t state;
} kn_random;

// 64 random bits.
static inline uint64_t kn_random_bits(kn_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

// Uniform from `low` to `high`. From 0 to 1 it is never 1.
static inline double kn_random_between(kn_random *random, double low, double high) {
    return low + (high - low) * ((double)(kn_random_bits(random) >> 11) / 9007199254740992.0); // 2^53
}

// True with a probability from 0 to 1.
static inline bool kn_random_chance(kn_random *random, double probability) {
    return kn_random_between(random, 0, 1) < probability;
}

// Uniform from 0 to count - 1; 0 if the count is not positive.
KN_API int kn_random_below(kn_random *random, int count);

// From the bell curve with this mean and standard deviation.
KN_API double kn_random_normal(kn_random *random, double mean, double deviation);

// A vector of length 1, at any angle.
KN_API kn_vec2 kn_random_direction(kn_random *random);

// Uniform over the area of a disc about the origin.
KN_API kn_vec2 kn_random_in_disc(kn_random *random, double radius);

// Puts an array's items in any order, each as likely as the next.
KN_API void kn_random_shuffle(kn_random *random, void *items, int count, size_t item_size);

KN_END_DECLS

#endif
