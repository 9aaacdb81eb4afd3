// A sketch, and the app that runs it: a canvas, a clock, a fixed step, an animator and a scheduler.
// In the library `kineo`.
#ifndef KINEO_APP_H
#define KINEO_APP_H

#include <kineo/aabb.h>
#include <kineo/animator.h>
#include <kineo/canvas.h>
#include <kineo/clock.h>
#include <kineo/event.h>
#include <kineo/input.h>
#include <kineo/random.h>
#include <kineo/scheduler.h>

KN_BEGIN_DECLS

#define KN_MAX_STEP_RATE 1e6 // steps a second

typedef struct kn_app kn_app;

// Every field is optional. The strings must last as long as the app.
typedef struct kn_sketch {
    const char *title;  // of the window
    int width, height;  // in units of drawing; 0: 800 by 600
    double duration;    // seconds that a render lasts; 0: five. A window plays on
    double step_rate;   // calls of `step` a second; 0: sixty
    double max_fps;     // the most frames a second in a window; 0: the display's rate
    bool catch_up;      // after a stall, jump to where time would have been
    bool adaptive_fps;  // in a window, drop toward 30 frames a second while 60 is too many
    uint64_t seed;      // of kn_app_random, unless --seed gives another
    const char *assets; // the folder for kn_app_asset; NULL: the one that holds the sketch's source or program
    void *user;         // for kn_app_user

    void (*start)(kn_app *app); // once, before the first frame
    // Each frame calls the next four in this order.
    void (*event)(kn_app *app, const kn_event *event); // for each event since the previous frame
    void (*step)(kn_app *app, double dt);              // as often as step_rate asks; dt is always 1 / step_rate
    void (*update)(kn_app *app, double dt);            // once; dt is 0 on the first frame and while paused
    void (*draw)(kn_app *app, kn_canvas *c);           // once; the picture and state are as the last call left them
    void (*stop)(kn_app *app);                         // once, at the end
} kn_sketch;

// ---- Running a sketch ----

// You define this. The `kineo` command calls it, and so does the `main` in kineo-main.
KN_API kn_sketch kn_main(void);

// Plays the sketch in a window, or renders it when the arguments have -o; they are those of the `kineo` command.
// Prints any failure, and returns an exit code: 0 for success, 2 for a usage error, 1 for any other.
KN_API int kn_run(kn_sketch sketch, int argc, char **argv);

// ---- What a sketch asks of its app ----

// Seconds on the app's clock: in frame n of a render, n / fps. Within `step`, the time at which that step begins.
KN_API double kn_app_time(const kn_app *app);

// How far this frame lies from the latest step to the next, from 0 to 1.
KN_API double kn_app_blend(const kn_app *app);

// Seconds since the previous frame, even while the clock is paused or scaled.
KN_API double kn_app_real_delta(const kn_app *app);

// The keys, pointer, wheel and fingers. Each press is seen by one frame, and within `step` by one step, however many
// steps a frame has; so ask again in each callback.
KN_API const kn_input *kn_app_input(const kn_app *app);

// The clock, to pause, scale or reset, or to read the frame count and fps from.
KN_API kn_clock *kn_app_clock(kn_app *app);

// The animator, which runs on the app's clock: in each callback of the sketch, its values are up to date.
KN_API kn_animator *kn_app_animator(kn_app *app);

// The scheduler, whose tasks run each frame just before `update`.
KN_API kn_scheduler *kn_app_scheduler(kn_app *app);

// Random numbers that are the same in every run with the same seed.
KN_API kn_random *kn_app_random(kn_app *app);

// The canvas's fonts, to add your own to: the system's and those of --font, unless the canvas was given others.
KN_API kn_fonts *kn_app_fonts(kn_app *app);

// The size of the canvas in units of drawing.
KN_API double kn_app_width(const kn_app *app);
KN_API double kn_app_height(const kn_app *app);

// The same as a box, for bodies to bounce in or leave.
KN_API kn_aabb kn_app_bounds(const kn_app *app);

// Pixels per unit of drawing.
KN_API double kn_app_density(const kn_app *app);

// The canvas that `draw` gets. A resize replaces it.
KN_API kn_canvas *kn_app_canvas(const kn_app *app);

// The sketch's `user` pointer.
KN_API void *kn_app_user(const kn_app *app);

// The path of a file beside the sketch, valid until the next call; an absolute name stays as it is.
// NULL, with the cause in kn_last_error, if memory ran out.
KN_API const char *kn_app_asset(kn_app *app, const char *name);

// Says that in this frame nothing of your own is moving. If nothing of the animator's is either, a window then runs no
// frames until there is input, or an animation or task is due. Time runs on.
KN_API void kn_app_allow_sleep(kn_app *app);

// Makes this frame the last.
KN_API void kn_app_quit(kn_app *app);

// ---- Stepping an app from a loop of your own ----

typedef struct kn_frame_desc {
    double timestamp, wait; // seconds, as for kn_clock_tick
    const kn_event *events;
    int event_count;
    bool unseen; // nobody will look: painting is left to a later frame, unless the sketch quits in this one
} kn_frame_desc;

// Makes the canvas and calls `start`. A zero width or height is the sketch's, times the density. Assets are looked for
// in the current folder unless the sketch names another. NULL on failure, with the cause in kn_last_error.
KN_API kn_app *kn_app_create(kn_sketch sketch, kn_canvas_desc canvas);

// Runs one frame and flushes the canvas.
KN_API kn_damage kn_app_frame(kn_app *app, kn_frame_desc frame);

// Replaces the canvas between frames; the next one begins with KN_EVENT_RESIZE. On failure the old canvas stays.
KN_API kn_status kn_app_resize(kn_app *app, kn_canvas_desc canvas);

// How many real seconds you may sleep before the next frame if no input comes, up to infinity. It is 0 unless the
// latest frame called kn_app_allow_sleep. Pass it as that next frame's `wait`.
KN_API double kn_app_idle_time(const kn_app *app);

// False once the sketch has called kn_app_quit.
KN_API bool kn_app_running(const kn_app *app);

// Calls `stop` and frees the app. NULL is fine.
KN_API void kn_app_destroy(kn_app *app);

KN_END_DECLS

#endif
