// The web host. The page calls for each frame and passes on what the visitor does; only what changed goes back.
// A module plays one sketch, so its state is global.
#include "host/web/browser.h"

#include "app/sketch.h"
#include "app/sketch_source.h"
#include "base/fail.h"
#include "base/memory.h"

#include <kineo/frame_rate.h>

#include <math.h>
#include <string.h>

static struct {
    kn_options options;
    kn_sketch_source sketch;
    kn_frame frame; // the latest
    kn_frame_cap cap;
    kn_adaptive_rate rate;
    KN_ARRAY(kn_event) events;
    KN_ARRAY(uint8_t) straight; // the canvas with straight alpha, which is all that a browser takes
    kn_allocator allocator;
} player;

// Starts to play, with those of the command's options that concern the sketch. A zero rate was not given.
KN_FOR_PAGE void kn_web_open(double fps, bool full_repaint, bool has_seed, uint32_t seed_high, uint32_t seed_low) {
    player.allocator = kn_allocator_or_default(NULL);
    player.options =
        (kn_options){.full_repaint = full_repaint, .has_seed = has_seed, .seed = (uint64_t)seed_high << 32 | seed_low};
    if (kn_sketch_source_open(&player.sketch, kn_main(), &player.options) != KN_OK) {
        kn_browser_report(kn_last_error());
        return;
    }
    const kn_source *source = &player.sketch.source;
    player.rate.max_fps = fps > 0 ? fps : source->max_fps > 0 ? source->max_fps : INFINITY;
    kn_browser_play(source->title, source->width, source->height);
}

// Stops the sketch, if it still runs.
KN_FOR_PAGE void kn_web_close(void) {
    kn_sketch_source_close(&player.sketch);
}

// ---- Events ----

static void add_event(kn_event event) {
    if (KN_RESERVE(&player.allocator, &player.events, 1))
        player.events.items[player.events.count++] = event;
    kn_browser_wake();
}

KN_FOR_PAGE void kn_web_key(const char *code, bool is_down, bool repeat) {
    kn_key key = KN_KEY_UNIDENTIFIED;
    for (int usage = 0; usage <= UINT8_MAX && !key; usage++)
        key = strcmp(code, kn_key_code((kn_key)usage)) == 0 ? kn_key_from_usage(usage) : key;
    add_event((kn_event){is_down ? KN_EVENT_KEY_DOWN : KN_EVENT_KEY_UP, .key = key, .repeat = repeat});
}

KN_FOR_PAGE void kn_web_button(float x, float y, kn_button button, bool is_down) {
    add_event((kn_event){is_down ? KN_EVENT_POINTER_DOWN : KN_EVENT_POINTER_UP, .position = {x, y}, .button = button});
}

KN_FOR_PAGE void kn_web_move(float x, float y) {
    add_event((kn_event){KN_EVENT_POINTER_MOVE, .position = {x, y}});
}

// A finger that has neither moved nor landed has lifted.
KN_FOR_PAGE void kn_web_touch(float x, float y, int finger, bool has_moved, bool has_landed) {
    kn_event_type type = has_moved ? KN_EVENT_TOUCH_MOVE : has_landed ? KN_EVENT_TOUCH_DOWN : KN_EVENT_TOUCH_UP;
    add_event((kn_event){type, .position = {x, y}, .touch = finger});
}

KN_FOR_PAGE void kn_web_wheel(float x, float y, float across, float down) {
    add_event((kn_event){KN_EVENT_WHEEL, .position = {x, y}, .scroll = {across, down}});
}

KN_FOR_PAGE void kn_web_focus(bool is_gained) {
    add_event((kn_event){.type = is_gained ? KN_EVENT_FOCUS : KN_EVENT_BLUR});
}

// ---- Frames ----

static kn_status show(const kn_frame *frame) {
    kn_pixels pixels = frame->pixels;
    ptrdiff_t stride = (ptrdiff_t)pixels.width * 4;
    size_t size = (size_t)stride * pixels.height;
    if (size > player.straight.capacity && !kn_array_grow(&player.allocator, &player.straight, size, 1))
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a frame of %dx%d", pixels.width, pixels.height);
    uint8_t *rgba = player.straight.items;
    for (int i = 0; i < frame->damage.count; i++) {
        kn_irect rect = frame->damage.rects[i];
        kn_pixels_read(pixels, rect, rgba + rect.y * stride + (ptrdiff_t)rect.x * 4, stride);
        kn_browser_show(rgba, pixels.width, pixels.height, rect.x, rect.y, rect.width, rect.height);
    }
    return KN_OK;
}

// Makes and shows a frame of this size, in units of drawing, if one is due. Returns how many seconds the page may wait
// for input before its next call, or -1 once the sketch has ended.
KN_FOR_PAGE double kn_web_frame(double timestamp, int width, int height, double density) {
    kn_source *source = &player.sketch.source;
    player.cap.interval = 1 / (source->adaptive_fps ? kn_adaptive_rate_fps(&player.rate) : player.rate.max_fps);
    if (!kn_frame_cap_take(&player.cap, timestamp))
        return 0;
    kn_viewport viewport = {kn_length_in_pixels(width, density), kn_length_in_pixels(height, density), density};
    kn_frame *frame = &player.frame;
    kn_frame_desc input = {.timestamp = timestamp,
                           .wait = fmax(player.cap.interval, frame->idle_time),
                           .events = player.events.items,
                           .event_count = (int)player.events.count};
    double start = kn_seconds_now();
    kn_status status = source->next_frame(source, viewport, input, frame);
    player.events.count = 0;
    if (status == KN_OK)
        status = show(frame);
    kn_adaptive_rate_note(&player.rate, kn_seconds_now() - start);
    if (status == KN_OK && !frame->last)
        return frame->idle_time;
    if (status != KN_OK)
        kn_browser_report(kn_last_error());
    kn_web_close();
    return -1;
}
