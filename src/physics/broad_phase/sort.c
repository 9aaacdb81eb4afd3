#include "physics/broad_phase/sort.h"

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

#define DIGIT_BITS 8
#define DIGITS (32 / DIGIT_BITS)
#define DIGIT_VALUES (1 << DIGIT_BITS)

// An integer that is in the same order as the float.
static inline uint32_t key_of(kn_match match) {
    uint32_t bits = 0;
    memcpy(&bits, &match.distance, sizeof bits);
    return bits ^ (-(bits >> 31) | 0x80000000);
}

static inline uint32_t digit_of(uint32_t key, int digit) {
    return key >> digit * DIGIT_BITS & (DIGIT_VALUES - 1);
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

kn_match *kn_sort_matches(kn_match *matches, kn_match *spare, size_t count) {
    if (count <= KN_FEW_TO_SORT) {
        sort_by_insertion(matches, count);
        return matches;
    }
    uint32_t places[DIGITS][DIGIT_VALUES] = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t key = key_of(matches[i]);
        KN_UNROLL
        for (int digit = 0; digit < DIGITS; digit++)
            places[digit][digit_of(key, digit)]++;
    }
    KN_UNROLL
    for (int digit = 0; digit < DIGITS; digit++) {
        uint32_t *place = places[digit];
        if (place[digit_of(key_of(matches[0]), digit)] == count) // all have the same
            continue;
        for (uint32_t value = 0, total = 0; value < DIGIT_VALUES; value++) {
            total += place[value];
            place[value] = total - place[value];
        }
        for (size_t i = 0; i < count; i++) {
            kn_match match = matches[i];
            spare[place[digit_of(key_of(match), digit)]++] = match;
        }
        kn_match *sorted = spare;
        spare = matches;
        matches = sorted;
    }
    return matches;
}
