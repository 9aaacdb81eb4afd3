#include "canvas/sources.h"

#include "raster/paints.h"

// A gradient's record is this, and then its ramp if it has any stops.
typedef struct gradient_record {
    kn_gradient gradient;
    int64_t stop_count;
} gradient_record;

// The image that the state's pattern holds, unless a saved state shares that reference.
static kn_image *own_image(const kn_canvas *c, kn_side side) {
    if (c->state.sources[side] != KN_SIDE_PATTERN || kn_record_is_shared(c, (kn_topic)side))
        return NULL;
    return ((const kn_pattern *)kn_record(c, (kn_topic)side))->image;
}

void kn_canvas_drop_pattern(kn_canvas *c, kn_side side) {
    kn_image_release(own_image(c, side));
    c->state.sources[side] = KN_SIDE_PLAIN;
}

// Room for a side's new record. NULL, with the old source kept, if memory ran out.
static void *replace_source(kn_canvas *c, kn_side side, kn_side_source source, size_t size) {
    kn_image *old = own_image(c, side);
    void *record = kn_record_replace(c, (kn_topic)side, size);
    if (record) {
        kn_image_release(old);
        c->state.sources[side] = (uint8_t)source;
    }
    return record;
}

static inline void set_color(kn_canvas *c, kn_side side, kn_color color) {
    if (!kn_color_clamp(&color))
        return;
    c->state.colors[side] = color;
    kn_canvas_drop_source(c, side);
    c->state.sources[side] = KN_SIDE_PLAIN;
}

void kn_set_fill_color(kn_canvas *c, kn_color color) {
    set_color(c, KN_FILL, color);
}

void kn_set_stroke_color(kn_canvas *c, kn_color color) {
    set_color(c, KN_STROKE, color);
}

kn_color kn_get_fill_color(const kn_canvas *c) {
    return c->state.colors[KN_FILL];
}

kn_color kn_get_stroke_color(const kn_canvas *c) {
    return c->state.colors[KN_STROKE];
}

static kn_status set_style(kn_canvas *c, kn_side side, const char *css) {
    kn_css_color color;
    kn_status status = kn_css_color_parse(css, &color);
    if (status != KN_OK)
        return status;
    set_color(c, side, color.color);
    kn_css_color *record = color.space ? replace_source(c, side, KN_SIDE_CSS, sizeof color) : NULL;
    if (record)
        *record = color;
    return KN_OK;
}

kn_status kn_set_fill_style(kn_canvas *c, const char *css_color) {
    return set_style(c, KN_FILL, css_color);
}

kn_status kn_set_stroke_style(kn_canvas *c, const char *css_color) {
    return set_style(c, KN_STROKE, css_color);
}

static kn_paint_kind kind_of(const kn_canvas *c, kn_side side) {
    kn_side_source source = (kn_side_source)c->state.sources[side];
    return source == KN_SIDE_PATTERN    ? KN_PAINT_PATTERN
           : source == KN_SIDE_GRADIENT ? KN_PAINT_GRADIENT
                                        : KN_PAINT_COLOR;
}

kn_paint_kind kn_get_fill_kind(const kn_canvas *c) {
    return kind_of(c, KN_FILL);
}

kn_paint_kind kn_get_stroke_kind(const kn_canvas *c) {
    return kind_of(c, KN_STROKE);
}

static const char *style_of(kn_canvas *c, kn_side side) {
    if (kind_of(c, side) != KN_PAINT_COLOR)
        return NULL;
    kn_css_color color = {.color = c->state.colors[side]};
    if (c->state.sources[side] == KN_SIDE_CSS)
        color = *(const kn_css_color *)kn_record(c, (kn_topic)side);
    kn_css_color_format(color, c->style_text);
    return c->style_text;
}

const char *kn_get_fill_style(kn_canvas *c) {
    return style_of(c, KN_FILL);
}

const char *kn_get_stroke_style(kn_canvas *c) {
    return style_of(c, KN_STROKE);
}

