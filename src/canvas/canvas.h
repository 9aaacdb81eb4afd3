// The inside of a canvas.
#ifndef KN_CANVAS_CANVAS_H
#define KN_CANVAS_CANVAS_H

#include "base/compiler.h"
#include "base/fail.h"
#include "raster/renderer.h"

#include <kineo/draw.h>

// What kn_save saves.
typedef struct kn_state {
    kn_affine transform;
    kn_affine to_pixels; // the same, then the density
    kn_color fill_color, stroke_color;
    double global_alpha, line_width, miter_limit;
    kn_line_cap line_cap;
    kn_line_join line_join;
    uint32_t clip_count;      // of the canvas's clips
    bool can_draw;            // the transform is finite and flattens nothing
    bool opens_layer;         // on the stack: kn_begin_layer saved it
    const kn_clip_node *clip; // the last of those clips, unless a layer began since
} kn_state;

// A clip outlives the display list, so the canvas keeps its path and records it again when the list restarts.
typedef struct kn_clip_path {
    kn_path path;
    kn_fill_rule rule;
    const kn_clip_node *recorded;
} kn_clip_path;

struct kn_canvas {
    kn_state state;
    kn_path path;    // in pixels
    kn_path scratch; // for calls that leave the path alone
    kn_renderer renderer;
    KN_ARRAY(kn_state) saved;
    KN_ARRAY(kn_clip_path) clips; // all that were ever used, for their memory; the state says how many are in force
    size_t refused_saves;         // each kn_restore undoes one of these first
    size_t refused_layers;        // and each kn_end_layer one of these
    double density;
    kn_allocator allocator;
    void *own_pixels;
    kn_status status; // the first failure since the last flush
    char message[KN_MESSAGE_SIZE];
};

// As kn_canvas_create, with kernels of any level up to kn_simd_active.
kn_canvas *kn_canvas_create_at_level(kn_canvas_desc desc, kn_simd_level level);

// Keeps a failure of a draw call, and its cause from kn_last_error, for the next flush. Takes what kn_fail returned.
void kn_canvas_report(kn_canvas *c, kn_status status);

// Paints the whole list and starts it afresh. No layer may be open.
void kn_canvas_paint(kn_canvas *c);

// Call before adding to the list: paints it if it has grown large.
static inline void kn_canvas_make_room(kn_canvas *c) {
    if (__builtin_expect(kn_list_is_full(&c->renderer.list), 0) && c->renderer.list.layers.count == 0)
        kn_canvas_paint(c);
}

// Makes the state that of a new canvas, with nothing saved.
void kn_canvas_reset_state(kn_canvas *c);

void kn_canvas_end_layers(kn_canvas *c);

// Records the clips in force into a list that has just restarted.
void kn_canvas_record_clips(kn_canvas *c);

// Whether no argument is infinite or NaN: zero times either is NaN.
#define KN_FINITE(...)                                                                                                 \
    kn_are_finite((const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static inline bool kn_are_finite(const double *values, size_t count) {
    double zero = 0;
    KN_UNROLL
    for (size_t i = 0; i < count; i++)
        zero += values[i] * 0;
    return zero == 0;
}

// Whether a call with these numbers goes ahead. While the transform flattens everything none does, as in browsers.
#define KN_ACCEPTS(c, ...) ((c)->state.can_draw && KN_FINITE(__VA_ARGS__))

// An alpha from 0 to 1 as a command's weight.
static inline uint16_t kn_weight(double alpha) {
    return (uint16_t)(alpha * KN_FULL_WEIGHT + 0.5);
}

#endif
