// The inside of a canvas.
#ifndef KN_CANVAS_CANVAS_H
#define KN_CANVAS_CANVAS_H

#include "base/compiler.h"
#include "base/fail.h"
#include "canvas/state.h"
#include "raster/renderer.h"

#include <kineo/css_color.h>
#include <kineo/draw.h>

// A clip outlives the display list, so the canvas keeps its path and records it again when the list restarts.
typedef struct kn_kept_clip {
    kn_path path;
    kn_fill_rule rule;
    const kn_clip_node *recorded;
} kn_kept_clip;

struct kn_canvas {
    kn_canvas_state state;
    kn_path path;    // in pixels
    kn_path scratch; // for calls that leave the path alone
    kn_renderer renderer;
    KN_ARRAY(kn_canvas_state) saved;
    kn_record_stack records[KN_TOPIC_COUNT];
    KN_ARRAY(kn_kept_clip) clips; // all that were ever used, for their memory; the state says how many are in force
    int layer_depth;              // how many calls of kn_begin_layer are open
    size_t refused_saves;         // each kn_restore undoes one of these first
    size_t refused_layers;        // and each kn_end_layer one of these
    KN_ARRAY(struct kn_snapshot) snapshots;
    size_t last_snapshot;
    kn_fonts *fonts;
    struct kn_text_cache *text;
    double density;
    kn_allocator allocator;
    void *own_pixels;
    kn_status status; // the first failure since the last flush
    char message[KN_MESSAGE_SIZE];
    char style_text[KN_CSS_COLOR_SIZE]; // what a getter last returned
};

// The topic's record, or NULL if it has none. Records are plain bytes that may move, aligned for any type. This one is
// valid until the topic is next written.
static inline const void *kn_record(const kn_canvas *c, kn_topic topic) {
    kn_record_place place = c->state.records[topic];
    return place.start < place.end ? c->records[topic].items + place.start : NULL;
}

// As kn_canvas_create, with kernels of any level up to kn_simd_active.
kn_canvas *kn_canvas_create_at_level(kn_canvas_desc desc, kn_simd_level level);

// Keeps a failure of a draw call, and its cause from kn_last_error, for the next flush. Takes what kn_fail returned.
void kn_canvas_report(kn_canvas *c, kn_status status);

// Paints the whole list and starts it afresh. No layer may be open.
void kn_canvas_paint(kn_canvas *c);

// Makes the state that of a new canvas, with nothing saved.
void kn_canvas_reset_state(kn_canvas *c);

void kn_canvas_end_layers(kn_canvas *c);

// Records the clips in force into a list that has just restarted.
void kn_canvas_record_clips(kn_canvas *c);

void kn_canvas_free_snapshots(kn_canvas *c);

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

#endif
