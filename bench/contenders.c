#include "contenders.h"

const contender contenders[CONTENDER_COUNT] = {
    [KINEO] = {"kineo", &kineo_renderer, {.threads = 1, .highest_level = KN_SIMD_AVX512}},
    [KINEO_AVX2] = {"avx2", &kineo_renderer, {.threads = 1, .highest_level = KN_SIMD_AVX2}},
    [KINEO_TWO_THREADS] = {"threads", &kineo_renderer, {.threads = 2, .highest_level = KN_SIMD_AVX512}},
    [KINEO_FULL_REPAINT] = {"repaint",
                            &kineo_renderer,
                            {.threads = 1, .highest_level = KN_SIMD_AVX512, .full_repaint = true}},
    [CAIRO] = {"cairo", .renderer = &cairo_renderer},
#if HAVE_BLEND2D
    [BLEND2D] = {"blend2d", .renderer = &blend2d_renderer},
#else
    [BLEND2D] = {.name = "blend2d"},
#endif
    [SKIA] = {"skia", .renderer = &skia_renderer},
};

const char *contender_obstacle(int index) {
    if (!contenders[index].renderer)
        return "find_package found none, so ratios to the fastest peer may flatter Kineo; set CMAKE_PREFIX_PATH";
    if (index == SKIA && !skia_renderer.version())
        return "it needs Node on the PATH, and `npm ci` in bench/; without it shadows have no peer";
    if (index == KINEO_AVX2 && kn_simd_active() < KN_SIMD_AVX2)
        return "the processor lacks it, or KINEO_SIMD forbids it";
    return NULL;
}
