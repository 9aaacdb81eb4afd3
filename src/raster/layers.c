#include "raster/layers.h"

#include "base/hash.h"
#include "raster/blur.h"
#include "raster/paints.h"

typedef struct kn_open_layer {
    kn_layer_effect effect;
    bool is_shadow; // only its shadow is drawn, and it has that shadow's blur
    kn_box wanted;  // of its picture
    kn_box outer_area;
    kn_gathering outer_gathering;
} kn_open_layer;

// Whether an operation changes pixels where the source is transparent.
static bool reaches_everywhere(kn_composite composite) {
    return composite == KN_COPY || composite == KN_SOURCE_IN || composite == KN_SOURCE_OUT ||
           composite == KN_DESTINATION_IN || composite == KN_DESTINATION_ATOP;
}

// The pixels that a box touches once it is moved.
static kn_box moved(kn_box box, kn_point offset) {
    kn_bounds bounds = kn_box_bounds(box);
    return kn_box_touched((kn_bounds){kn_point_add(bounds.min, offset), kn_point_add(bounds.max, offset)},
                          kn_everywhere);
}

static kn_box spread(kn_box box, float blur) {
    return kn_box_is_empty(box) ? (kn_box){0}
                                : kn_box_intersection(kn_box_grown(box, kn_blur_reach(blur)), kn_everywhere);
}

// The pixels of a layer's picture that can show, or cast a shadow that does.
static kn_box wanted_of(const kn_list *list, const kn_layer_effect *effect, bool is_shadow) {
    kn_box visible = kn_list_visible(list, effect->clip);
    if (kn_box_is_empty(visible) || effect->alpha == 0)
        return (kn_box){0};
    if (effect->shadow.alpha == 0)
        return visible;
    kn_box casting = moved(visible, kn_point_scale(effect->shadow.offset, -1));
    return is_shadow ? casting : kn_box_union(spread(casting, effect->shadow.deviation), visible);
}

static bool open_layer(kn_list *list, const kn_layer_effect *effect, bool is_shadow) {
    kn_open_layer open = {*effect, is_shadow, wanted_of(list, effect, is_shadow), list->area, list->gathering};
    if (effect->matrix)
        open.effect.matrix = kn_list_copy(list, effect->matrix, sizeof *effect->matrix);
    if ((effect->matrix && !open.effect.matrix) || !KN_RESERVE(list->allocator, &list->layers, 1)) {
        list->status = KN_ERROR_MEMORY;
        return false;
    }
    list->layers.items[list->layers.count++] = open;
    list->gathering = (kn_gathering){.first = list->layered.count};
    list->area = spread(open.wanted, effect->blur);
    return true;
}

bool kn_list_begin_layer(kn_list *list, const kn_layer_effect *effect) {
    return open_layer(list, effect, false);
}

static kn_box in_whole_blocks(kn_box box) {
    const int32_t rest = KN_BLOCK_SIZE - 1;
    return (kn_box){box.x0 & ~rest, box.y0 & ~rest, (box.x1 + rest) & ~rest, (box.y1 + rest) & ~rest};
}

// Makes a layer of what has been gathered. NULL if it shows nothing.
static kn_layer *make_layer(kn_list *list, const kn_open_layer *open) {
    const kn_gathering *gathered = &list->gathering;
    size_t count = list->layered.count - gathered->first;
    float blur = open->effect.blur;
    kn_box shown = kn_box_intersection(spread(gathered->content, blur), open->wanted);
    if (count == 0 || kn_box_is_empty(shown))
        return NULL;
    kn_box content = in_whole_blocks(gathered->content), extent = kn_box_span(in_whole_blocks(shown), content);
    list->layer_pixels += kn_box_count(extent);
    if (kn_list_refuses(list)) {
        list->layer_pixels -= kn_box_count(extent);
        return NULL;
    }
    kn_layer *layer = kn_list_push(list, sizeof *layer);
    kn_command **commands = kn_list_copy(list, list->layered.items + gathered->first, count * sizeof(kn_command *));
    if (!layer || !commands)
        return NULL;

    const kn_color_matrix *matrix = open->effect.matrix;
    uint64_t hash =
        kn_hash(&extent, sizeof extent, kn_hash(&blur, sizeof blur, kn_hash_fold(gathered->hash, open->is_shadow)));
    hash = matrix ? kn_hash(matrix, sizeof *matrix, hash) : hash;
    *layer = (kn_layer){
        .hash = hash,
        .commands = commands,
        .command_count = count,
        .extent = extent,
        .content = content,
        .matrix = matrix,
        .blur = blur,
        .is_alpha_only = open->is_shadow,
        .height = gathered->height + 1,
        .surface = list->is_hashed ? kn_surfaces_find(&list->surfaces, hash) : NULL,
    };
    list->has_plans = true;
    return layer;
}

