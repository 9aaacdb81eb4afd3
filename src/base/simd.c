#include <kineo/simd.h>

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <strings.h>

const char *kn_simd_name(kn_simd_level level) {
    return level == KN_SIMD_AVX512 ? "avx512" : level == KN_SIMD_AVX2 ? "avx2" : "baseline";
}

#if KN_X86_LEVELS

// The features here are those that cmake/Core.cmake compiles each level with.
static kn_simd_level detect_level(void) {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
        return KN_SIMD_BASELINE;
    bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return avx512 ? KN_SIMD_AVX512 : KN_SIMD_AVX2;
}

static kn_simd_level choose_level(void) {
    kn_simd_level best = detect_level();
    const char *cap = getenv("KINEO_SIMD");
    for (kn_simd_level level = KN_SIMD_BASELINE; cap && level < best; level++) {
        if (strcasecmp(cap, kn_simd_name(level)) == 0)
            return level;
    }
    return best;
}

kn_simd_level kn_simd_active(void) {
    static atomic_int chosen = -1; // threads that race here all store the same value
    if (chosen < 0)
        chosen = (int)choose_level();
    return (kn_simd_level)chosen;
}

#else

kn_simd_level kn_simd_active(void) {
    return KN_SIMD_BASELINE;
}

#endif
