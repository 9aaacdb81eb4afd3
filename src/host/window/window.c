#include "host/window/window.h"

#include "app/overlay.h"
#include "host/window/controls.h"
#include "host/window/display.h"
#include "host/window/input.h"

#include <kineo/frame_rate.h>

#include <limits.h>
#include <math.h>

// More than come between two frames. If they do come, the frame starts early, so that none is lost.
#define MOST_EVENTS 256

// The most seconds between looks for a new version, however seldom frames run.
#define REVISION_INTERVAL 0.05

// The loop goes in turns. A turn shows a new frame, or the latest again while the source sleeps or is paused.
// Times are those of kn_seconds_now, and infinite for never.
typedef struct player {
    kn_source *source;
    kn_window_desc desc;
    kn_display display;
    kn_controls controls;
    kn_overlay overlay;
    kn_revision revision; // the latest

    kn_frame_cap cap;
    kn_adaptive_rate adaptive;
    double turn_time; // the next turn is no sooner, unless an event comes
    double wake_time; // the same for the next frame
    double deadline;  // when --duration is over

    kn_event events[MOST_EVENTS];
    int event_count;
    bool closed;

    kn_frame frame;       // the latest; it has no pixels before the first
    kn_viewport viewport; // of that frame
    double timestamp;     // likewise
    double paused_time;   // how far timestamps lag, for the pauses so far
    bool was_paused;      // since that frame
} player;

// Infinite if neither the user nor the source has a limit.
static double max_fps(const player *self) {
    kn_rate fps = self->desc.options->fps;
    if (fps.numerator)
        return (double)fps.numerator / fps.denominator;
    return self->source->max_fps > 0 ? self->source->max_fps : INFINITY;
}

// Waiting for the refresh paces most frames. The cap paces those that present nothing, and displays with no vsync.
// It lies just above the refresh rate, which SDL rounds, so that it never makes a frame miss its refresh.
static void fit_cap_to_display(player *self) {
    self->adaptive.max_fps = max_fps(self);
    double fps = fmin(max_fps(self), kn_display_refresh_rate(&self->display) + 1);
    self->cap.interval = 1 / (self->source->adaptive_fps ? fmin(fps, kn_adaptive_rate_fps(&self->adaptive)) : fps);
}

// During a pause events wait for the next frame, so those that say nothing new are dropped.
static void queue_event(player *self, kn_event event) {
    if (self->controls.is_paused && event.repeat)
        return;
    if (self->controls.is_paused && event.type == KN_EVENT_POINTER_MOVE && self->event_count &&
        self->events[self->event_count - 1].type == KN_EVENT_POINTER_MOVE)
        self->event_count--;
    self->events[self->event_count++] = event;
}

static void take_event(player *self, const SDL_Event *from) {
    self->closed |= from->type == SDL_QUIT; // which Ctrl-C sends too
    self->turn_time = self->wake_time = 0;
    kn_display_notice(&self->display, from);
    if (from->type == SDL_WINDOWEVENT) // it may be on another screen now
        fit_cap_to_display(self);
    kn_event event;
    if (kn_event_from_sdl(from, self->display.scale, &event) &&
        !(self->desc.has_controls && kn_controls_take(&self->controls, &event)))
        queue_event(self, event);
}

// True if the source has restarted, and so has no frame to show.
static bool revise(player *self) {
    if (self->revision.problem) // its text may change, or go
        self->turn_time = 0;
    self->revision = self->source->revise(self->source);
    if (self->revision.restarted) {
        SDL_SetWindowTitle(self->display.window, self->source->title);
        fit_cap_to_display(self);
    }
    return self->revision.restarted;
}

// Sleeps, gathering events, until a turn is due. False if play is over instead.
static bool await_turn(player *self) {
    for (;;) {
        SDL_Event event;
        while (self->event_count < MOST_EVENTS && SDL_PollEvent(&event))
            take_event(self, &event);
        double now = kn_seconds_now();
        if (self->closed || now >= self->deadline)
            return false;
        bool visible = kn_display_visible(&self->display);
        bool revises = visible && self->source->revise;
        if ((revises && revise(self)) || self->event_count == MOST_EVENTS ||
            (visible && now >= self->turn_time && kn_frame_cap_take(&self->cap, now)))
            return true;

        double until_due = visible ? fmax(kn_frame_cap_wait(&self->cap, now), self->turn_time - now) : INFINITY;
        double wait = fmin(fmin(until_due, self->deadline - now), revises ? REVISION_INTERVAL : INFINITY);
        if (SDL_WaitEventTimeout(&event, isinf(wait) ? -1 : (int)fmin(ceil(wait * 1000), INT_MAX)))
            take_event(self, &event);
    }
}

