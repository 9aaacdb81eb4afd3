#include "physics/broad_phase/sort.h"

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

// From this many, wider digits save more with their fewer passes than their counts cost.
#define MANY 4096

// An integer that is in the same order as the float.
static inline uint32_t key_of(kn_match match) {
    uint32_t bits = 0;
    memcpy(&bits, &match.distance, sizeof bits);
    return bits ^ (-(bits >> 31) | 0x80000000);
}

static inline uint32_t digit_of(uint32_t key, int digit, int bits) {
    return key >> digit * bits & ((1U << bits) - 1);
}

static void sort_by_insertion(kn_match *matches, size_t count) {
    for (size_t i = 1; i < count; i++) {
        kn_match match = matches[i];
        size_t place = i;
        for (; place > 0 && matches[place - 1].distance > match.distance; place--)
            matches[place] = matches[place - 1];
        matches[place] = match;
    }
}

// A radix sort. `places` has a zero for each value of each digit.
KN_INLINE kn_match *sort_by_digits(kn_match *matches, kn_match *spare, size_t count, int bits, uint32_t *places) {
    int digits = (32 + bits - 1) / bits;
    for (size_t i = 0; i < count; i++) {
        uint32_t key = key_of(matches[i]);
        KN_UNROLL
        for (int digit = 0; digit < digits; digit++)
            places[(digit << bits) + digit_of(key, digit, bits)]++;
    }
    KN_UNROLL
    for (int digit = 0; digit < digits; digit++) {
        uint32_t *place = places + (digit << bits);
        if (place[digit_of(key_of(matches[0]), digit, bits)] == count) // all have the same
            continue;
        for (uint32_t value = 0, total = 0; value < 1U << bits; value++) {
            total += place[value];
            place[value] = total - place[value];
        }
        for (size_t i = 0; i < count; i++) {
            kn_match match = matches[i];
            spare[place[digit_of(key_of(match), digit, bits)]++] = match;
        }
        kn_match *sorted = spare;
        spare = matches;
        matches = sorted;
    }
    return matches;
}

// Not inlined, so that a small machine with few boxes never needs its stack.
__attribute__((noinline)) static kn_match *sort_many(kn_match *matches, kn_match *spare, size_t count) {
    return sort_by_digits(matches, spare, count, 11, (uint32_t[3 << 11]){0});
}

kn_match *kn_sort_matches(kn_match *matches, kn_match *spare, size_t count) {
    if (count >= MANY)
        return sort_many(matches, spare, count);
    if (count > KN_FEW_TO_SORT)
        return sort_by_digits(matches, spare, count, 8, (uint32_t[4 << 8]){0});
    sort_by_insertion(matches, count);
    return matches;
}
