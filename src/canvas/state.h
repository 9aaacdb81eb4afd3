// What kn_save saves. The part that most drawing needs is copied whole. The rest is kept as records, one topic at a
// time, which a saved state shares until it is set again.
#ifndef KN_CANVAS_STATE_H
#define KN_CANVAS_STATE_H

#include "raster/command.h"

#include <kineo/effects.h>
#include <kineo/paint.h>

typedef enum kn_side {
    KN_FILL,
    KN_STROKE,
} kn_side;

typedef enum kn_topic {
    KN_TOPIC_FILL = KN_FILL,
    KN_TOPIC_STROKE = KN_STROKE,
    KN_TOPIC_DASHES,
    KN_TOPIC_SHADOW,
    KN_TOPIC_FILTER,
    KN_TOPIC_FONT,
    KN_TOPIC_TEXT,
    KN_TOPIC_COUNT,
} kn_topic;

// What a side's record holds.
typedef enum kn_side_source {
    KN_SIDE_PLAIN, // nothing: the colour says it all
    KN_SIDE_CSS,   // the kn_css_color that the colour came from
    KN_SIDE_GRADIENT,
    KN_SIDE_PATTERN,
} kn_side_source;

// Where a record lies in its topic's stack, in bytes. With no size, the topic has its defaults.
typedef struct kn_record_place {
    uint32_t start, end;
} kn_record_place;

typedef struct kn_canvas_state {
    kn_affine transform;
    kn_affine to_pixels; // the same, then the density
    kn_color colors[2];  // by kn_side
    double global_alpha, line_width, miter_limit, dash_offset;
    const kn_clip_node *clip; // the last of the clips, unless a layer began since
    uint32_t clip_count;      // of the canvas's clips
    kn_record_place records[KN_TOPIC_COUNT];
    uint8_t sources[2]; // a kn_side_source for each kn_side
    uint8_t line_cap, line_join, composite, smoothing_quality;
    bool opens_layer;    // on the stack: kn_begin_layer saved it,
    uint8_t layer_count; // and opened so many layers in the list
    bool is_smooth;
    bool can_draw;   // the transform is finite and flattens nothing
    bool has_shadow; // that shows
    bool has_filter;
} kn_canvas_state;

typedef KN_ARRAY(uint8_t) kn_record_stack;

// Whether a saved state has the same record.
bool kn_record_is_shared(const kn_canvas *c, kn_topic topic);

// Returns the topic to its defaults.
void kn_record_clear(kn_canvas *c, kn_topic topic);

// Uninitialised room for the topic's new record. NULL, with the failure reported and the old record kept, if memory ran
// out.
void *kn_record_replace(kn_canvas *c, kn_topic topic, size_t size);

// The same for a topic whose records are all one size, filled with the old record or else the defaults.
void *kn_record_edit(kn_canvas *c, kn_topic topic, const void *defaults, size_t size);

#endif
