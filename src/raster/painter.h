// Paints a batch of tiles on the workers, after whatever they need: the edges of paths, and the pictures of layers.
#ifndef KN_RASTER_PAINTER_H
#define KN_RASTER_PAINTER_H

#include "base/workers.h"
#include "raster/kernels.h"
#include "raster/list.h"
#include "raster/tracer.h"

// What one worker keeps to itself.
typedef struct kn_desk {
    _Alignas(KN_CACHE_LINE) kn_tracer tracer;
    kn_tile_memory *tile_memory;
    KN_ARRAY(float) blur_memory;
    bool failed;
} kn_desk;

// It points into itself, so it must not move.
typedef struct kn_painter {
    const kn_allocator *allocator;
    kn_allocator shared_allocator; // the same behind the workers' lock
    const kn_kernels *kernels;
    kn_workers *workers; // NULL until a batch is worth sharing
    int thread_count;
    int desk_count; // in use
    kn_desk *desks;
    kn_arena arena; // edges, and the bins of layers

    // The batch.
    KN_ARRAY(kn_tile_task) tasks;
    KN_ARRAY(kn_path_command *) paths;
    KN_ARRAY(kn_layer *) layers;
    KN_ARRAY(kn_blur_task) blurs;
    size_t first_task; // of the pass that is running
} kn_painter;

// The painter borrows the allocator. False if memory ran out; kn_painter_free is still due.
bool kn_painter_init(kn_painter *painter, const kn_allocator *allocator, kn_simd_level level, int thread_count);

void kn_painter_free(kn_painter *painter);

// Starts a batch with room for this many tasks, which the caller then appends to painter->tasks.
bool kn_painter_begin(kn_painter *painter, size_t task_count);

// Paints the batch, whose bins belong to the list. False if memory ran out; then the tasks' pixels are as they were.
bool kn_painter_run(kn_painter *painter, kn_list *list);

// Writes the coverage of a filled path into a stamp. False if memory ran out.
bool kn_painter_fill_stamp(kn_painter *painter, kn_path_view path, kn_stamp *stamp);

// The calling thread's tracer, which is free between batches.
static inline kn_tracer *kn_painter_tracer(kn_painter *painter) {
    return &painter->desks[0].tracer;
}

// Forgets what was prepared for the list's commands, when the list restarts.
void kn_painter_restart(kn_painter *painter);

#endif
