#include "canvas/text/picture.h"

#include "canvas/canvas.h"
#include "canvas/text/cache.h"

// A picture while its source describes it.
struct kn_glyph_picture {
    kn_text_cache *cache;
    kn_kept_picture picture;
    kn_status status;
};

// ---- What a source calls ----

static kn_path *outline_of(kn_glyph_picture *picture) {
    return &picture->cache->glyph_path;
}

void kn_glyph_move_to(kn_glyph_picture *picture, double x, double y) {
    kn_path_add_close(outline_of(picture));
    kn_path_add_move(outline_of(picture), (kn_point){x, y});
}

void kn_glyph_line_to(kn_glyph_picture *picture, double x, double y) {
    kn_path_add_line(outline_of(picture), (kn_point){x, y});
}

void kn_glyph_quadratic_curve_to(kn_glyph_picture *picture, double cpx, double cpy, double x, double y) {
    kn_path_add_quadratic(outline_of(picture), (kn_point){cpx, cpy}, (kn_point){x, y});
}

void kn_glyph_bezier_curve_to(kn_glyph_picture *picture, double cp1x, double cp1y, double cp2x, double cp2y, double x,
                              double y) {
    kn_path_add_cubic(outline_of(picture), (kn_point){cp1x, cp1y}, (kn_point){cp2x, cp2y}, (kn_point){x, y});
}

// Starts the picture afresh as one of pixels. False if there is nothing in the box to see.
static bool set_box(kn_glyph_picture *picture, kn_picture_kind kind, kn_glyph_box box) {
    if (!KN_FINITE(box.left, box.top, box.width, box.height) || box.width <= 0 || box.height <= 0)
        return false;
    kn_image_release(picture->picture.image);
    picture->picture =
        (kn_kept_picture){.kind = kind, .bounds = {{box.left, box.top}, {box.left + box.width, box.top + box.height}}};
    return true;
}

void kn_glyph_set_mask(kn_glyph_picture *picture, const uint8_t *coverage, int width, int height, kn_glyph_box box) {
    if (width == 0 || height == 0)
        return;
    if (!coverage || width < 0 || height < 0 || width > KN_MAX_GLYPH_MASK_SIZE || height > KN_MAX_GLYPH_MASK_SIZE) {
        picture->status =
            kn_fail(KN_ERROR_ARGUMENT, "a glyph's mask of %dx%d pixels: it needs coverage, and sides of up to %d",
                    width, height, KN_MAX_GLYPH_MASK_SIZE);
        return;
    }
    const uint8_t *copy = kn_arena_copy(&picture->cache->picture_arena, coverage, (size_t)width * (size_t)height);
    if (!copy)
        picture->status = kn_text_out_of_memory();
    else if (set_box(picture, KN_PICTURE_MASK, box))
        picture->picture.mask =
            (kn_glyph_mask){copy, width, height, {box.width / width, 0, 0, box.height / height, box.left, box.top}};
}

void kn_glyph_set_image(kn_glyph_picture *picture, kn_image *image, kn_glyph_box box) {
    if (image && set_box(picture, KN_PICTURE_IMAGE, box))
        picture->picture.image = kn_image_retain(image);
}

// ---- Keeping it ----

static kn_point point_on_cubic(const kn_point p[4], double t) {
    kn_point middle = kn_point_lerp(p[1], p[2], t);
    return kn_point_lerp(kn_point_lerp(kn_point_lerp(p[0], p[1], t), middle, t),
                         kn_point_lerp(middle, kn_point_lerp(p[2], p[3], t), t), t);
}

// Grows the bounds to where one coordinate of a cubic, with these four values, turns back.
static kn_bounds with_turns(kn_bounds bounds, const kn_point p[4], double v0, double v1, double v2, double v3) {
    // The roots of its derivative, in the form that stays accurate as the cubic becomes a parabola.
    double a = v3 - v0 + 3 * (v1 - v2), half_b = v0 - 2 * v1 + v2, c = v1 - v0;
    double q = -(half_b + copysign(sqrt(kn_max(half_b * half_b - a * c, 0)), half_b));
    double roots[] = {a != 0 ? q / a : 0, q != 0 ? c / q : 0};
    for (int i = 0; i < 2; i++)
        if (roots[i] > 0 && roots[i] < 1)
            bounds = kn_bounds_with(bounds, point_on_cubic(p, roots[i]));
    return bounds;
}

static kn_bounds tight_bounds(kn_path_view outline) {
    kn_bounds bounds = kn_bounds_none();
    const kn_point *next = outline.points;
    for (size_t i = 0; i < outline.verb_count; i++) {
        const kn_point *p = next;
        next += kn_verb_point_count((kn_verb)outline.verbs[i]);
        if (outline.verbs[i] == KN_VERB_MOVE || outline.verbs[i] == KN_VERB_CLOSE)
            continue;
        p--; // to where the segment starts
        bounds = kn_bounds_with(kn_bounds_with(bounds, *p), next[-1]);
        if (outline.verbs[i] == KN_VERB_CUBIC) {
            bounds = with_turns(bounds, p, p[0].x, p[1].x, p[2].x, p[3].x);
            bounds = with_turns(bounds, p, p[0].y, p[1].y, p[2].y, p[3].y);
        }
    }
    return bounds;
}

// Makes the picture that of the path, unless that is empty or not finite. False if memory ran out.
static bool keep_outline(kn_kept_picture *picture, kn_path *path, kn_arena *arena) {
    kn_path_add_close(path);
    if (path->failed)
        return false;
    kn_path_view outline = kn_path_contents(path);
    if (!kn_path_bounds(outline, &picture->bounds))
        return true;
    picture->bounds = tight_bounds(outline);
    if (picture->bounds.min.x > picture->bounds.max.x)
        return true;
    outline.verbs = kn_arena_copy(arena, outline.verbs, outline.verb_count);
    outline.points = kn_arena_copy(arena, outline.points, outline.point_count * sizeof(kn_point));
    picture->kind = KN_PICTURE_OUTLINE;
    picture->outline = outline;
    return outline.verbs && outline.points;
}

static kn_status keep(kn_text_cache *cache, uint64_t id, kn_kept_picture *picture) {
    kn_arena *arena = &cache->picture_arena;
    if (picture->kind == KN_PICTURE_BLANK && !keep_outline(picture, &cache->glyph_path, arena))
        return kn_text_out_of_memory();
    kn_kept_picture *kept = kn_arena_copy(arena, picture, sizeof *picture);
    if (!kept || !kn_table_reserve(arena->allocator, &cache->pictures, 1))
        return kn_text_out_of_memory();
    kn_table_put(&cache->pictures, id, kept);
    if (kept->image)
        cache->image_bytes += (size_t)kn_image_width(kept->image) * (size_t)kn_image_height(kept->image) * 4;
    return KN_OK;
}

kn_status kn_picture_of(kn_canvas *c, const kn_text_request *request, uint64_t id, const kn_kept_picture **picture) {
    kn_text_cache *cache = c->text;
    *picture = kn_table_find(&cache->pictures, id);
    if (*picture)
        return KN_OK;
    kn_path_clear(&cache->glyph_path);
    kn_glyph_picture described = {.cache = cache};
    kn_status status = c->fonts->describe(c->fonts, request, id, &described);
    if (status == KN_OK)
        status = described.status;
    if (status == KN_OK)
        status = keep(cache, id, &described.picture);
    if (status != KN_OK)
        kn_image_release(described.picture.image);
    *picture = kn_table_find(&cache->pictures, id);
    return status;
}
