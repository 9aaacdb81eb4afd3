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
    const char *(*version)(void);
    void *(*create)(picture target, renderer_settings settings);
    void (*draw)(void *context, const scene *frame); // clears, draws, and returns when the pixels are final
    void (*destroy)(void *context);
} renderer;

extern const renderer kineo_renderer;
extern const renderer cairo_renderer;
extern const renderer blend2d_renderer; // if HAVE_BLEND2D

#endif
