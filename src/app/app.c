#include "app/app.h"

#include "app/sketch.h"
#include "base/fail.h"
#include "base/memory.h"

#include <kineo/fonts.h>
#include <kineo/frame_rate.h>

#include <stdio.h>
#include <string.h>

struct kn_app {
    kn_sketch sketch;
    kn_allocator allocator;

    kn_canvas *canvas;
    kn_fonts *fonts, *own_fonts; // the canvas's, and those for a canvas that is given none
    double density;
    bool resized; // and the sketch has not heard of it yet

    kn_clock clock;
    kn_stepper stepper;
    int64_t steps_taken; // since the clock's first tick
    bool stepping;       // inside the sketch's `step`

    kn_animator *animator;
    double animated_time;      // on the clock
    kn_status animator_status; // of this frame
    kn_scheduler *scheduler;
    kn_random random;
    kn_input frame_input, step_input; // each keeps what has happened since its own callback last ran
    bool step_has_news;               // events have come that no step has seen
    bool may_sleep;                   // the sketch has said so in the latest frame

    KN_ARRAY(char) asset_path;
    bool quit;
};

static kn_status replace_canvas(kn_app *app, kn_canvas_desc desc) {
    double density = desc.density != 0 ? desc.density : 1;
    desc.width = desc.width ? desc.width : kn_length_in_pixels(app->sketch.width, density);
    desc.height = desc.height ? desc.height : kn_length_in_pixels(app->sketch.height, density);
    desc.fonts = desc.fonts ? desc.fonts : app->fonts;
    kn_canvas *canvas = kn_canvas_create(desc);
    if (!canvas)
        return KN_ERROR_ARGUMENT;
    kn_canvas_destroy(app->canvas);
    app->canvas = canvas;
    app->fonts = desc.fonts;
    app->density = density;
    return KN_OK;
}

static void free_app(kn_app *app) {
    kn_allocator allocator = app->allocator;
    kn_scheduler_destroy(app->scheduler);
    kn_animator_destroy(app->animator);
    kn_canvas_destroy(app->canvas);
    kn_fonts_destroy(app->own_fonts);
    kn_release(&allocator, app->asset_path.items);
    kn_release(&allocator, app);
}

kn_app *kn_app_create(kn_sketch sketch, kn_canvas_desc canvas) {
    if (kn_sketch_complete(&sketch) != KN_OK)
        return NULL;
    kn_allocator allocator = kn_allocator_or_default(canvas.allocator);
    kn_app *app = kn_allocate(&allocator, 1, sizeof *app);
    if (!app) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for an app");
        return NULL;
    }
    *app = (kn_app){
        .sketch = sketch,
        .allocator = allocator,
        .clock = kn_clock_make((kn_clock_desc){.catch_up = sketch.catch_up}),
        .stepper.interval = 1 / sketch.step_rate,
        .animator = kn_animator_create(&allocator),
        .scheduler = kn_scheduler_create(&app->clock, &allocator),
        .random = {sketch.seed},
        .own_fonts = canvas.fonts ? NULL : kn_fonts_create((kn_fonts_desc){0}),
    };
    app->fonts = canvas.fonts ? canvas.fonts : app->own_fonts;
    if (!app->animator || !app->scheduler || !app->fonts || replace_canvas(app, canvas) != KN_OK) {
        free_app(app);
        return NULL;
    }
    if (sketch.start)
        sketch.start(app);
    return app;
}

void kn_app_destroy(kn_app *app) {
    if (!app)
        return;
    if (app->sketch.stop)
        app->sketch.stop(app);
    free_app(app);
}

kn_status kn_app_resize(kn_app *app, kn_canvas_desc canvas) {
    kn_status status = replace_canvas(app, canvas);
    app->resized |= status == KN_OK;
    return status;
}

static void send_events(kn_app *app, const kn_event *events, int count) {
    bool resized = app->resized;
    app->resized = false;
    if (!app->sketch.event)
        return;
    if (resized)
        app->sketch.event(app, &(kn_event){.type = KN_EVENT_RESIZE});
    for (int i = 0; i < count; i++)
        app->sketch.event(app, &events[i]);
}

