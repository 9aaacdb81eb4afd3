#include "app/sketch_source.h"

#include "app/sketch.h"

#include <kineo/fonts.h>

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
    self->app = kn_app_create(self->sketch, *canvas);
    return self->app ? KN_OK : KN_ERROR_ARGUMENT;
}

static kn_status next_frame(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame) {
    kn_sketch_source *self = (kn_sketch_source *)source;
    kn_status status = fit_viewport(self, viewport);
    if (status != KN_OK)
        return status;
    frame->damage = kn_app_frame(self->app, input);
    frame->pixels = kn_canvas_pixels(kn_app_canvas(self->app));
    frame->idle_time = kn_app_idle_time(self->app);
    frame->last = !kn_app_running(self->app);
    return frame->damage.status;
}

static kn_status load_fonts(kn_fonts **fonts, const kn_options *options) {
    *fonts = kn_fonts_create((kn_fonts_desc){0});
    kn_status status = *fonts ? KN_OK : KN_ERROR_MEMORY;
    for (int i = 0; i < options->font_count && status == KN_OK; i++)
        status = kn_fonts_add_file(*fonts, options->fonts[i], (kn_face_desc){0});
    return status;
}

kn_status kn_sketch_source_open(kn_sketch_source *source, kn_sketch sketch, const kn_options *options) {
    kn_status status = kn_sketch_complete(&sketch);
    sketch.seed = options->has_seed ? options->seed : sketch.seed;
    *source = (kn_sketch_source){
        .source = {sketch.title, sketch.width, sketch.height, sketch.duration, sketch.max_fps, sketch.adaptive_fps,
                   next_frame},
        .sketch = sketch,
        .canvas = {.format = KN_FORMAT_RGBA, .threads = options->threads, .full_repaint = options->full_repaint},
    };
    return status == KN_OK ? load_fonts(&source->canvas.fonts, options) : status;
}

void kn_sketch_source_close(kn_sketch_source *source) {
    kn_app_destroy(source->app);
    kn_fonts_destroy(source->canvas.fonts);
    source->app = NULL;
    source->canvas.fonts = NULL;
}
