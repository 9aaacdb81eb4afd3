// The calls that fill, stroke, clear and clip.
#include "canvas/canvas.h"
#include "canvas/recognise.h"
#include "math/color.h"

// Wider pens all cover the same pixels, and this keeps their arithmetic finite.
#define WIDEST_PEN 1e100

static const kn_ink eraser = {.weight = KN_FULL_WEIGHT};

static inline kn_ink ink_of(const kn_canvas *c, kn_color color) {
    return (kn_ink){kn_color_pixel((kn_color){color.r, color.g, color.b, 1}),
                    kn_weight(color.a * c->state.global_alpha)};
}

static inline void draw(kn_canvas *c, const kn_outline *outline, kn_ink ink) {
    kn_canvas_make_room(c);
    kn_list_draw(&c->renderer.list, outline, ink, c->state.clip);
}

// A path's contents, or none if a part of it is missing.
static inline kn_path_view checked_contents(kn_canvas *c, const kn_path *path) {
    if (!path->failed)
        return kn_path_contents(path);
    kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "out of memory while building a path"));
    return (kn_path_view){0};
}

static inline void outline_fill(kn_canvas *c, const kn_path *path, kn_fill_rule rule, kn_outline *outline) {
    outline->path = checked_contents(c, path);
    outline->rule = rule == KN_EVENODD ? KN_EVENODD : KN_NONZERO;
    outline->pen = NULL;
    outline->formula = kn_recognise_fill(outline->path, c->renderer.list.area, &outline->figure);
}

static inline void fill_path(kn_canvas *c, const kn_path *path, kn_fill_rule rule, kn_ink ink) {
    kn_outline outline;
    outline_fill(c, path, rule, &outline);
    draw(c, &outline, ink);
}

static inline kn_pen pen_of(const kn_state *state) {
    kn_affine m = state->to_pixels;
    kn_pen pen = {kn_affine_identity(), 0, state->miter_limit, state->line_cap, state->line_join};
    double stretch;
    if (kn_affine_is_similarity(m)) {
        stretch = kn_point_length((kn_point){m.a, m.b});
    } else {
        stretch = kn_affine_stretch(m);
        pen.shape = (kn_affine){m.a / stretch, m.b / stretch, m.c / stretch, m.d / stretch, 0, 0};
    }
    pen.half_width = kn_min(state->line_width / 2 * stretch, WIDEST_PEN);
    return pen;
}

static void stroke_path(kn_canvas *c, const kn_path *path) {
    kn_pen pen = pen_of(&c->state);
    if (!(pen.half_width > 0))
        return;
    kn_outline outline;
    outline.path = checked_contents(c, path);
    outline.rule = KN_NONZERO;
    outline.pen = &pen;
    outline.formula = kn_recognise_stroke(outline.path, &pen, &outline.figure);
    draw(c, &outline, ink_of(c, c->state.stroke_color));
}

static const kn_path *rect_path(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size) {
    kn_path_clear(&c->scratch);
    kn_path_add_rect(&c->scratch, m, origin, size);
    return &c->scratch;
}

static inline void fill_rect(kn_canvas *c, const kn_affine *m, kn_point origin, kn_point size, kn_ink ink) {
    if (size.x == 0 || size.y == 0)
        return;
    kn_outline outline;
    outline.formula =
        kn_recognise_parallelogram(kn_affine_apply(*m, origin), (kn_point){m->a * size.x, m->b * size.x},
                                   (kn_point){m->c * size.y, m->d * size.y}, c->renderer.list.area, &outline.figure);
    if (outline.formula != KN_FORMULA_NONE)
        draw(c, &outline, ink);
    else
        fill_path(c, rect_path(c, m, origin, size), KN_NONZERO, ink);
}

void kn_clear(kn_canvas *c, kn_color color) {
    kn_affine identity = kn_affine_identity();
    kn_bounds all = kn_box_bounds(kn_box_grown(c->renderer.list.area, KN_BLOCK_SIZE));
    if (kn_color_clamp(&color))
        fill_rect(c, &identity, all.min, kn_point_sub(all.max, all.min),
                  (kn_ink){kn_color_pixel(color), KN_FULL_WEIGHT});
}

void kn_clear_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (KN_ACCEPTS(c, x, y, width, height))
        fill_rect(c, &c->state.to_pixels, (kn_point){x, y}, (kn_point){width, height}, eraser);
}

void kn_fill_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (KN_ACCEPTS(c, x, y, width, height))
        fill_rect(c, &c->state.to_pixels, (kn_point){x, y}, (kn_point){width, height}, ink_of(c, c->state.fill_color));
}

void kn_stroke_rect(kn_canvas *c, double x, double y, double width, double height) {
    if (KN_ACCEPTS(c, x, y, width, height))
        stroke_path(c, rect_path(c, &c->state.to_pixels, (kn_point){x, y}, (kn_point){width, height}));
}

void kn_fill(kn_canvas *c) {
    kn_fill_with_rule(c, KN_NONZERO);
}

void kn_fill_with_rule(kn_canvas *c, kn_fill_rule rule) {
    if (c->state.can_draw)
        fill_path(c, &c->path, rule, ink_of(c, c->state.fill_color));
}

void kn_stroke(kn_canvas *c) {
    if (c->state.can_draw)
        stroke_path(c, &c->path);
}

static const kn_clip_node *record_clip(kn_canvas *c, kn_clip_path *clip, const kn_clip_node *outer) {
    kn_outline outline;
    outline_fill(c, &clip->path, clip->rule, &outline);
    return clip->recorded = kn_list_clip(&c->renderer.list, &outline, outer);
}

void kn_clip(kn_canvas *c) {
    kn_clip_with_rule(c, KN_NONZERO);
}

void kn_clip_with_rule(kn_canvas *c, kn_fill_rule rule) {
    if (!c->state.can_draw)
        return;
    kn_canvas_make_room(c);
    if (c->state.clip_count == c->clips.count) {
        if (!KN_RESERVE(&c->allocator, &c->clips, 1)) {
            kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "kn_clip: out of memory"));
            return;
        }
        c->clips.items[c->clips.count++] = (kn_clip_path){.path.allocator = &c->allocator};
    }
    kn_clip_path *clip = &c->clips.items[c->state.clip_count];
    kn_path_assign(&clip->path, &c->path);
    clip->rule = rule;
    const kn_clip_node *outer = c->state.clip;
    c->state.clip = record_clip(c, clip, outer);
    c->state.clip_count += c->state.clip != outer;
}

static void update_clip(const kn_canvas *c, kn_state *state) {
    state->clip = state->clip_count ? c->clips.items[state->clip_count - 1].recorded : NULL;
}

void kn_canvas_record_clips(kn_canvas *c) {
    const kn_clip_node *outer = NULL;
    for (uint32_t i = 0; i < c->state.clip_count; i++)
        outer = record_clip(c, &c->clips.items[i], outer);
    update_clip(c, &c->state);
    for (size_t i = 0; outer && i < c->saved.count; i++)
        update_clip(c, &c->saved.items[i]);
}