static kn_status check_gradient(const kn_gradient *g, const kn_stop *stops, int count) {
    if ((unsigned)g->kind > KN_GRADIENT_CONIC)
        return kn_fail(KN_ERROR_ARGUMENT, "%d is not a kind of gradient", (int)g->kind);
    if (!KN_FINITE(g->start.x, g->start.y, g->end.x, g->end.y, g->start_radius, g->end_radius, g->start_angle))
        return kn_fail(KN_ERROR_ARGUMENT, "a gradient has a number that is not finite");
    if (g->start_radius < 0 || g->end_radius < 0)
        return kn_fail(KN_ERROR_ARGUMENT, "a gradient's radius %g is negative", kn_min(g->start_radius, g->end_radius));
    if (count < 0 || count > KN_MAX_STOPS || (count > 0 && !stops))
        return kn_fail(KN_ERROR_ARGUMENT, "a gradient takes from 0 to %d stops, not %d%s", KN_MAX_STOPS, count,
                       stops ? "" : " at NULL");
    for (int i = 0; i < count; i++) {
        kn_color color = stops[i].color;
        if (!(stops[i].offset >= 0 && stops[i].offset <= 1))
            return kn_fail(KN_ERROR_ARGUMENT, "a gradient's stop %d has the offset %g, outside 0 to 1", i,
                           stops[i].offset);
        if (!kn_color_clamp(&color))
            return kn_fail(KN_ERROR_ARGUMENT, "a gradient's stop %d has a colour that is not finite", i);
    }
    return KN_OK;
}

static void set_gradient(kn_canvas *c, kn_side side, const kn_gradient *gradient, const kn_stop *stops, int count) {
    kn_status status = check_gradient(gradient, stops, count);
    if (status != KN_OK) {
        kn_canvas_report(c, status);
        return;
    }
    gradient_record *record = replace_source(c, side, KN_SIDE_GRADIENT, sizeof *record + kn_ramp_size(count));
    if (!record)
        return;
    *record = (gradient_record){*gradient, count};
    if (count > 0)
        kn_ramp_init((kn_ramp *)(record + 1), stops, count);
}

void kn_set_fill_gradient(kn_canvas *c, kn_gradient gradient, const kn_stop *stops, int count) {
    set_gradient(c, KN_FILL, &gradient, stops, count);
}

void kn_set_stroke_gradient(kn_canvas *c, kn_gradient gradient, const kn_stop *stops, int count) {
    set_gradient(c, KN_STROKE, &gradient, stops, count);
}

static void set_pattern(kn_canvas *c, kn_side side, kn_pattern pattern) {
    kn_affine m = pattern.transform;
    if (!pattern.image || (unsigned)pattern.repeat > KN_NO_REPEAT || !KN_FINITE(m.a, m.b, m.c, m.d, m.e, m.f)) {
        kn_canvas_report(c, kn_fail(KN_ERROR_ARGUMENT, "a pattern needs an image, a kn_repeat and a finite transform"));
        return;
    }
    if (m.a == 0 && m.b == 0 && m.c == 0 && m.d == 0 && m.e == 0 && m.f == 0)
        pattern.transform = kn_affine_identity();
    kn_image_retain(pattern.image); // first, as the old pattern may hold its only other reference
    kn_pattern *record = replace_source(c, side, KN_SIDE_PATTERN, sizeof pattern);
    if (record)
        *record = pattern;
    else
        kn_image_release(pattern.image);
}

void kn_set_fill_pattern(kn_canvas *c, kn_pattern pattern) {
    set_pattern(c, KN_FILL, pattern);
}

void kn_set_stroke_pattern(kn_canvas *c, kn_pattern pattern) {
    set_pattern(c, KN_STROKE, pattern);
}

static kn_extend extend_of(const kn_pattern *pattern, kn_repeat along_axis) {
    return pattern->repeat == KN_REPEAT || pattern->repeat == along_axis ? KN_EXTEND_REPEAT : KN_EXTEND_NOTHING;
}

const kn_paint *kn_canvas_paint_of(kn_canvas *c, kn_side side) {
    kn_list *list = &c->renderer.list;
    if (c->state.sources[side] == KN_SIDE_PATTERN) {
        const kn_pattern *pattern = kn_record(c, (kn_topic)side);
        return kn_image_paint(list, pattern->image, kn_affine_multiply(c->state.to_pixels, pattern->transform),
                              extend_of(pattern, KN_REPEAT_X), extend_of(pattern, KN_REPEAT_Y), c->state.is_smooth);
    }
    const gradient_record *record = kn_record(c, (kn_topic)side);
    if (record->stop_count == 0)
        return NULL;
    return kn_gradient_paint(list, &record->gradient, (const kn_ramp *)(record + 1), c->state.to_pixels);
}
