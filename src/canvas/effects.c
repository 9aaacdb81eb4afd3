#include "canvas/effects.h"

#include <string.h>

typedef struct shadow_record {
    kn_css_color color;
    double blur;
    kn_point offset;
} shadow_record;

// The text that was set follows the steps.
typedef struct filter_record {
    int count;
    kn_filter_step steps[];
} filter_record;

static const shadow_record no_shadow = {0};

void kn_set_global_alpha(kn_canvas *c, double alpha) {
    if (alpha >= 0 && alpha <= 1)
        c->state.global_alpha = alpha;
}

double kn_get_global_alpha(const kn_canvas *c) {
    return c->state.global_alpha;
}

const char *kn_composite_name(kn_composite operation) {
#define NAME(name, text) [name] = (text),
    static const char *const names[] = {KN_COMPOSITE_TABLE(NAME)};
#undef NAME
    return (size_t)operation < sizeof names / sizeof *names ? names[operation] : NULL;
}

void kn_set_global_composite_operation(kn_canvas *c, kn_composite operation) {
    if (kn_composite_name(operation))
        c->state.composite = (uint8_t)operation;
}

kn_composite kn_get_global_composite_operation(const kn_canvas *c) {
    return (kn_composite)c->state.composite;
}

static shadow_record shadow_in_force(const kn_canvas *c) {
    const shadow_record *shadow = kn_record(c, KN_TOPIC_SHADOW);
    return shadow ? *shadow : no_shadow;
}

static void set_shadow(kn_canvas *c, shadow_record shadow) {
    if (!(shadow.blur >= 0) || !KN_FINITE(shadow.blur, shadow.offset.x, shadow.offset.y) ||
        !kn_color_clamp(&shadow.color.color))
        return;
    shadow_record *record = kn_record_replace(c, KN_TOPIC_SHADOW, sizeof shadow);
    if (record) {
        *record = shadow;
        c->state.has_shadow =
            shadow.color.color.a > 0 && (shadow.blur > 0 || shadow.offset.x != 0 || shadow.offset.y != 0);
    }
}

static void set_shadow_color(kn_canvas *c, kn_css_color color) {
    shadow_record shadow = shadow_in_force(c);
    shadow.color = color;
    set_shadow(c, shadow);
}

void kn_set_shadow_color(kn_canvas *c, kn_color color) {
    set_shadow_color(c, (kn_css_color){.color = color});
}

kn_color kn_get_shadow_color(const kn_canvas *c) {
    return shadow_in_force(c).color.color;
}

kn_status kn_set_shadow_style(kn_canvas *c, const char *css_color) {
    kn_css_color color;
    kn_status status = kn_css_color_parse(css_color, &color);
    if (status == KN_OK)
        set_shadow_color(c, color);
    return status;
}

const char *kn_get_shadow_style(kn_canvas *c) {
    kn_css_color_format(shadow_in_force(c).color, c->style_text);
    return c->style_text;
}

void kn_set_shadow_blur(kn_canvas *c, double blur) {
    shadow_record shadow = shadow_in_force(c);
    shadow.blur = blur;
    set_shadow(c, shadow);
}

double kn_get_shadow_blur(const kn_canvas *c) {
    return shadow_in_force(c).blur;
}

void kn_set_shadow_offset_x(kn_canvas *c, double offset) {
    shadow_record shadow = shadow_in_force(c);
    shadow.offset.x = offset;
    set_shadow(c, shadow);
}

double kn_get_shadow_offset_x(const kn_canvas *c) {
    return shadow_in_force(c).offset.x;
}

void kn_set_shadow_offset_y(kn_canvas *c, double offset) {
    shadow_record shadow = shadow_in_force(c);
    shadow.offset.y = offset;
    set_shadow(c, shadow);
}

double kn_get_shadow_offset_y(const kn_canvas *c) {
    return shadow_in_force(c).offset.y;
}

