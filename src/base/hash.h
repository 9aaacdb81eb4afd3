// Content hashes. They never leave the process, so they may differ between machines.
#ifndef KN_BASE_HASH_H
#define KN_BASE_HASH_H

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <stdint.h>

// The hash of some bytes that follow whatever `seed` is the hash of.
static inline uint64_t kn_hash(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}

// Appends one hash to a running one. Order counts, and folding the same hash in again gives a new result.
static inline uint64_t kn_hash_fold(uint64_t running, uint64_t hash) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    return ((running << 29 | running >> 35) ^ hash) * golden_ratio;
}

#endif
