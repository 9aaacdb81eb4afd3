#include "app/sketch_source.h"

#include "app/app.h"
#include "app/sketch.h"

#include <kineo/fonts.h>

#include <math.h>
#include <stdlib.h>

static kn_status fit_viewport(kn_sketch_source *self, kn_viewport viewport) {
    kn_canvas_desc *canvas = &self->canvas;
    if (self->app && canvas->width == viewport.width && canvas->height == viewport.height &&
        canvas->density == viewport.density)
        return KN_OK;
    canvas->width = viewport.width;
    canvas->height = viewport.height;
    canvas->density = viewport.density;
    if (self->app)
        return kn_app_resize(self->app, *canvas);
    if (self->options->has_seed || self->options->record) // plus one, as some libraries take 0 for 1
        srand((unsigned)self->sketch.seed + 1);
    self->app = kn_app_create(self->sketch, *canvas);
    return self->app ? KN_OK : KN_ERROR_ARGUMENT;
}

static void keep_problem(kn_sketch_source *self) {
    (void)snprintf(self->problem, sizeof self->problem, "%s", kn_last_error());
}

static kn_status next_frame(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame) {
    kn_sketch_source *self = (kn_sketch_source *)source;
    kn_status status = fit_viewport(self, viewport);
    if (status != KN_OK)
        return status;
    if (!self->is_halted)
        frame->damage = kn_app_profiled_frame(self->app, input, self->profile);
    if (!self->is_halted && frame->damage.status != KN_OK && self->is_revised) {
        keep_problem(self);
        self->is_halted = true;
        frame->damage.status = KN_OK;
    } else if (self->is_halted) {
        frame->damage = kn_canvas_flush(kn_app_canvas(self->app));
    }
    frame->pixels = kn_canvas_pixels(kn_app_canvas(self->app));
    frame->idle_time = self->is_halted ? INFINITY : kn_app_idle_time(self->app);
    frame->last = !kn_app_running(self->app);
    return frame->damage.status;
}

static kn_status adopt(kn_sketch_source *self, kn_sketch sketch) {
    kn_status status = kn_sketch_complete(&sketch);
    if (status != KN_OK)
        return status;
    sketch.seed = self->options->has_seed ? self->options->seed : sketch.seed;
    self->sketch = sketch;
    self->source =
        (kn_source){sketch.title,        sketch.width, sketch.height, sketch.duration,     sketch.max_fps,
                    sketch.adaptive_fps, sketch.seed,  next_frame,    self->source.revise, .keeps_size = false};
    return KN_OK;
}

static kn_revision revise(kn_source *source) {
    kn_sketch_source *self = (kn_sketch_source *)source;
    kn_sketch sketch;
    kn_revision revision = self->supplier->poll(self->supplier, &sketch);
    if (revision.restarted && adopt(self, sketch) != KN_OK) {
        keep_problem(self);
        revision.restarted = false;
    } else if (revision.restarted) {
        kn_app_destroy(self->app);
        self->app = NULL;
        self->is_revised = true;
        self->is_halted = false;
        self->problem[0] = '\0';
    }
    if (!revision.problem && *self->problem)
        revision.problem = self->problem;
    return revision;
}

static kn_status load_fonts(kn_fonts **fonts, const kn_options *options) {
    *fonts = kn_fonts_create((kn_fonts_desc){0});
    kn_status status = *fonts ? KN_OK : KN_ERROR_MEMORY;
    for (int i = 0; i < options->font_count && status == KN_OK; i++)
        status = kn_fonts_add_file(*fonts, options->fonts[i], (kn_face_desc){0});
    return status;
}

kn_status kn_sketch_source_open(kn_sketch_source *source, kn_sketch sketch, const kn_options *options) {
    *source = (kn_sketch_source){
        .options = options,
        .canvas = {.format = KN_FORMAT_RGBA, .threads = options->threads, .full_repaint = options->full_repaint},
    };
    kn_status status = adopt(source, sketch);
    return status == KN_OK ? load_fonts(&source->canvas.fonts, options) : status;
}

void kn_sketch_source_follow(kn_sketch_source *source, kn_sketch_supplier *supplier) {
    source->supplier = supplier;
    source->source.revise = revise;
}

void kn_sketch_source_close(kn_sketch_source *source) {
    kn_app_destroy(source->app);
    kn_fonts_destroy(source->canvas.fonts);
    source->app = NULL;
    source->canvas.fonts = NULL;
}
