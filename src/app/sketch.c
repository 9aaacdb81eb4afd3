#include "app/sketch.h"

#include "base/fail.h"

#include <float.h>
#include <limits.h>
#include <math.h>

static const kn_sketch defaults = {.title = "Kineo", .width = 800, .height = 600, .duration = 5, .step_rate = 60};

kn_status kn_sketch_complete(kn_sketch *sketch) {
    const struct {
        const char *name;
        double value, most;
    } fields[] = {
        {"width", sketch->width, KN_MAX_CANVAS_SIZE}, {"height", sketch->height, KN_MAX_CANVAS_SIZE},
        {"duration", sketch->duration, DBL_MAX},      {"step_rate", sketch->step_rate, KN_MAX_STEP_RATE},
        {"max_fps", sketch->max_fps, DBL_MAX},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (!isfinite(fields[i].value) || fields[i].value < 0)
            return kn_fail(KN_ERROR_ARGUMENT, "the sketch's %s cannot be %g", fields[i].name, fields[i].value);
        if (fields[i].value > fields[i].most)
            return kn_fail(KN_ERROR_LIMIT, "the sketch's %s is %.10g, and the limit is %.10g", fields[i].name,
                           fields[i].value, fields[i].most);
    }

    sketch->title = sketch->title ? sketch->title : defaults.title;
    sketch->width = sketch->width ? sketch->width : defaults.width;
    sketch->height = sketch->height ? sketch->height : defaults.height;
    sketch->duration = sketch->duration > 0 ? sketch->duration : defaults.duration;
    sketch->step_rate = sketch->step_rate > 0 ? sketch->step_rate : defaults.step_rate;
    return KN_OK;
}

int kn_length_in_pixels(int units, double density) {
    return (int)fmin(fmax(round(units * density), 1), INT_MAX);
}
