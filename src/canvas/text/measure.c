// The metrics of a text.
#include "canvas/canvas.h"
#include "canvas/text/cache.h"
#include "canvas/text/line.h"
#include "canvas/text/picture.h"

// The bounds of the glyphs, from the line's start; that point alone if none shows.
static kn_status bound_ink(kn_canvas *c, const kn_line *line, kn_bounds *ink) {
    *ink = kn_bounds_none();
    double pen = 0;
    for (size_t i = 0; i < line->count; i++) {
        kn_point origin = kn_line_place(line, &line->glyphs[i], &pen);
        const kn_kept_picture *picture;
        kn_status status = kn_picture_of(c, &line->request, line->glyphs[i].id, &picture);
        if (status != KN_OK)
            return status;
        if (picture->kind == KN_PICTURE_BLANK)
            continue;
        *ink = kn_bounds_with(*ink, kn_point_step(origin, picture->bounds.min, line->request.size));
        *ink = kn_bounds_with(*ink, kn_point_step(origin, picture->bounds.max, line->request.size));
    }
    if (ink->min.x > ink->max.x)
        *ink = (kn_bounds){0};
    return KN_OK;
}

kn_text_metrics kn_measure_text(kn_canvas *c, const char *text) {
    if (!kn_text_cache_of(c))
        return (kn_text_metrics){0};
    kn_line line;
    kn_bounds ink;
    kn_status status = kn_line_prepare(c, text, &line);
    if (status == KN_OK)
        status = bound_ink(c, &line, &ink);
    if (status != KN_OK) {
        kn_canvas_report(c, status);
        return (kn_text_metrics){0};
    }
    // Subtracting from zero, unlike negating, never gives -0. Browsers round the font's box to whole units.
    double size = line.request.size, drop = line.start.y;
    return (kn_text_metrics){
        .width = line.width,
        .actual_bounding_box_left = 0 - (line.start.x + ink.min.x),
        .actual_bounding_box_right = line.start.x + ink.max.x,
        .actual_bounding_box_ascent = 0 - (drop + ink.min.y),
        .actual_bounding_box_descent = drop + ink.max.y,
        .font_bounding_box_ascent = round(line.metrics.ascent * size) - drop,
        .font_bounding_box_descent = round(line.metrics.descent * size) + drop,
        .em_height_ascent = line.metrics.em_ascent * size - drop,
        .em_height_descent = size - line.metrics.em_ascent * size + drop,
        .hanging_baseline = line.metrics.hanging * size - drop,
        .alphabetic_baseline = 0 - drop,
        .ideographic_baseline = line.metrics.ideographic * size - drop,
    };
}
