#include "raster/painter.h"

#include "raster/plan.h"

// Rough costs, in the time of painting one small shape. Waking the workers takes about WORTH_SHARING.
#define TILE_COST 8
#define PATH_COST 16
#define LAYER_PIXELS_PER_COST 64
#define WORTH_SHARING 400

static void *allocate_shared(void *user, size_t size) {
    kn_painter *painter = user;
    kn_workers_lock(painter->workers);
    void *memory = painter->allocator->allocate(painter->allocator->user, size);
    kn_workers_unlock(painter->workers);
    return memory;
}

static void release_shared(void *user, void *memory) {
    kn_painter *painter = user;
    kn_workers_lock(painter->workers);
    painter->allocator->release(painter->allocator->user, memory);
    kn_workers_unlock(painter->workers);
}

static bool open_desks(kn_painter *painter, int count) {
    for (; painter->desk_count < count; painter->desk_count++) {
        kn_desk *desk = &painter->desks[painter->desk_count];
        desk->tracer.edges.allocator = &painter->shared_allocator;
        desk->tile_memory = kn_allocate_zeroed(painter->allocator, 1, sizeof(kn_tile_memory));
        if (!desk->tile_memory)
            return false;
    }
    return true;
}

bool kn_painter_init(kn_painter *painter, const kn_allocator *allocator, kn_simd_level level, int thread_count) {
    *painter = (kn_painter){
        .allocator = allocator,
        .shared_allocator = {allocate_shared, release_shared, painter},
        .kernels = kn_kernels_for(level),
        .thread_count = thread_count,
        .desks = kn_allocate_zeroed(allocator, (size_t)thread_count, sizeof(kn_desk)),
        .arena.allocator = allocator,
    };
    return painter->desks && open_desks(painter, 1);
}

void kn_painter_free(kn_painter *painter) {
    kn_workers_destroy(painter->workers);
    painter->workers = NULL;
    for (int i = 0; i < painter->desk_count; i++) {
        kn_tracer_free(&painter->desks[i].tracer);
        kn_release(painter->allocator, painter->desks[i].tile_memory);
        kn_release(painter->allocator, painter->desks[i].blur_memory.items);
    }
    kn_arena_free(&painter->arena);
    kn_release(painter->allocator, painter->desks);
    kn_release(painter->allocator, painter->tasks.items);
    kn_release(painter->allocator, painter->paths.items);
    kn_release(painter->allocator, painter->layers.items);
    kn_release(painter->allocator, painter->blurs.items);
}

bool kn_painter_begin(kn_painter *painter, size_t task_count) {
    painter->tasks.count = 0;
    return KN_RESERVE(painter->allocator, &painter->tasks, task_count);
}

void kn_painter_restart(kn_painter *painter) {
    kn_arena_reset(&painter->arena);
}

// The team for this batch. Threads start when a batch first needs them, so a small canvas never has any.
static kn_workers *choose_workers(kn_painter *painter, const kn_list *list) {
    size_t commands = list->binned_count * painter->tasks.count / kn_box_count(list->bins.tiles);
    size_t cost = commands + painter->tasks.count * TILE_COST + painter->paths.count * PATH_COST;
    for (size_t i = 0; i < painter->layers.count; i++)
        cost += kn_box_count(painter->layers.items[i]->extent) / LAYER_PIXELS_PER_COST;
    if (painter->thread_count == 1 || cost < WORTH_SHARING)
        return NULL;
    if (!painter->workers && open_desks(painter, painter->thread_count))
        painter->workers = kn_workers_create(painter->allocator, painter->thread_count);
    return painter->workers;
}

static void trace_path(void *context, size_t index, int worker) {
    kn_painter *painter = context;
    kn_desk *desk = &painter->desks[worker];
    kn_path_command *path = painter->paths.items[index];
    void *memory = NULL;
    if (kn_trace(&desk->tracer, path)) {
        kn_workers_lock(painter->workers);
        memory = kn_arena_push(&painter->arena, kn_edges_size(&desk->tracer.edges));
        kn_workers_unlock(painter->workers);
    }
    if (memory)
        path->edges = kn_edges_finish(&desk->tracer.edges, memory);
    else
        desk->failed = true;
}

static bool trace_paths(kn_painter *painter, kn_workers *workers) {
    kn_workers_run(workers, trace_path, painter, painter->paths.count);
    // Next time any worker may get the largest path, and none should have to allocate for it.
    kn_desk *desks = painter->desks;
    bool ok = true;
    for (int i = 1; i < painter->desk_count; i++)
        ok &= kn_tracer_match(&desks[0].tracer, &desks[i].tracer);
    for (int i = 0; i < painter->desk_count; i++) {
        ok &= kn_tracer_match(&desks[i].tracer, &desks[0].tracer) && !desks[i].failed;
        desks[i].failed = false;
    }
    return ok;
}

static void paint_tile(void *context, size_t index, int worker) {
    kn_painter *painter = context;
    painter->kernels->paint_tile(&painter->tasks.items[painter->first_task + index],
                                 painter->desks[worker].tile_memory);
}

