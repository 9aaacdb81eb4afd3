// A canvas's life, its buffer and its frames.
#include "canvas/canvas.h"

#include "canvas/text/cache.h"

#include <stdlib.h>
#include <string.h>

// More threads than this gain little on one canvas, as recording stays on the caller's.
#define MOST_DEFAULT_THREADS 16

static kn_status check_desc(const kn_canvas_desc *desc) {
    if (desc->width < 1 || desc->height < 1 || desc->width > KN_MAX_CANVAS_SIZE || desc->height > KN_MAX_CANVAS_SIZE)
        return kn_fail(KN_ERROR_ARGUMENT, "a canvas of %dx%d pixels: its width and height must be from 1 to %d",
                       desc->width, desc->height, KN_MAX_CANVAS_SIZE);
    if ((unsigned)desc->format > KN_FORMAT_RGB565)
        return kn_fail(KN_ERROR_ARGUMENT, "%d is not a pixel format", (int)desc->format);
    if (desc->stride != 0 && !desc->pixels)
        return kn_fail(KN_ERROR_ARGUMENT, "a stride was given with no pixels");
    if (!(desc->density >= 0) || isinf(desc->density))
        return kn_fail(KN_ERROR_ARGUMENT, "a density of %g: it must be positive and finite", desc->density);
    if (desc->threads < 0 || desc->threads > KN_MAX_THREADS)
        return kn_fail(KN_ERROR_ARGUMENT, "%d threads: there can be up to %d", desc->threads, KN_MAX_THREADS);
    kn_status status = kn_check_stride(desc->stride, desc->width, desc->format);
    return status != KN_OK ? status : kn_check_allocator(desc->allocator);
}

static bool init(kn_canvas *c, const kn_canvas_desc *desc, kn_simd_level level) {
    kn_pixels target = {desc->pixels, desc->width, desc->height, desc->stride, desc->format};
    if (target.stride == 0)
        target.stride = (ptrdiff_t)desc->width * kn_format_size(desc->format);
    if (!target.data)
        target.data = c->own_pixels = kn_allocate(&c->allocator, (size_t)target.height, (size_t)target.stride);
    c->path.allocator = c->scratch.allocator = &c->allocator;
    c->density = desc->density > 0 ? desc->density : 1;
    c->fonts = desc->fonts;
    kn_canvas_reset_state(c);
    int threads = desc->threads ? desc->threads : kn_imin(kn_core_count(), MOST_DEFAULT_THREADS);
    return kn_renderer_init(&c->renderer, &c->allocator, target, level, KN_THREADS ? threads : 1,
                            !desc->full_repaint) &&
           target.data && KN_RESERVE(&c->allocator, &c->saved, 1); // so the outermost save cannot fail
}

kn_canvas *kn_canvas_create_at_level(kn_canvas_desc desc, kn_simd_level level) {
    if (check_desc(&desc) != KN_OK)
        return NULL;
    kn_allocator allocator = kn_allocator_or_default(desc.allocator);
    kn_canvas *c = kn_allocate_zeroed(&allocator, 1, sizeof *c);
    if (c) {
        c->allocator = allocator;
        if (init(c, &desc, level))
            return c;
    }
    kn_canvas_destroy(c);
    kn_fail(KN_ERROR_MEMORY, "out of memory for a canvas of %dx%d pixels", desc.width, desc.height);
    return NULL;
}

kn_canvas *kn_canvas_create(kn_canvas_desc desc) {
    return kn_canvas_create_at_level(desc, kn_simd_active());
}

void kn_canvas_destroy(kn_canvas *c) {
    if (!c)
        return;
    kn_allocator allocator = c->allocator;
    kn_canvas_reset_state(c); // for the images of its patterns
    kn_text_free(c);
    kn_renderer_free(&c->renderer);
    kn_canvas_free_snapshots(c);
    for (int topic = 0; topic < KN_TOPIC_COUNT; topic++)
        kn_release(&allocator, c->records[topic].items);
    kn_path_free(&c->path);
    kn_path_free(&c->scratch);
    for (size_t i = 0; i < c->clips.count; i++)
        kn_path_free(&c->clips.items[i].path);
    kn_release(&allocator, c->clips.items);
    kn_release(&allocator, c->saved.items);
    kn_release(&allocator, c->own_pixels);
    kn_release(&allocator, c);
}

void kn_canvas_report(kn_canvas *c, kn_status status) {
    if (c->status != KN_OK)
        return;
    c->status = status;
    memcpy(c->message, kn_last_error(), strlen(kn_last_error()) + 1);
}

static void report_recording(kn_canvas *c) {
    kn_list *list = &c->renderer.list;
    if (list->status == KN_ERROR_LIMIT)
        kn_canvas_report(c, kn_fail(KN_ERROR_LIMIT, "a layer is too large to keep; is a kn_end_layer missing?"));
    else if (list->status != KN_OK)
        kn_canvas_report(c, kn_fail(list->status, "out of memory while recording; some drawing is missing"));
    list->status = KN_OK;
}

void kn_canvas_paint(kn_canvas *c) {
    bool is_painted = kn_renderer_paint(&c->renderer);
    report_recording(c);
    if (!is_painted)
        kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "out of memory while painting; the drawing was dropped"));
    kn_canvas_record_clips(c);
    kn_text_restart(c);
}

// Returns the frame's first failure, with its cause in kn_last_error, and forgets it.
static kn_status take_status(kn_canvas *c) {
    kn_status status = c->status;
    c->status = KN_OK;
    return status == KN_OK ? KN_OK : kn_fail(status, "%s", c->message);
}

kn_damage kn_canvas_flush(kn_canvas *c) {
    kn_canvas_end_layers(c);
    kn_canvas_paint(c);
    return (kn_damage){take_status(c), kn_renderer_end_frame(&c->renderer), c->renderer.damage};
}

kn_status kn_canvas_defer(kn_canvas *c) {
    kn_canvas_end_layers(c);
    if (kn_renderer_rounds(&c->renderer)) // each frame's rounding is part of the next
        kn_canvas_paint(c);
    report_recording(c);
    return take_status(c);
}

kn_status kn_canvas_set_buffer(kn_canvas *c, void *pixels, int age) {
    if (!pixels)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_canvas_set_buffer: the buffer is NULL");
    if (age < 0)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_canvas_set_buffer: the age %d is negative", age);
    kn_renderer_set_page(&c->renderer, pixels, age);
    return KN_OK;
}

kn_pixels kn_canvas_pixels(const kn_canvas *c) {
    return c->renderer.target;
}
