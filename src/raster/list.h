// The display list: records commands, hashes them and bins them by tile.
#ifndef KN_RASTER_LIST_H
#define KN_RASTER_LIST_H

#include "raster/bin.h"
#include "raster/surfaces.h"

// A layer that is still being recorded.
typedef struct kn_open_layer {
    kn_box outer_area;
    kn_box content; // the union of its commands' bounds
    size_t first;   // of its commands, in the list's `layered`
    uint64_t hash;  // of its commands
    const kn_clip_node *clip;
    uint16_t weight;
    float blur;
} kn_open_layer;

typedef struct kn_list {
    const kn_allocator *allocator;
    kn_arena arena; // commands, and the bins' chunks
    kn_bins bins;   // of the canvas
    kn_box area;    // where drawing can still show: the canvas, or as far around it as the open layers blur
    bool is_hashed;
    bool has_plans;      // some command needs work before tiles can be painted: it is a path or a layer
    size_t binned_count; // commands outside layers
    KN_ARRAY(kn_open_layer) layers;
    KN_ARRAY(kn_command *) layered;
    kn_surfaces surfaces;
    size_t layer_pixels; // in the pictures of all layers
    kn_status status;    // of recording; the canvas takes it and sets it back to KN_OK
} kn_list;

// What to draw or clip to: a figure that has a formula, or else a path.
typedef struct kn_outline {
    kn_formula formula;
    kn_figure figure;
    kn_path_view path;
    kn_fill_rule rule;
    const kn_pen *pen; // NULL to fill
} kn_outline;

// The list borrows the allocator. False if memory ran out; kn_list_free is still due.
bool kn_list_init(kn_list *list, const kn_allocator *allocator, int width, int height, bool is_hashed);

void kn_list_free(kn_list *list);

// Forgets all commands, clips and open layers. The bins must be emptied too.
void kn_list_restart(kn_list *list);

// Past these sizes, in bytes and pixels, a list should be painted and restarted even though the frame is not over.
#define KN_LIST_BYTES ((size_t)16 << 20)
#define KN_LIST_LAYER_PIXELS ((size_t)32 << 20)

static inline bool kn_list_is_full(const kn_list *list) {
    return list->arena.used > KN_LIST_BYTES || list->layer_pixels > KN_LIST_LAYER_PIXELS;
}

// `clip`, here and below, is NULL or one that was made within the same layer since the list last started.
void kn_list_draw(kn_list *list, const kn_outline *outline, kn_ink ink, const kn_clip_node *clip);

// The intersection of an outline and a clip. On failure it lets nothing through.
const kn_clip_node *kn_list_clip(kn_list *list, const kn_outline *outline, const kn_clip_node *clip);

// Gathers the commands up to kn_list_end_layer into a picture, to be blurred and drawn with this weight and clip.
// False if memory ran out; then no layer is open.
bool kn_list_begin_layer(kn_list *list, float blur, uint16_t weight, const kn_clip_node *clip);

void kn_list_end_layer(kn_list *list);

#endif
