// Filling and stroking text. Whether a glyph goes as a stamp or as part of a path depends on the call alone, never on
// what is cached, so the same calls always give the same bytes.
#include "canvas/drawing.h"
#include "canvas/effects.h"
#include "canvas/text/cache.h"
#include "canvas/text/line.h"
#include "canvas/text/stamps.h"

#include <kineo/image.h>

#include <float.h>

// No shadow brings back a glyph from further away than this many pixels.
#define FURTHEST_GLYPH (1 << 21)

// A mask that has no cached stamps is cut this many pixels outside the canvas, where an effect may need it.
#define MASK_MARGIN 2048

typedef struct job {
    kn_canvas *canvas;
    kn_side side;
    kn_line line;
    kn_point start;      // of the line, in the canvas's units
    double squeeze;      // of its width
    kn_affine to_pixels; // from the line's own space, which has `start` for its origin
    kn_affine em;        // from a glyph's ems to pixels, but for its position
    bool has_images;
} job;

// ---- Gathering the glyphs' shapes ----

// Whether a picture can leave a mark when `m` takes it to pixels.
static bool may_show(const job *j, const kn_kept_picture *picture, kn_affine m) {
    const kn_canvas_state *state = &j->canvas->state;
    double margin = kn_canvas_has_effects(j->canvas) ? FURTHEST_GLYPH : 1;
    if (j->side == KN_STROKE)
        margin += state->line_width * kn_max(state->miter_limit, 2) / 2 * kn_affine_stretch(state->to_pixels);
    return kn_bounds_overlap(kn_bounds_grown(kn_bounds_transformed(picture->bounds, m), margin),
                             kn_box_bounds(j->canvas->renderer.list.area));
}

static kn_status add_mask(job *j, const kn_glyph_mask *mask, kn_affine m) {
    kn_canvas *c = j->canvas;
    kn_text_cache *cache = c->text;
    if (j->side == KN_STROKE) {
        kn_glyph_mask_trace(mask, m, &cache->path);
        return KN_OK;
    }
    kn_status status = kn_text_check_stamp_room(cache);
    if (status != KN_OK)
        return status;
    kn_box within = kn_box_grown(c->renderer.list.area, kn_canvas_has_effects(c) ? MASK_MARGIN : 0);
    const kn_stamp *stamp = kn_glyph_mask_stamp(mask, m, within, &cache->passing_arena);
    if (!stamp)
        return kn_text_out_of_memory();
    cache->placed.items[cache->placed.count++] = (kn_placed_stamp){stamp, 0, 0};
    return KN_OK;
}

// Adds a glyph under the exact transform, with its origin at a point in pixels.
static kn_status add_exactly(job *j, uint64_t id, kn_point at) {
    const kn_kept_picture *picture;
    kn_status status = kn_picture_of(j->canvas, &j->line.request, id, &picture);
    if (status != KN_OK || picture->kind == KN_PICTURE_BLANK)
        return status;
    kn_affine m = {j->em.a, j->em.b, j->em.c, j->em.d, at.x, at.y};
    if (picture->kind == KN_PICTURE_IMAGE)
        j->has_images = true;
    else if (!may_show(j, picture, m))
        return KN_OK;
    else if (picture->kind == KN_PICTURE_MASK)
        return add_mask(j, &picture->mask, m);
    else
        kn_path_add_transformed(&j->canvas->text->path, picture->outline, &m);
    return KN_OK;
}

// The nearest position that has a stamp, counted in phases.
static inline int32_t nearest_phase(double pixels) {
    return (int32_t)(pixels * KN_PHASES + (KN_ROUNDING_OFFSET + 0.5)) - KN_ROUNDING_OFFSET;
}

// Adds a glyph as a stamp, if it is one that has them.
static inline kn_status add_stamped(job *j, uint64_t id, kn_point at, int size) {
    if (!(fabs(at.x) + fabs(at.y) < FURTHEST_GLYPH))
        return KN_OK;
    kn_text_cache *cache = j->canvas->text;
    kn_status status = KN_OK;
    kn_stamp_set *set = kn_table_find(&cache->stamp_sets, kn_stamp_set_key(id, size));
    if (__builtin_expect(!set, 0) &&
        (status = kn_stamp_set_create(j->canvas, &j->line.request, id, size, &set)) != KN_OK)
        return status;
    int32_t x = nearest_phase(at.x), y = nearest_phase(at.y);
    int phase = (y & (KN_PHASES - 1)) * KN_PHASES + (x & (KN_PHASES - 1));
    if (__builtin_expect(!set->stamps[phase], 0)) {
        if (!set->room)
            return set->kind == KN_PICTURE_BLANK ? KN_OK : add_exactly(j, id, at);
        if ((status = kn_stamp_set_fill(j->canvas, &j->line.request, id, size, phase, set)) != KN_OK)
            return status;
    }
    cache->placed.items[cache->placed.count++] =
        (kn_placed_stamp){set->stamps[phase], x >> KN_PHASE_BITS, y >> KN_PHASE_BITS};
    return KN_OK;
}

// Sorts the glyphs into the cache's placed stamps and its path, and notes whether any is an image.
static kn_status gather(job *j) {
    kn_text_cache *cache = j->canvas->text;
    kn_path_clear(&cache->path);
    cache->placed.count = 0;
    if (!KN_RESERVE(&j->canvas->allocator, &cache->placed, j->line.count))
        return kn_text_out_of_memory();
    int size = j->side == KN_FILL ? kn_stamp_size(j->em) : 0;
    double pen = 0;
    for (size_t i = 0; i < j->line.count; i++) {
        const kn_glyph *glyph = &j->line.glyphs[i];
        kn_point at = kn_affine_apply(j->to_pixels, kn_line_place(&j->line, glyph, &pen));
        kn_status status = size ? add_stamped(j, glyph->id, at, size) : add_exactly(j, glyph->id, at);
        if (status != KN_OK)
            return status;
    }
    return KN_OK;
}