static void adapt_rate(player *self, double work) {
    double before = kn_adaptive_rate_fps(&self->adaptive);
    kn_adaptive_rate_note(&self->adaptive, work);
    if (kn_adaptive_rate_fps(&self->adaptive) != before)
        fit_cap_to_display(self);
}

// A pause holds the source's time. A step, or the end of the pause, moves it on by one frame.
static void advance_timestamp(player *self, double now) {
    bool moves = !self->controls.is_paused || self->controls.steps > 0;
    if (self->was_paused) {
        double length = moves ? 1 / fmin(max_fps(self), kn_display_refresh_rate(&self->display)) : 0;
        self->paused_time = now - (self->timestamp + length);
    }
    self->timestamp = now - self->paused_time;
    self->controls.steps -= self->controls.steps > 0;
    self->was_paused = false;
}

static kn_status run_frame(player *self, kn_viewport viewport, double now) {
    if (!self->frame.pixels.data && self->desc.options->duration > 0)
        self->deadline = now + self->desc.options->duration;
    advance_timestamp(self, now);
    kn_frame_desc input = {self->timestamp, fmax(self->cap.interval, self->frame.idle_time), self->events,
                           self->event_count, .unseen = false};
    kn_status status = self->source->next_frame(self->source, viewport, input, &self->frame);
    self->viewport = viewport;
    self->event_count = 0;
    self->wake_time = now + self->frame.idle_time;
    if (self->source->adaptive_fps)
        adapt_rate(self, kn_seconds_now() - now);
    return status;
}

static bool needs_frame(const player *self, kn_viewport viewport, double now) {
    if (self->event_count == MOST_EVENTS || viewport.width != self->viewport.width ||
        viewport.height != self->viewport.height || viewport.density != self->viewport.density)
        return true;
    return self->controls.is_paused ? self->controls.steps > 0 : now >= self->wake_time;
}

static kn_status show_frame(player *self, double now) {
    kn_controls_save_still(&self->controls, &self->frame, now);
    kn_overlay_content content = {self->controls.shows_stats ? self->desc.profile : NULL, self->revision.problem,
                                  kn_controls_notice(&self->controls, now)};
    kn_frame shown = self->frame;
    kn_status status = kn_overlay_apply(&self->overlay, content, self->viewport.density, &shown);
    return status == KN_OK ? kn_display_show(&self->display, &shown) : status;
}

static void plan_next_turn(player *self, double now) {
    self->turn_time = self->controls.is_paused && !self->controls.steps ? INFINITY : self->wake_time;
    if (now < self->controls.notice_end)
        self->turn_time = fmin(self->turn_time, self->controls.notice_end);
}

static kn_status take_turn(player *self) {
    double now = kn_seconds_now();
    kn_viewport viewport = kn_display_viewport(&self->display);
    self->was_paused |= self->controls.is_paused;
    bool runs = self->revision.restarted || needs_frame(self, viewport, now);

    kn_profile *profile = runs ? self->desc.profile : NULL;
    kn_profile_begin_frame(profile);
    self->frame.damage.count = 0;
    kn_status status = runs ? run_frame(self, viewport, now) : KN_OK;
    if (status != KN_OK)
        return status;
    kn_profile_enter(profile, KN_PHASE_PRESENT);
    status = show_frame(self, now);
    kn_profile_end_frame(profile, &self->frame);
    plan_next_turn(self, now);
    return status;
}

kn_status kn_play_in_window(kn_source *source, kn_window_desc desc) {
    player self = {source, desc, .controls.shows_stats = desc.options->stats, .deadline = INFINITY};
    kn_status status = kn_display_open(&self.display, source->title, desc.viewport, desc.options->fullscreen);
    if (status == KN_OK) {
        SDL_SetWindowResizable(self.display.window, !desc.options->record);
        fit_cap_to_display(&self);
    }
    while (status == KN_OK && !self.frame.last && await_turn(&self))
        status = take_turn(&self);
    kn_overlay_free(&self.overlay);
    kn_display_close(&self.display);
    return status;
}
