// What the benchmark asks of a renderer. Each draws a scene in its own fastest ordinary idiom.
#ifndef KN_BENCH_RENDERER_H
#define KN_BENCH_RENDERER_H

#include <kineo/allocator.h>
#include <kineo/simd.h>

#include "picture.h"
#include "scene.h"

// How Kineo is set up. The peers run on one thread, with the best instructions that the processor has.
typedef struct renderer_settings {
    int threads;
    bool full_repaint;
    kn_simd_level highest_level;
    const kn_allocator *allocator;
} renderer_settings;

typedef struct renderer {
    const char *(*version)(void); // NULL if it cannot run here
    void *(*create)(picture target, const scene *subject, renderer_settings settings);
    void (*draw)(void *context, const scene *frame); // clears, draws, and returns when the pixels are final
    void (*destroy)(void *context);                  // leaves the last frame in the target
    // The milliseconds of the last frame, from one that draws in another process. NULL: `draw` is timed.
    double (*own_time)(const void *context);
    unsigned missing_features; // a bit for each
} renderer;

extern const renderer kineo_renderer;
extern const renderer cairo_renderer;
extern const renderer blend2d_renderer; // if HAVE_BLEND2D
extern const renderer skia_renderer;

#endif