kn_status kn_set_filter(kn_canvas *c, const char *css_filter) {
    if (!css_filter)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_set_filter: the text is NULL");
    if (css_filter == kn_get_filter(c))
        return KN_OK;
    kn_filter filter;
    kn_status status = kn_filter_parse(css_filter, &filter);
    if (status != KN_OK)
        return status;
    size_t step_bytes = (size_t)filter.count * sizeof *filter.steps, text_bytes = strlen(css_filter) + 1;
    filter_record *record = kn_record_replace(c, KN_TOPIC_FILTER, sizeof *record + step_bytes + text_bytes);
    if (!record)
        return KN_ERROR_MEMORY;
    record->count = filter.count;
    memcpy(record->steps, filter.steps, step_bytes);
    memcpy(record->steps + filter.count, css_filter, text_bytes);
    c->state.has_filter = filter.count > 0;
    return KN_OK;
}

const char *kn_get_filter(const kn_canvas *c) {
    const filter_record *filter = kn_record(c, KN_TOPIC_FILTER);
    return filter ? (const char *)(filter->steps + filter->count) : "none";
}

void kn_canvas_reset_effects(kn_canvas *c) {
    kn_record_clear(c, KN_TOPIC_SHADOW);
    kn_record_clear(c, KN_TOPIC_FILTER);
    c->state.has_shadow = c->state.has_filter = false;
    c->state.composite = KN_SOURCE_OVER;
    c->state.global_alpha = 1;
}

static float deviation_in_pixels(const kn_canvas *c, double deviation) {
    return (float)kn_clamp(deviation * c->density, 0, KN_MAX_BLUR);
}

static kn_shadow shadow_in_pixels(const kn_canvas *c, kn_color color, double deviation, kn_point offset) {
    return (kn_shadow){kn_point_scale(offset, c->density), deviation_in_pixels(c, deviation),
                       kn_color_opaque_pixel(color), color.a};
}

kn_shadow kn_canvas_shadow(const kn_canvas *c) {
    if (!c->state.has_shadow)
        return (kn_shadow){0};
    shadow_record shadow = shadow_in_force(c);
    return shadow_in_pixels(c, shadow.color.color, shadow.blur / 2, shadow.offset);
}

// Layers are opened from the outside in, so filter steps come here last first, and share a layer where they can.
typedef struct opening {
    kn_canvas *canvas;
    kn_layer_effect effect; // of the layer to open next: its matrix, then its blur, then its shadow
    int count;
    bool failed;
} opening;

static void open_next(opening *o) {
    o->failed = o->failed || !kn_list_begin_layer(&o->canvas->renderer.list, &o->effect);
    o->count += !o->failed;
    o->effect = (kn_layer_effect){.alpha = 1};
}

static void prepend_step(opening *o, const kn_filter_step *step) {
    bool fits = step->kind == KN_FILTER_MATRIX
                    ? !o->effect.matrix
                    : step->kind == KN_FILTER_BLUR && !o->effect.matrix && o->effect.blur == 0;
    if (!fits)
        open_next(o);
    if (step->kind == KN_FILTER_MATRIX)
        o->effect.matrix = &step->matrix;
    else if (step->kind == KN_FILTER_BLUR)
        o->effect.blur = deviation_in_pixels(o->canvas, step->deviation);
    else
        o->effect.shadow = shadow_in_pixels(o->canvas, step->color, step->deviation, step->offset);
}

int kn_canvas_open_effects(kn_canvas *c, const kn_filter_step *steps, int step_count) {
    const kn_canvas_state *state = &c->state;
    opening o = {c, .effect = {.shadow = kn_canvas_shadow(c),
                               .alpha = state->global_alpha,
                               .composite = (kn_composite)state->composite,
                               .clip = state->clip}};
    const filter_record *filter = kn_record(c, KN_TOPIC_FILTER);
    for (int i = filter ? filter->count : 0; i-- > 0;)
        prepend_step(&o, &filter->steps[i]);
    for (int i = step_count; i-- > 0;)
        prepend_step(&o, &steps[i]);
    open_next(&o);
    if (o.failed)
        kn_canvas_close_effects(c, o.count);
    return o.failed ? 0 : o.count;
}

void kn_canvas_close_effects(kn_canvas *c, int layer_count) {
    for (int i = 0; i < layer_count; i++)
        kn_list_end_layer(&c->renderer.list);
}
