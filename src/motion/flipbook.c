#include <kineo/flipbook.h>

#include "motion/ticks.h"

// How often the picture has changed by a time, had the clip no end.
static int64_t flips_by(kn_flipbook clip, double time) {
    return kn_ticks_round(kn_max(floor((time + KN_TIME_EPSILON) * kn_max(clip.fps, 0)), 0));
}

static int frame_after(kn_flipbook clip, int64_t flips) {
    int64_t last = clip.count - 1LL;
    if (last < 1)
        return clip.first;
    if (clip.mode == KN_FLIPBOOK_ONCE)
        return (int)(clip.first + (flips < last ? flips : last));
    int64_t phase = flips % (clip.mode == KN_FLIPBOOK_PING_PONG ? 2 * last : clip.count);
    return (int)(clip.first + (phase <= last ? phase : 2 * last - phase));
}

int kn_flipbook_frame(kn_flipbook clip, double time) {
    return frame_after(clip, flips_by(clip, time));
}

bool kn_flipbook_is_over(kn_flipbook clip, double time) {
    return clip.mode == KN_FLIPBOOK_ONCE && flips_by(clip, time) >= clip.count;
}

void kn_flipbook_events(kn_flipbook clip, double time, double dt, void (*on_frame)(int frame, void *user), void *user) {
    if (!(dt > 0 && time > 0 && time <= KN_MAX_SECONDS))
        return;
    int64_t first = time - dt < KN_TIME_EPSILON ? 0 : flips_by(clip, time - dt) + 1, last = flips_by(clip, time);
    for (int64_t flips = first; flips <= last && (clip.mode != KN_FLIPBOOK_ONCE || flips < clip.count); flips++)
        on_frame(frame_after(clip, flips), user);
}

kn_irect kn_sheet_cell(int frame, int columns, int cell_width, int cell_height) {
    columns = columns > 0 ? columns : 1;
    return (kn_irect){frame % columns * cell_width, frame / columns * cell_height, cell_width, cell_height};
}
