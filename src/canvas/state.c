// Saving and restoring the state, and the layers that nest with it.
#include "canvas/drawing.h"
#include "canvas/effects.h"
#include "canvas/sources.h"

static inline void drop_sources(kn_canvas *c) {
    kn_canvas_drop_source(c, KN_FILL);
    kn_canvas_drop_source(c, KN_STROKE);
}

static inline void pop_state(kn_canvas *c) {
    drop_sources(c);
    c->state = c->saved.items[--c->saved.count];
}

void kn_canvas_reset_state(kn_canvas *c) {
    while (c->saved.count)
        pop_state(c);
    drop_sources(c);
    c->refused_saves = c->refused_layers = 0;
    c->state = (kn_canvas_state){
        .colors = {kn_rgb(0x000000), kn_rgb(0x000000)},
        .global_alpha = 1,
        .line_width = 1,
        .miter_limit = 10,
        .is_smooth = true,
    };
    kn_reset_transform(c);
}

static inline bool push_state(kn_canvas *c) {
    if (c->saved.count == KN_MAX_SAVE_DEPTH) {
        kn_canvas_report(
            c, kn_fail(KN_ERROR_LIMIT, "over %d states are saved; is a kn_restore missing?", KN_MAX_SAVE_DEPTH));
        return false;
    }
    if (c->refused_saves || !KN_RESERVE(&c->allocator, &c->saved, 1)) {
        kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "out of memory while saving the state"));
        return false;
    }
    c->saved.items[c->saved.count++] = c->state;
    return true;
}

void kn_save(kn_canvas *c) {
    if (!push_state(c))
        c->refused_saves++;
}

void kn_restore(kn_canvas *c) {
    if (c->refused_saves)
        c->refused_saves--;
    else if (c->saved.count && !c->saved.items[c->saved.count - 1].opens_layer)
        pop_state(c);
}

void kn_reset(kn_canvas *c) {
    kn_canvas_end_layers(c);
    kn_canvas_reset_state(c);
    kn_begin_path(c);
    kn_clear(c, (kn_color){0});
}

// A layer's own steps, and how many. Bad filter text is reported and left out.
static int layer_steps(kn_canvas *c, kn_layer_desc desc, kn_filter_step steps[1 + KN_MAX_FILTER_STEPS]) {
    int count = 0;
    if (desc.blur > 0 && isfinite(desc.blur))
        steps[count++] = (kn_filter_step){.kind = KN_FILTER_BLUR, .deviation = desc.blur};
    if (!desc.filter)
        return count;
    kn_filter filter;
    kn_status status = kn_filter_parse(desc.filter, &filter);
    if (status != KN_OK)
        kn_canvas_report(c, status);
    for (int i = 0; status == KN_OK && i < filter.count; i++)
        steps[count++] = filter.steps[i];
    return count;
}

static bool begin_layer(kn_canvas *c, kn_layer_desc desc) {
    if (c->layer_depth == KN_MAX_LAYER_DEPTH) {
        kn_canvas_report(
            c, kn_fail(KN_ERROR_LIMIT, "over %d layers are open; is a kn_end_layer missing?", KN_MAX_LAYER_DEPTH));
        return false;
    }
    kn_canvas_make_room(c);
    if (c->refused_layers || !push_state(c))
        return false;
    kn_filter_step steps[1 + KN_MAX_FILTER_STEPS];
    kn_canvas_state *saved = &c->saved.items[c->saved.count - 1];
    saved->layer_count = (uint8_t)kn_canvas_open_effects(c, steps, layer_steps(c, desc, steps));
    saved->opens_layer = true;
    c->layer_depth++;
    if (saved->layer_count) { // otherwise memory ran out, and the drawing goes straight through
        kn_canvas_reset_effects(c);
        c->state.clip = NULL;
    }
    return true;
}

void kn_begin_layer(kn_canvas *c, kn_layer_desc desc) {
    if (!begin_layer(c, desc))
        c->refused_layers++;
}

void kn_end_layer(kn_canvas *c) {
    if (c->refused_layers) {
        c->refused_layers--;
        return;
    }
    if (c->layer_depth == 0) {
        kn_canvas_report(c, kn_fail(KN_ERROR_STATE, "kn_end_layer: no layer is open"));
        return;
    }
    c->refused_saves = 0;
    do
        pop_state(c);
    while (!c->state.opens_layer);
    kn_canvas_close_effects(c, c->state.layer_count);
    c->state.opens_layer = false;
    c->layer_depth--;
}

void kn_canvas_end_layers(kn_canvas *c) {
    c->refused_layers = 0;
    while (c->layer_depth)
        kn_end_layer(c);
}