static void blur_lines(void *context, size_t index, int worker) {
    kn_painter *painter = context;
    painter->kernels->blur(&painter->blurs.items[index], painter->desks[worker].blur_memory.items);
}

// Adds the tasks that blur a layer along one axis, and makes room for them at every desk.
static bool add_blurs(kn_painter *painter, const kn_layer *layer, bool along_rows) {
    kn_box extent = layer->extent, content = layer->content;
    ptrdiff_t width = extent.x1 - extent.x0;
    // Rows go first, and until columns have been blurred only those with content hold anything.
    uint32_t *first = layer->surface->pixels + (along_rows ? (content.y0 - extent.y0) * width : 0);
    int32_t line_count = along_rows ? content.y1 - content.y0 : extent.x1 - extent.x0;
    int32_t reach = kn_blur_reach(layer->blur), return_trip = reach / KN_BLUR_PASSES * (KN_BLUR_PASSES - 1);
    kn_blur_task task = {
        .length = along_rows ? extent.x1 - extent.x0 : extent.y1 - extent.y0,
        .before = kn_imax(return_trip - (along_rows ? content.x0 - extent.x0 : content.y0 - extent.y0), 0),
        .after = kn_imax(return_trip - (along_rows ? extent.x1 - content.x1 : extent.y1 - content.y1), 0),
        .line_step = along_rows ? width : 1,
        .pixel_step = along_rows ? 1 : width,
        .box = kn_blur_box_for(layer->blur),
        .is_alpha_only = layer->is_alpha_only,
    };
    for (int i = 0; i < painter->desk_count; i++) {
        if (!KN_RESERVE(painter->allocator, &painter->desks[i].blur_memory, kn_blur_scratch_size(&task)))
            return false;
    }
    if (!KN_RESERVE(painter->allocator, &painter->blurs, line_count / KN_MOST_LANES + 1))
        return false;
    for (int32_t line = 0; line < line_count; line += KN_MOST_LANES) {
        task.pixels = first + line * task.line_step;
        task.line_count = kn_imin(KN_MOST_LANES, line_count - line);
        painter->blurs.items[painter->blurs.count++] = task;
    }
    return true;
}

static bool blur_layers(kn_painter *painter, kn_workers *workers, int height, bool along_rows) {
    painter->blurs.count = 0;
    for (size_t i = 0; i < painter->layers.count; i++) {
        const kn_layer *layer = painter->layers.items[i];
        if (layer->height == height && layer->blur > 0 && !add_blurs(painter, layer, along_rows))
            return false;
    }
    kn_workers_run(workers, blur_lines, painter, painter->blurs.count);
    return true;
}

// Paints the tasks from `first` on, and drops them.
static void paint_tiles(kn_painter *painter, kn_workers *workers, size_t first) {
    painter->first_task = first;
    kn_workers_run(workers, paint_tile, painter, painter->tasks.count - first);
    painter->tasks.count = first;
}

// Layers of one height do not show each other, so they are painted together.
static bool paint_layers(kn_painter *painter, kn_workers *workers, int height) {
    size_t first = painter->tasks.count;
    for (size_t i = 0; i < painter->layers.count; i++) {
        if (painter->layers.items[i]->height == height && !kn_plan_layer_tiles(painter, painter->layers.items[i]))
            return false;
    }
    paint_tiles(painter, workers, first);
    if (!blur_layers(painter, workers, height, true) || !blur_layers(painter, workers, height, false))
        return false;
    for (size_t i = 0; i < painter->layers.count; i++)
        painter->layers.items[i]->surface->is_finished |= painter->layers.items[i]->height == height;
    return true;
}

bool kn_painter_run(kn_painter *painter, kn_list *list) {
    bool ok = kn_plan(painter, list);
    kn_workers *workers = choose_workers(painter, list);
    ok = ok && trace_paths(painter, workers);
    int highest = 0;
    for (size_t i = 0; i < painter->layers.count; i++)
        highest = kn_imax(highest, painter->layers.items[i]->height);
    for (int height = 1; ok && height <= highest; height++)
        ok = paint_layers(painter, workers, height);
    if (ok)
        paint_tiles(painter, workers, 0);
    else
        kn_plan_abandon(painter);
    return ok;
}

bool kn_painter_fill_stamp(kn_painter *painter, kn_path_view path, kn_stamp *stamp) {
    kn_box box = kn_placed_stamp_box(&(kn_placed_stamp){.stamp = stamp});
    kn_path_command command = {{.bounds = box, .kind = KN_COMMAND_PATH}, .path = path};
    kn_tracer *tracer = kn_painter_tracer(painter);
    void *memory = kn_trace(tracer, &command) ? kn_arena_push(&painter->arena, kn_edges_size(&tracer->edges)) : NULL;
    if (!memory)
        return false;
    command.edges = kn_edges_finish(&tracer->edges, memory);
    painter->kernels->fill_stamp(&command, stamp, painter->desks[0].tile_memory);
    return true;
}