// Draws a layer's picture, or its shadow if that is given. No layer stands for a transparent one.
static void draw_layer(kn_list *list, kn_layer *layer, const kn_layer_effect *effect, const kn_shadow *shadow) {
    kn_point offset = shadow ? shadow->offset : (kn_point){0, 0};
    kn_ink ink = {0, kn_weight(effect->alpha * (shadow ? shadow->alpha : 1)), {effect->clip, NULL, effect->composite}};
    kn_box box = kn_list_visible(list, effect->clip);
    if (layer && ink.weight > 0)
        ink.style.paint = kn_layer_paint(list, layer, offset, shadow ? shadow->pixel : 0);
    if (!ink.style.paint)
        ink.weight = KN_FULL_WEIGHT;
    if (!reaches_everywhere(effect->composite))
        box = ink.style.paint ? kn_box_intersection(box, moved(layer->extent, offset)) : (kn_box){0};
    if (!kn_box_is_empty(box)) {
        kn_outline outline = kn_box_outline(box);
        kn_list_draw(list, &outline, &ink);
    }
}

// Opens the layer that makes the shadow of whatever is drawn in it.
static bool open_shadow(kn_list *list, kn_layer_effect effect) {
    effect.matrix = NULL;
    effect.blur = effect.shadow.deviation;
    return open_layer(list, &effect, true);
}

// Closes the innermost layer and returns it, or NULL if it shows nothing.
static kn_layer *close_layer(kn_list *list, kn_open_layer *open) {
    *open = list->layers.items[--list->layers.count];
    kn_layer *layer = make_layer(list, open);
    list->layered.count = list->gathering.first;
    list->gathering = open->outer_gathering;
    list->area = open->outer_area;
    return layer;
}

static void close_shadow(kn_list *list) {
    kn_open_layer open;
    kn_layer *layer = close_layer(list, &open);
    draw_layer(list, layer, &open.effect, &open.effect.shadow);
}

void kn_list_end_layer(kn_list *list) {
    kn_open_layer open;
    kn_layer *layer = close_layer(list, &open);
    if (open.effect.shadow.alpha > 0 && open_shadow(list, open.effect)) {
        draw_layer(list, layer, &(kn_layer_effect){.alpha = 1}, NULL);
        close_shadow(list);
    }
    draw_layer(list, layer, &open.effect, NULL);
}

// Draws a figure's shadow with no layer, if there is a formula for it.
static bool draw_figure_shadow(kn_list *list, const kn_outline *outline, const kn_ink *ink, const kn_shadow *shadow) {
    const kn_paint *paint = ink->style.paint;
    kn_point center = {outline->figure.x + shadow->offset.x, outline->figure.y + shadow->offset.y};
    if ((paint && !paint->is_opaque) || reaches_everywhere(ink->style.composite) ||
        !(fabs(center.x) + fabs(center.y) < KN_FIGURE_RANGE))
        return false;
    kn_outline cast = {.formula = outline->formula, .figure = outline->figure};
    cast.figure.x = (float)center.x;
    cast.figure.y = (float)center.y;
    kn_glow glow;
    if (shadow->deviation > 0) {
        if (!kn_glow_init(&glow, &cast.figure, shadow->deviation))
            return false;
        cast = (kn_outline){.kind = KN_COMMAND_GLOW, .glow = &glow};
    }
    uint16_t weight = kn_weight(shadow->alpha * ink->weight / KN_FULL_WEIGHT);
    kn_list_draw(list, &cast, &(kn_ink){shadow->pixel, weight, {ink->style.clip, NULL, ink->style.composite}});
    return true;
}

void kn_list_draw_composited(kn_list *list, const kn_outline *outline, const kn_ink *ink, const kn_shadow *shadow) {
    kn_layer_effect effect = {
        .shadow = *shadow, .alpha = 1, .composite = ink->style.composite, .clip = ink->style.clip};
    kn_ink within = {ink->pixel, ink->weight, {.paint = ink->style.paint}};
    if (shadow->alpha > 0 && !(outline->kind == KN_COMMAND_FIGURE && draw_figure_shadow(list, outline, ink, shadow)) &&
        open_shadow(list, effect)) {
        kn_list_draw(list, outline, &within);
        close_shadow(list);
    }

    effect.shadow.alpha = 0;
    if (!reaches_everywhere(effect.composite)) {
        kn_list_draw(list, outline, ink);
    } else if (effect.composite == KN_COPY && !effect.clip) { // a common way to start a frame, which needs no layer
        draw_layer(list, NULL, &effect, NULL);
        kn_list_draw(list, outline, &within);
    } else if (kn_list_begin_layer(list, &effect)) {
        kn_list_draw(list, outline, &within);
        kn_list_end_layer(list);
    }
}
