// Times creating, updating and cancelling animations, beside tween.js.
#include "scenes.h"

#include "require.h"
#include "support/metered_allocator.h"

#include <kineo/simd.h>
#include <kineo/timeline.h>

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define FRAMES 121
#define TWEENS_FOR_A_MEDIAN 30000 // small scenes run until they have made this many
#define MOST_RUNS 300
#define MOST_FOR_PEER 100000
#define MOST_SUM_ERROR 0.01 // the elastic curves of tween.js have another period

// In the order in which tweenjs.js prints them. The times are nanoseconds an animation.
enum {
    CREATE,
    UPDATE,
    CANCEL,
    SUM,
    BYTES,
    FIGURE_COUNT
};

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_of(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[count / 2];
}

static void run_once(const motion_scene *scene, int count, double figures[FIGURE_COUNT]) {
    meter counts = {0};
    kn_allocator allocator = metered_allocator(&counts);
    kn_animator *a = kn_animator_create(&allocator);
    sprite *sprites = require_memory((size_t)count, sizeof *sprites);
    require(a, scene->name, kn_last_error());
    for (int i = 0; i < count; i++)
        sprites[i] = (sprite){.position = {0.5f, 0.5f}};

    double start = nanoseconds();
    kn_anim timeline = scene->needs_timeline ? kn_timeline(a, (kn_timeline_desc){0}) : (kn_anim){0};
    for (int i = 0; i < count; i++)
        sprites[i].anim = scene->start(a, &sprites[i], i, timeline);
    figures[CREATE] = (nanoseconds() - start) / count;

    double frames[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        start = nanoseconds();
        kn_animator_advance(a, 1.0 / 60);
        frames[frame] = (nanoseconds() - start) / count;
    }
    figures[UPDATE] = median_of(frames, FRAMES);
    require(kn_animator_count(a) == (size_t)count + scene->needs_timeline, scene->name,
            "an animation failed or ended early");

    start = nanoseconds();
    for (int i = 0; i < count; i++)
        kn_anim_cancel(a, sprites[i].anim);
    figures[CANCEL] = (nanoseconds() - start) / count;

    figures[SUM] = 0;
    for (int i = 0; i < count; i++)
        figures[SUM] += sprites[i].position.x;
    figures[BYTES] = (double)counts.peak_bytes / count;
    kn_animator_destroy(a);
    free(sprites);
}

static void run_kineo(const motion_scene *scene, int count, double figures[FIGURE_COUNT]) {
    double columns[FIGURE_COUNT][MOST_RUNS];
    int runs = (TWEENS_FOR_A_MEDIAN + count - 1) / count;
    for (int run = 0; run < runs; run++) {
        run_once(scene, count, figures);
        for (int i = 0; i < FIGURE_COUNT; i++)
            columns[i][run] = figures[i];
    }
    for (int i = 0; i < FIGURE_COUNT; i++)
        figures[i] = median_of(columns[i], runs);
}

// False if there is no Node, or tween.js is not installed.
static bool run_peer(int count, double figures[FIGURE_COUNT]) {
    char count_text[16], frames_text[16], output[256] = "";
    (void)snprintf(count_text, sizeof count_text, "%d", count);
    (void)snprintf(frames_text, sizeof frames_text, "%d", FRAMES);
    int ends[2];
    if (access(PEER_FOLDER "/node_modules", F_OK) != 0 || pipe(ends) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    char script[] = PEER_FOLDER "/tweenjs.js";
    pid_t node = 0;
    bool has_started = posix_spawnp(&node, "node", &actions, NULL,
                                    (char *[]){"node", script, count_text, frames_text, NULL}, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    bool has_run = has_started && waitpid(node, NULL, 0) == node && read(ends[0], output, sizeof output - 1) > 0;
    close(ends[0]);
    char *next = output;
    for (int i = 0; i <= SUM; i++)
        figures[i] = strtod(next, &next);
    return has_run;
}

static void print_row(const char *name, int count, const double figures[FIGURE_COUNT]) {
    printf("%-36s %9d %9.2f %9.1f %9.1f", name, count, figures[UPDATE], figures[CREATE], figures[CANCEL]);
}

static void compare_with_peer(int count, const double ours[FIGURE_COUNT]) {
    double theirs[FIGURE_COUNT] = {0};
    if (!run_peer(count, theirs)) {
        puts("  tween.js was not run: it needs Node, and `npm ci` in bench/motion");
        return;
    }
    require(fabs(ours[SUM] - theirs[SUM]) <= MOST_SUM_ERROR * theirs[SUM], "tween.js", "its values are not Kineo's");
    print_row("  tween.js", count, theirs);
    printf("%10s  updates take %.1fx as long\n", "", theirs[UPDATE] / ours[UPDATE]);
}

int main(void) {
    const int counts[] = {100, 10000, 100000, 1000000};
    printf("Motion, in nanoseconds and bytes an animation (%s)\n", kn_simd_name(kn_simd_active()));
    printf("%-36s %9s %9s %9s %9s %9s\n", "", "count", "update", "create", "cancel", "bytes");
    for (const motion_scene *scene = motion_scenes; scene < motion_scenes + motion_scene_count; scene++) {
        bool is_headline = scene == motion_scenes || scene == &motion_scenes[motion_scene_count - 1];
        for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
            if (!is_headline && counts[i] != MOST_FOR_PEER)
                continue;
            double figures[FIGURE_COUNT];
            run_kineo(scene, counts[i], figures);
            print_row(scene->name, counts[i], figures);
            printf(" %9.0f\n", figures[BYTES]);
            (void)fflush(stdout);
            if (scene == motion_scenes && counts[i] <= MOST_FOR_PEER)
                compare_with_peer(counts[i], figures);
        }
    }
    return 0;
}
