#include "app/replay.h"

#include <limits.h>
#include <math.h>

static void start_over(kn_replay *self) {
    self->clock = kn_clock_make((kn_clock_desc){0});
    self->ticker = (kn_stepper){.interval = self->desc.rate.numerator ? kn_frame_time(self->desc.rate, 1) : 0};
    self->ticks = 0;
    self->next_event = 0;
}

// Runs a frame of the inner source, with the events that are due by its time.
static kn_status tick(kn_replay *self, kn_viewport viewport, kn_frame_desc input) {
    const kn_input_file *file = self->desc.file;
    input.events = file->events.count ? &file->events.items[self->next_event] : NULL;
    for (; self->next_event < file->events.count && input.event_count < INT_MAX;
         self->next_event++, input.event_count++)
        if (file->events.items[self->next_event].timestamp > input.timestamp + KN_TIME_EPSILON)
            break;
    self->ticks++;
    return self->filter.inner->next_frame(self->filter.inner, viewport, input, &self->latest);
}

// Runs the frames at the fixed rate that the host's clock has reached, or all that are left.
static kn_status tick_at_rate(kn_replay *self, kn_viewport viewport, kn_frame_desc input, bool is_ending) {
    double interval = self->ticker.interval;
    int64_t count = self->ticks ? kn_stepper_advance(&self->ticker, self->clock.delta) : 1;
    if (is_ending)
        count = (int64_t)floor((self->desc.file->end + KN_TIME_EPSILON) / interval) + 1 - self->ticks;
    // The host's next frame may be seen, and have nothing newer than this to show.
    bool needed_later = kn_stepper_advance(&(kn_stepper){interval, self->ticker.remainder}, input.wait) == 0 ||
                        (self->desc.ends && kn_frame_time(self->desc.rate, self->ticks + count) > self->desc.file->end);
    bool is_painted = !input.unseen || is_ending || needed_later;
    self->damage_lost |= is_painted && input.unseen;

    self->latest.damage.count = 0;
    kn_status status = KN_OK;
    for (int64_t left = count; left > 0 && status == KN_OK && !self->latest.last; left--) {
        kn_frame_desc next = {kn_frame_time(self->desc.rate, self->ticks), interval, .unseen = left > 1 || !is_painted};
        status = tick(self, viewport, next);
    }
    return status;
}

static kn_status next_frame(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame) {
    kn_replay *self = (kn_replay *)source;
    kn_status status = kn_clock_tick(&self->clock, input.timestamp, input.wait);
    if (status != KN_OK)
        return status;
    // The last frame is the one nearest before the end, and shows the end.
    bool is_ending = self->desc.ends && self->clock.time + input.wait > self->desc.file->end + KN_TIME_EPSILON;
    self->latest.last = false;
    if (self->desc.rate.numerator)
        status = tick_at_rate(self, viewport, input, is_ending);
    else if (is_ending && self->ticks)
        status = tick(self, viewport, (kn_frame_desc){self->desc.file->end, 2 * input.wait, .unseen = false});
    else
        status =
            tick(self, viewport, (kn_frame_desc){self->clock.time, input.wait, .unseen = input.unseen && !is_ending});

    *frame = self->latest;
    frame->idle_time = 0; // the host cannot know when the next event comes
    frame->last |= is_ending;
    if (self->damage_lost && (!input.unseen || frame->last)) {
        self->whole = (kn_irect){0, 0, frame->pixels.width, frame->pixels.height};
        frame->damage = (kn_damage){KN_OK, 1, &self->whole};
        self->damage_lost = false;
    }
    return status;
}

static kn_revision revise(kn_source *source) {
    kn_revision revision = kn_revise_inner(source);
    if (revision.restarted)
        start_over((kn_replay *)source);
    return revision;
}

void kn_replay_open(kn_replay *replay, kn_source *inner, kn_replay_desc desc) {
    *replay = (kn_replay){kn_filter_source(inner, next_frame), .desc = desc};
    replay->filter.source.revise = inner->revise ? revise : NULL;
    if (desc.ends) // just enough for a frame at the end to count
        replay->filter.source.duration = desc.file->end + 2 * KN_TIME_EPSILON;
    start_over(replay);
}