static void animate_to(kn_app *app, double time) {
    double seconds = fmax(time - app->animated_time, 0);
    app->animated_time += seconds;
    kn_status status = kn_animator_advance(app->animator, fmin(seconds, KN_MAX_SECONDS));
    app->animator_status = status != KN_OK ? status : app->animator_status;
}

static bool time_stands_still(const kn_app *app) {
    return app->clock.paused || app->clock.scale == 0;
}

// Events that have their own times, on their way to the sketch in the course of a frame.
typedef struct timed_events {
    const kn_event *next;
    int count;
    double timestamp; // of the frame
    double unfed;     // real seconds of the frame that the steps' input has not had yet
} timed_events;

static void feed_step_input(kn_app *app, const kn_event *events, int count, double seconds) {
    kn_input_feed(&app->step_input, events, count, seconds);
    app->step_has_news |= count > 0;
}

// If the frame's events have their own times, takes them out of it.
static timed_events take_input(kn_app *app, kn_frame_desc *frame) {
    int count = frame->event_count;
    kn_input_settle(&app->frame_input);
    kn_input_feed(&app->frame_input, frame->events, count, app->clock.real_delta);
    if (count <= 0 || frame->events[count - 1].timestamp == 0) {
        feed_step_input(app, frame->events, count, app->clock.real_delta);
        return (timed_events){0};
    }
    frame->event_count = 0;
    return (timed_events){frame->events, count, frame->timestamp, app->clock.real_delta};
}

// Sends those that happened by a time on the clock, each with the animator at its own time.
static void send_timed_events(kn_app *app, timed_events *events, double until) {
    for (; events->count > 0; events->count--, events->next++) {
        double age = fmin(fmax(events->timestamp - events->next->timestamp, 0), events->unfed);
        double time = app->clock.time - (app->clock.paused ? 0 : age * app->clock.scale);
        if (time > until + KN_TIME_EPSILON)
            return;
        animate_to(app, time);
        feed_step_input(app, events->next, 1, events->unfed - age);
        events->unfed = age;
        send_events(app, events->next, 1);
    }
}

static void settle_step_input(kn_app *app) {
    kn_input_settle(&app->step_input);
    app->step_has_news = false;
}

// The animator keeps pace with the steps, so that what a step reads or starts is the same at any frame rate.
static void pass_time(kn_app *app, timed_events events) {
    if (app->clock.frames <= 1) { // the first frame, or the sketch has reset the clock
        app->stepper.remainder = 0;
        app->steps_taken = 0;
        app->animated_time = 0;
    }
    int64_t count = kn_stepper_advance(&app->stepper, app->clock.delta);
    // A step that ends the game must be the last at any frame rate.
    for (int64_t i = 0; app->sketch.step && i < count && !app->quit; i++) {
        double end = fmin((double)(app->steps_taken + 1) / app->sketch.step_rate, app->clock.time);
        send_timed_events(app, &events, end);
        if (app->quit)
            break;
        animate_to(app, end);
        app->stepping = true;
        app->sketch.step(app, app->stepper.interval);
        app->stepping = false;
        app->steps_taken++;
        settle_step_input(app);
    }
    send_timed_events(app, &events, INFINITY);
    if (events.unfed > 0)
        feed_step_input(app, NULL, 0, events.unfed);
    if (time_stands_still(app) || !app->sketch.step) // what is pressed during a pause is not saved up for its end
        settle_step_input(app);
    animate_to(app, app->clock.time);
}

