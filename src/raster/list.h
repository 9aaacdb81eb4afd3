// The display list: records commands, hashes them and bins them by tile. Layers and shadows are in layers.h.
#ifndef KN_RASTER_LIST_H
#define KN_RASTER_LIST_H

#include "raster/bin.h"
#include "raster/held_images.h"
#include "raster/surfaces.h"

// What a layer has gathered so far.
typedef struct kn_gathering {
    kn_box content; // the union of its commands' bounds
    size_t first;   // of its commands, in the list's `layered`
    uint64_t hash;  // of its commands
    int height;     // of the highest layer that they show
} kn_gathering;

// Commands wait to be hashed and binned in batches of this many. Binning branches on a command's bounds, and straight
// after the long sum that gives them, each wrong guess would cost several times as much.
#define KN_UNBINNED 32

typedef struct kn_list {
    const kn_allocator *allocator;
    kn_arena arena;     // commands and paints
    kn_arena chunks;    // of the bins
    size_t chunk_bytes; // about what those take once all is binned
    kn_bins bins;       // of the canvas
    kn_box area;        // where drawing can still show: the canvas, or what the open layers bring onto it
    bool is_hashed;
    bool has_plans;      // some command needs work before tiles can be painted: it is a path or shows a layer
    size_t binned_count; // commands outside layers
    KN_ARRAY(struct kn_open_layer) layers;
    KN_ARRAY(kn_command *) layered;
    kn_gathering gathering; // of the innermost open layer
    kn_surfaces surfaces;
    size_t layer_pixels; // in the pictures of all layers
    kn_held_images images;
    const kn_ramp *last_ramp;
    kn_command *unbinned[KN_UNBINNED];
    int unbinned_count;
    kn_status status; // of recording; the canvas takes it and sets it back to KN_OK
} kn_list;

// What to draw or clip to. Only the fields of its kind are read.
typedef struct kn_outline {
    kn_command_kind kind;
    kn_formula formula;
    kn_figure figure;
    kn_path_view path;
    kn_fill_rule rule;
    const kn_pen *pen; // NULL to fill the path
    const kn_placed_stamp *stamps;
    size_t stamp_count;
    const kn_glow *glow;
} kn_outline;

// The outline of a box, which may have no size but is not inside out.
static inline kn_outline kn_box_outline(kn_box box) {
    float half_width = (float)(box.x1 - box.x0) / 2, half_height = (float)(box.y1 - box.y0) / 2;
    return (kn_outline){
        .formula = KN_FORMULA_RECT,
        .figure = {(float)box.x0 + half_width, (float)box.y0 + half_height, 1, 0, half_width, half_height, 0, 0},
    };
}

// The list borrows the allocator. False if memory ran out; kn_list_free is still due.
bool kn_list_init(kn_list *list, const kn_allocator *allocator, int width, int height, bool is_hashed);

void kn_list_free(kn_list *list);

// Forgets all commands, paints, clips and open layers. The bins must be emptied too.
void kn_list_restart(kn_list *list);

// Past these sizes, in bytes and in pixels of layers and released images, a list should be painted and restarted even
// though the frame is not over.
#define KN_LIST_BYTES ((size_t)16 << 20)
#define KN_LIST_PIXELS ((size_t)32 << 20)

static inline bool kn_list_exceeds(const kn_list *list, size_t factor) {
    return list->arena.used + list->chunk_bytes > factor * KN_LIST_BYTES ||
           list->layer_pixels + list->images.orphan_pixels > factor * KN_LIST_PIXELS;
}

static inline bool kn_list_is_full(const kn_list *list) {
    return kn_list_exceeds(list, 1);
}

// An open layer cannot be painted early, so at some size the list refuses more. This says whether, and notes it.
static inline bool kn_list_refuses(kn_list *list) {
    if (!kn_list_exceeds(list, 16))
        return false;
    list->status = KN_ERROR_LIMIT;
    return true;
}

// Memory that lasts until the list restarts, uninitialised or filled from `data`. NULL, noted, if there is none.
static inline void *kn_list_push(kn_list *list, size_t size) {
    void *memory = kn_arena_push(&list->arena, size);
    if (!memory)
        list->status = KN_ERROR_MEMORY;
    return memory;
}

void *kn_list_copy(kn_list *list, const void *data, size_t size);

// A clip, here and below, is NULL or one that was made within the same layer since the list last started.
static inline kn_box kn_list_visible(const kn_list *list, const kn_clip_node *clip) {
    return clip ? clip->bounds : list->area;
}

void kn_list_draw(kn_list *list, const kn_outline *outline, const kn_ink *ink);

// Brings the bins up to date. Call it before looking at them.
void kn_list_bin(kn_list *list);

// The intersection of a figure or a filled path with a clip. On failure it lets nothing through.
const kn_clip_node *kn_list_clip(kn_list *list, const kn_outline *outline, const kn_clip_node *clip);

#endif
