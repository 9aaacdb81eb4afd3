// Saving and restoring the state, and the layers that nest with it.
#include "canvas/canvas.h"

void kn_canvas_reset_state(kn_canvas *c) {
    c->saved.count = c->refused_saves = c->refused_layers = 0;
    c->state = (kn_state){
        .fill_color = kn_rgb(0x000000),
        .stroke_color = kn_rgb(0x000000),
        .global_alpha = 1,
        .line_width = 1,
        .miter_limit = 10,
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
        c->state = c->saved.items[--c->saved.count];
}

void kn_reset(kn_canvas *c) {
    kn_canvas_end_layers(c);
    kn_canvas_reset_state(c);
    kn_begin_path(c);
    kn_clear(c, (kn_color){0});
}

static bool begin_layer(kn_canvas *c, kn_layer_desc desc) {
    kn_list *list = &c->renderer.list;
    if (list->layers.count == KN_MAX_LAYER_DEPTH) {
        kn_canvas_report(
            c, kn_fail(KN_ERROR_LIMIT, "over %d layers are open; is a kn_end_layer missing?", KN_MAX_LAYER_DEPTH));
        return false;
    }
    kn_canvas_make_room(c);
    if (c->refused_layers || !push_state(c))
        return false;
    float blur = isfinite(desc.blur) ? (float)kn_clamp(desc.blur * c->density, 0, KN_MAX_BLUR) : 0;
    if (!kn_list_begin_layer(list, blur, kn_weight(c->state.global_alpha), c->state.clip)) {
        c->saved.count--;
        return false;
    }
    c->saved.items[c->saved.count - 1].opens_layer = true;
    c->state.global_alpha = 1;
    c->state.clip = NULL;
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
    if (c->renderer.list.layers.count == 0) {
        kn_canvas_report(c, kn_fail(KN_ERROR_STATE, "kn_end_layer: no layer is open"));
        return;
    }
    c->refused_saves = 0;
    do
        c->state = c->saved.items[--c->saved.count];
    while (!c->state.opens_layer);
    c->state.opens_layer = false;
    kn_list_end_layer(&c->renderer.list);
}

void kn_canvas_end_layers(kn_canvas *c) {
    c->refused_layers = 0;
    while (c->renderer.list.layers.count)
        kn_end_layer(c);
}