kn_damage kn_app_profiled_frame(kn_app *app, kn_frame_desc frame, kn_profile *profile) {
    kn_profile_enter(profile, KN_PHASE_UPDATE);
    // Events come first so that this frame's steps can answer them. With no steps, or after a sleep, they come at the
    // frame's own time, or what they start would begin in the past.
    bool events_come_first = app->sketch.step && kn_app_idle_time(app) == 0;
    kn_status status = kn_clock_tick(&app->clock, frame.timestamp, frame.wait);
    if (status != KN_OK)
        return (kn_damage){.status = status};
    app->may_sleep = false;
    app->animator_status = KN_OK;
    timed_events timed = take_input(app, &frame);
    if (events_come_first)
        send_events(app, frame.events, frame.event_count);
    pass_time(app, timed);
    if (app->animator_status != KN_OK)
        return (kn_damage){.status = app->animator_status};
    if (!events_come_first)
        send_events(app, frame.events, frame.event_count);
    kn_scheduler_run(app->scheduler);
    if (app->sketch.update)
        app->sketch.update(app, app->clock.delta);
    kn_profile_enter(profile, KN_PHASE_RECORD);
    if (app->sketch.draw)
        app->sketch.draw(app, app->canvas);
    kn_profile_enter(profile, KN_PHASE_PAINT);
    kn_damage damage =
        frame.unseen && !app->quit ? (kn_damage){.status = kn_canvas_defer(app->canvas)} : kn_canvas_flush(app->canvas);
    kn_profile_enter(profile, KN_PHASE_PRESENT);
    return damage;
}

kn_damage kn_app_frame(kn_app *app, kn_frame_desc frame) {
    return kn_app_profiled_frame(app, frame, NULL);
}

double kn_app_time(const kn_app *app) {
    return app->stepping ? (double)app->steps_taken / app->sketch.step_rate : app->clock.time;
}

double kn_app_blend(const kn_app *app) {
    return kn_stepper_blend(&app->stepper);
}

double kn_app_real_delta(const kn_app *app) {
    return app->clock.real_delta;
}

const kn_input *kn_app_input(const kn_app *app) {
    return app->stepping ? &app->step_input : &app->frame_input;
}

kn_clock *kn_app_clock(kn_app *app) {
    return &app->clock;
}

kn_animator *kn_app_animator(kn_app *app) {
    return app->animator;
}

kn_scheduler *kn_app_scheduler(kn_app *app) {
    return app->scheduler;
}

kn_random *kn_app_random(kn_app *app) {
    return &app->random;
}

kn_fonts *kn_app_fonts(kn_app *app) {
    return app->fonts;
}

double kn_app_width(const kn_app *app) {
    return kn_canvas_pixels(app->canvas).width / app->density;
}

double kn_app_height(const kn_app *app) {
    return kn_canvas_pixels(app->canvas).height / app->density;
}

kn_aabb kn_app_bounds(const kn_app *app) {
    return kn_aabb_make(0, 0, kn_app_width(app), kn_app_height(app));
}

double kn_app_density(const kn_app *app) {
    return app->density;
}

kn_canvas *kn_app_canvas(const kn_app *app) {
    return app->canvas;
}

void *kn_app_user(const kn_app *app) {
    return app->sketch.user;
}

const char *kn_app_asset(kn_app *app, const char *name) {
    const char *folder = app->sketch.assets;
    if (!folder || !*folder || name[0] == '/')
        return name;
    size_t size = strlen(folder) + strlen(name) + sizeof "/";
    if (!KN_RESERVE(&app->allocator, &app->asset_path, size)) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for the path of '%s'", name);
        return NULL;
    }
    (void)snprintf(app->asset_path.items, size, "%s/%s", folder, name);
    return app->asset_path.items;
}

void kn_app_allow_sleep(kn_app *app) {
    app->may_sleep = true;
}

double kn_app_idle_time(const kn_app *app) {
    double tasks = app->may_sleep && !app->step_has_news ? kn_scheduler_idle_time(app->scheduler) : 0;
    if (tasks == 0)
        return 0;
    return time_stands_still(app) ? INFINITY : fmin(tasks, kn_animator_idle_time(app->animator)) / app->clock.scale;
}

void kn_app_quit(kn_app *app) {
    app->quit = true;
}

bool kn_app_running(const kn_app *app) {
    return !app->quit;
}
