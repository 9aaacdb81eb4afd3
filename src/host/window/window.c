#include "host/window/window.h"

#include "host/window/display.h"
#include "host/window/input.h"

#include <kineo/frame_rate.h>

#include <limits.h>
#include <math.h>

// More than come between two frames. If they do come, the frame starts early, so that none is lost.
#define MOST_EVENTS 256

typedef struct player {
    kn_display display;
    kn_frame_cap cap;
    kn_adaptive_rate adaptive;
    bool is_adaptive;
    double max_fps;   // the user's; infinite if there is none
    double wake_time; // the timestamp up to which the source sleeps, unless an event comes
    double deadline;  // the timestamp at which --duration is over; infinite if there is none
    kn_event events[MOST_EVENTS];
    int event_count;
    bool closed;
} player;

static double timestamp_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// Waiting for the refresh paces most frames. The cap paces those that present nothing, and displays with no vsync.
// It lies just above the refresh rate, which SDL rounds, so that it never makes a frame miss its refresh.
static void fit_cap_to_display(player *self) {
    double fps = fmin(self->max_fps, kn_display_refresh_rate(&self->display) + 1);
    self->cap.interval = 1 / (self->is_adaptive ? fmin(fps, kn_adaptive_rate_fps(&self->adaptive)) : fps);
}

static void take_event(player *self, const SDL_Event *event) {
    self->closed |= event->type == SDL_QUIT; // which Ctrl-C sends too
    self->wake_time = 0;
    kn_display_notice(&self->display, event);
    if (event->type == SDL_WINDOWEVENT) // it may be on another screen now
        fit_cap_to_display(self);
    if (kn_event_from_sdl(event, self->display.scale, &self->events[self->event_count]))
        self->event_count++;
}

// Sleeps, gathering events, until a frame is due. False if play is over instead.
static bool await_frame(player *self) {
    self->event_count = 0;
    for (;;) {
        SDL_Event event;
        while (self->event_count < MOST_EVENTS && SDL_PollEvent(&event))
            take_event(self, &event);
        double now = timestamp_now();
        if (self->closed || now >= self->deadline)
            return false;
        bool visible = kn_display_visible(&self->display);
        if (self->event_count == MOST_EVENTS ||
            (visible && now >= self->wake_time && kn_frame_cap_take(&self->cap, now)))
            return true;

        double until_due = visible ? fmax(kn_frame_cap_wait(&self->cap, now), self->wake_time - now) : INFINITY;
        double wait = fmin(until_due, self->deadline - now);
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

static kn_status play(player *self, kn_source *source, double duration) {
    fit_cap_to_display(self);
    kn_frame frame = {0};
    for (bool first = true; await_frame(self); first = false) {
        kn_frame_desc input = {timestamp_now(), fmax(self->cap.interval, frame.idle_time), self->events,
                               self->event_count};
        if (first && duration > 0)
            self->deadline = input.timestamp + duration;
        kn_status status = source->next_frame(source, kn_display_viewport(&self->display), input, &frame);
        self->wake_time = input.timestamp + frame.idle_time;
        if (self->is_adaptive)
            adapt_rate(self, timestamp_now() - input.timestamp);
        if (status == KN_OK)
            status = kn_display_show(&self->display, &frame);
        if (status != KN_OK || frame.last)
            return status;
    }
    return KN_OK;
}

kn_status kn_play_in_window(kn_source *source, kn_viewport viewport, const kn_options *options) {
    player self = {.max_fps = source->max_fps > 0 ? source->max_fps : INFINITY,
                   .deadline = INFINITY,
                   .is_adaptive = source->adaptive_fps};
    if (options->fps.numerator)
        self.max_fps = (double)options->fps.numerator / options->fps.denominator;
    self.adaptive.max_fps = self.max_fps;
    kn_status status = kn_display_open(&self.display, source->title, viewport, options->fullscreen);
    if (status == KN_OK)
        status = play(&self, source, options->duration);
    kn_display_close(&self.display);
    return status;
}