// ---- Drawing ----

// Images take the alpha of the text's colour, and are smooth whatever the state says.
static kn_status draw_images(job *j) {
    kn_canvas *c = j->canvas;
    kn_canvas_state *state = &c->state;
    double alpha = state->global_alpha, size = j->line.request.size, pen = 0;
    bool is_smooth = state->is_smooth;
    if (state->sources[j->side] < KN_SIDE_GRADIENT)
        state->global_alpha *= state->colors[j->side].a;
    state->is_smooth = true;
    kn_status status = KN_OK;
    for (size_t i = 0; i < j->line.count && status == KN_OK; i++) {
        kn_point origin = kn_line_place(&j->line, &j->line.glyphs[i], &pen);
        const kn_kept_picture *picture;
        status = kn_picture_of(c, &j->line.request, j->line.glyphs[i].id, &picture);
        if (status != KN_OK || picture->kind != KN_PICTURE_IMAGE)
            continue;
        kn_point corner = kn_point_step(origin, picture->bounds.min, size);
        kn_point extent = kn_point_scale(kn_point_sub(picture->bounds.max, picture->bounds.min), size);
        kn_draw_image_scaled(c, picture->image, j->start.x + corner.x * j->squeeze, j->start.y + corner.y,
                             extent.x * j->squeeze, extent.y);
    }
    state->global_alpha = alpha;
    state->is_smooth = is_smooth;
    return status;
}

static kn_status draw_glyphs(job *j) {
    kn_status status = gather(j);
    if (status != KN_OK)
        return status;
    kn_canvas *c = j->canvas;
    kn_text_cache *cache = c->text;
    if (cache->placed.count)
        kn_canvas_fill_stamps(c, cache->placed.items, cache->placed.count);
    if (cache->path.verbs.count || cache->path.failed) {
        if (j->side == KN_FILL)
            kn_canvas_fill(c, &cache->path, KN_NONZERO);
        else
            kn_canvas_stroke(c, &cache->path);
    }
    return j->has_images ? draw_images(j) : KN_OK;
}

// Whether the glyphs go onto the list in several commands, which effects must then take as one.
static bool needs_layer(job *j) {
    if (j->line.count < 2 || !kn_canvas_has_effects(j->canvas))
        return false;
    bool has_kind[KN_PICTURE_KINDS] = {false};
    int size = j->side == KN_FILL ? kn_stamp_size(j->em) : 0;
    for (size_t i = 0; i < j->line.count; i++) {
        const kn_kept_picture *picture;
        if (kn_picture_of(j->canvas, &j->line.request, j->line.glyphs[i].id, &picture) != KN_OK)
            return false; // and drawing meets the same failure
        if (size && picture->kind == KN_PICTURE_OUTLINE && !kn_has_stamps(picture, size))
            return true;
        has_kind[picture->kind] = true;
    }
    return has_kind[KN_PICTURE_IMAGE] || (has_kind[KN_PICTURE_MASK] && has_kind[KN_PICTURE_OUTLINE]);
}

static kn_status draw_line(job *j, kn_point anchor, double max_width) {
    kn_canvas *c = j->canvas;
    const kn_line *line = &j->line;
    double size = line->request.size;
    j->squeeze = line->width > max_width ? max_width / line->width : 1;
    j->start = (kn_point){anchor.x + line->start.x * j->squeeze, anchor.y + line->start.y};
    j->to_pixels = kn_affine_multiply(c->state.to_pixels, (kn_affine){j->squeeze, 0, 0, 1, j->start.x, j->start.y});
    j->em =
        (kn_affine){j->to_pixels.a * size, j->to_pixels.b * size, j->to_pixels.c * size, j->to_pixels.d * size, 0, 0};
    j->has_images = false;
    kn_text_make_room(c);
    bool is_layered = needs_layer(j);
    if (is_layered)
        kn_begin_layer(c, (kn_layer_desc){0});
    kn_status status = draw_glyphs(j);
    if (is_layered)
        kn_end_layer(c);
    return status;
}

static void draw_text(kn_canvas *c, kn_side side, const char *text, kn_point anchor, double max_width) {
    if (!KN_ACCEPTS(c, anchor.x, anchor.y, max_width) || max_width <= 0 || !kn_text_cache_of(c))
        return;
    job j;
    j.canvas = c;
    j.side = side;
    kn_status status = kn_line_prepare(c, text, &j.line);
    if (status == KN_OK)
        status = draw_line(&j, anchor, max_width);
    if (status != KN_OK)
        kn_canvas_report(c, status);
}

void kn_fill_text(kn_canvas *c, const char *text, double x, double y) {
    draw_text(c, KN_FILL, text, (kn_point){x, y}, DBL_MAX);
}

void kn_stroke_text(kn_canvas *c, const char *text, double x, double y) {
    draw_text(c, KN_STROKE, text, (kn_point){x, y}, DBL_MAX);
}

void kn_fill_text_max_width(kn_canvas *c, const char *text, double x, double y, double max_width) {
    draw_text(c, KN_FILL, text, (kn_point){x, y}, max_width);
}

void kn_stroke_text_max_width(kn_canvas *c, const char *text, double x, double y, double max_width) {
    draw_text(c, KN_STROKE, text, (kn_point){x, y}, max_width);
}
