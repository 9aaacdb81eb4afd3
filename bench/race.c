#include "race.h"

#include "require.h"
#include "support/metered_allocator.h"
#include "support/random.h"

#include <limits.h>
#include <math.h>
#include <time.h>

// Untimed, for pages to be touched, arenas to grow and pipelines to be compiled.
#define WARM_UP_FRAMES 3

// Renderers flatten curves and sample edges in their own ways. These limits pass that, and catch a blank picture or
// a missing shape.
#define MAX_DIFFERENT_SHARE 0.15
#define MAX_DIFFERENT_BLOCK 24

// Some peers move each glyph to the nearest pixel, so pictures with text are compared in squares of this side.
#define TEXT_GRAIN 8

typedef struct lane {
    int contender;
    const renderer *renderer;
    void *context;
    picture picture;
    meter memory;
    double *milliseconds; // of each frame
} lane;

static double now_in_milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(double *values, int count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static void open_lane(lane *opened, int index, const scene *subject, const options *settings) {
    *opened = (lane){
        .contender = index,
        .renderer = contenders[index].renderer,
        .picture = picture_create(settings->scene.width, settings->scene.height),
        .milliseconds = require_memory(WARM_UP_FRAMES + settings->frames, sizeof(double)),
    };
    kn_allocator allocator = metered_allocator(&opened->memory);
    renderer_settings setup = contenders[index].settings;
    setup.allocator = &allocator;
    opened->context = opened->renderer->create(opened->picture, subject, setup);
}

static void close_lane(lane *closed) {
    free(closed->picture.pixels);
    free(closed->milliseconds);
}

// All draw a frame before any draws the next, so a slow spell of the machine falls on all alike. They go in a fresh
// order each time, so that none always inherits the caches of the same other.
static void time_frame(lane *lanes, int count, const scene *posed, int frame, generator *random) {
    int order[CONTENDER_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        int place = random_below(random, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    for (int i = 0; i < count; i++) {
        lane *timed = &lanes[order[i]];
        double start = now_in_milliseconds();
        timed->renderer->draw(timed->context, posed);
        double elapsed = now_in_milliseconds() - start;
        timed->milliseconds[frame] = timed->renderer->own_time ? timed->renderer->own_time(timed->context) : elapsed;
    }
}

// Kineo's pictures must be the same to the byte, and a peer's must be close.
static void check_picture(result *outcome, const lane *first, const lane *checked, bool has_text) {
    bool is_peer = checked->contender >= FIRST_PEER;
    int grain = is_peer && has_text ? TEXT_GRAIN : 1;
    difference found = picture_compare(first->picture, checked->picture, SCENE_BACKGROUND, grain);
    outcome->difference = fmax(outcome->difference, found.share);
    bool close = found.share <= MAX_DIFFERENT_SHARE && found.worst_block <= MAX_DIFFERENT_BLOCK;
    if (is_peer ? close : found.share == 0)
        return;
    outcome->pictures_agree = false;
    (void)fprintf(stderr, "kineo-bench: %s: %s and %s differ by %.2g%% of the ink, and by %.2g/255 in one block\n",
                  outcome->recipe->name, contenders[first->contender].name, contenders[checked->contender].name,
                  100 * found.share, found.worst_block);
}

static void save_picture(const lane *saved, const char *folder, const char *scene_name) {
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s/%s-%s.png", folder, scene_name, contenders[saved->contender].name);
    require(length < PATH_MAX, folder, "the name is too long");
    picture_save(saved->picture, path);
}

result race(const recipe *chosen, const options *settings) {
    result outcome = {.recipe = chosen, .megabytes = NAN, .difference = NAN, .pictures_agree = true};
    scene posed = scene_create(chosen, settings->scene);
    lane lanes[CONTENDER_COUNT];
    int count = 0;
    for (int i = 0; i < CONTENDER_COUNT; i++) {
        outcome.milliseconds[i] = NAN;
        if (is_chosen(settings->contenders, i) && !is_chosen(contenders[i].renderer->missing_features, chosen->feature))
            open_lane(&lanes[count++], i, &posed, settings);
    }

    generator random = {settings->scene.seed};
    for (int frame = 0; frame < WARM_UP_FRAMES + settings->frames; frame++) {
        scene_pose(&posed, frame);
        time_frame(lanes, count, &posed, frame, &random);
    }

    for (int i = 0; i < count; i++) {
        lanes[i].renderer->destroy(lanes[i].context);
        outcome.milliseconds[lanes[i].contender] = median(lanes[i].milliseconds + WARM_UP_FRAMES, settings->frames);
        if (lanes[i].contender == KINEO)
            outcome.megabytes = (double)lanes[i].memory.peak_bytes / 1e6;
        if (i > 0)
            check_picture(&outcome, &lanes[0], &lanes[i], posed.font_file != NULL);
        if (settings->picture_folder)
            save_picture(&lanes[i], settings->picture_folder, chosen->name);
    }
    for (int i = 0; i < count; i++)
        close_lane(&lanes[i]);
    scene_destroy(&posed);
    return outcome;
}
