#include "canvas/drawing.h"

#include "canvas/effects.h"
#include "canvas/line_styles.h"
#include "canvas/recognise.h"
#include "canvas/sources.h"

// Where what is drawn can matter. Effects may bring it in from anywhere.
static kn_box relevant_area(const kn_canvas *c) {
    return c->state.has_shadow || c->state.has_filter ? kn_everywhere : c->renderer.list.area;
}

// `alpha` is the source's own, without the global alpha.
static void draw_with_effects(kn_canvas *c, const kn_outline *outline, kn_ink *ink, double alpha) {
    kn_list *list = &c->renderer.list;
    if (!c->state.has_filter) {
        kn_shadow shadow = kn_canvas_shadow(c);
        ink->style.composite = (kn_composite)c->state.composite;
        kn_list_draw_composited(list, outline, ink, &shadow);
        return;
    }
    int layer_count = kn_canvas_open_effects(c, NULL, 0);
    if (layer_count)
        kn_list_draw(list, outline, &(kn_ink){ink->pixel, kn_weight(alpha), {.paint = ink->style.paint}});
    kn_canvas_close_effects(c, layer_count);
}

KN_INLINE void draw(kn_canvas *c, const kn_outline *outline, uint32_t pixel, const kn_paint *paint, double alpha) {
    kn_ink ink = {pixel, kn_weight(alpha * c->state.global_alpha), {c->state.clip, paint, KN_SOURCE_OVER}};
    if (kn_canvas_has_effects(c))
        draw_with_effects(c, outline, &ink, alpha);
    else
        kn_list_draw(&c->renderer.list, outline, &ink);
}

// A paint that shows nothing is still drawn, for the operations that clear where the source is transparent.
static void draw_paint(kn_canvas *c, const kn_outline *outline, const kn_paint *paint) {
    draw(c, outline, 0, paint, paint ? 1 : 0);
}

KN_INLINE void draw_side(kn_canvas *c, const kn_outline *outline, kn_side side) {
    kn_color color = c->state.colors[side];
    if (c->state.sources[side] >= KN_SIDE_GRADIENT)
        draw_paint(c, outline, kn_canvas_paint_of(c, side));
    else
        draw(c, outline, kn_color_opaque_pixel(color), NULL, color.a);
}

kn_path_view kn_canvas_contents(kn_canvas *c, const kn_path *path) {
    if (!path->failed)
        return kn_path_contents(path);
    kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "out of memory while building a path"));
    return (kn_path_view){0};
}

static void set_formula(kn_outline *outline, kn_formula formula) {
    outline->formula = formula;
    outline->kind = formula == KN_FORMULA_NONE ? KN_COMMAND_PATH : KN_COMMAND_FIGURE;
}

void kn_canvas_outline_fill(kn_canvas *c, const kn_path *path, kn_fill_rule rule, kn_box area, kn_outline *outline) {
    outline->path = kn_canvas_contents(c, path);
    outline->rule = rule == KN_EVENODD ? KN_EVENODD : KN_NONZERO;
    outline->pen = NULL;
    set_formula(outline, kn_recognise_fill(&outline->path, area, &outline->figure));
}

const kn_path *kn_canvas_rect_path(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size) {
    kn_path_clear(&c->scratch);
    kn_path_add_rect(&c->scratch, m, origin, size);
    return &c->scratch;
}

KN_INLINE void outline_rect(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size, kn_box area,
                            kn_outline *outline) {
    kn_point across = {m->a * size.x, m->b * size.x}, down = {m->c * size.y, m->d * size.y};
    set_formula(outline, kn_recognise_parallelogram(kn_affine_apply(*m, origin), across, down, area, &outline->figure));
    if (outline->kind == KN_COMMAND_PATH)
        kn_canvas_outline_fill(c, kn_canvas_rect_path(c, m, origin, size), KN_NONZERO, area, outline);
}

// Makes an upright rectangle take the pixels whose centres it holds, as Chromium does for images, so that tiles
// side by side leave no seam. One that is thinner than a pixel stays as it is.
KN_INLINE void outline_snapped_rect(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size, kn_box area,
                                    kn_outline *outline) {
    kn_point corner = kn_affine_apply(*m, origin), diagonal = kn_affine_apply_linear(*m, size);
    bool is_upright = (m->b == 0 && m->c == 0) || (m->a == 0 && m->d == 0);
    if (!is_upright || !(fabs(diagonal.x) >= 1 && fabs(diagonal.y) >= 1)) {
        outline_rect(c, m, origin, size, area, outline);
        return;
    }
    kn_bounds bounds = kn_bounds_with((kn_bounds){corner, corner}, kn_point_add(corner, diagonal));
    const double tie = 1e-6; // so that rounding cannot send two neighbours' shared side different ways
    kn_point shift = {0.5 + tie, 0.5 + tie};
    kn_point min = kn_point_add(bounds.min, shift), max = kn_point_add(bounds.max, shift);
    *outline =
        kn_box_outline((kn_box){kn_pixel_floor(min.x, area.x0, area.x1), kn_pixel_floor(min.y, area.y0, area.y1),
                                kn_pixel_floor(max.x, area.x0, area.x1), kn_pixel_floor(max.y, area.y0, area.y1)});
}

void kn_canvas_fill(kn_canvas *c, const kn_path *path, kn_fill_rule rule) {
    kn_outline outline;
    kn_canvas_outline_fill(c, path, rule, relevant_area(c), &outline);
    if (outline.path.verb_count)
        draw_side(c, &outline, KN_FILL);
}

void kn_canvas_stroke(kn_canvas *c, const kn_path *path) {
    kn_pen pen = kn_canvas_pen(c);
    kn_outline outline;
    outline.path = kn_canvas_contents(c, path);
    if (!(pen.half_width > 0) || outline.path.verb_count == 0)
        return;
    outline.rule = KN_NONZERO;
    outline.pen = &pen;
    set_formula(&outline, kn_recognise_stroke(&outline.path, &pen, &outline.figure));
    draw_side(c, &outline, KN_STROKE);
}

void kn_canvas_fill_stamps(kn_canvas *c, const kn_placed_stamp *stamps, size_t count) {
    kn_outline outline;
    outline.kind = KN_COMMAND_STAMPS;
    outline.stamps = stamps;
    outline.stamp_count = count;
    draw_side(c, &outline, KN_FILL);
}

void kn_canvas_fill_rect(kn_canvas *c, kn_point origin, kn_point size) {
    kn_outline outline;
    outline_rect(c, &c->state.to_pixels, origin, size, relevant_area(c), &outline);
    draw_side(c, &outline, KN_FILL);
}

void kn_canvas_paint_rect(kn_canvas *c, kn_point origin, kn_point size, const kn_paint *paint) {
    kn_outline outline;
    outline_snapped_rect(c, &c->state.to_pixels, origin, size, relevant_area(c), &outline);
    draw_paint(c, &outline, paint);
}

void kn_canvas_overwrite_rect(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size, uint32_t pixel) {
    kn_outline outline;
    outline_rect(c, m, origin, size, c->renderer.list.area, &outline);
    kn_list_draw(&c->renderer.list, &outline, &(kn_ink){pixel, KN_FULL_WEIGHT, {.clip = c->state.clip}});
}
