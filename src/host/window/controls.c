#include "host/window/controls.h"

#include <kineo/image_file.h>

#include <stdio.h>
#include <sys/stat.h>

#define NOTICE_SECONDS 2

// Function keys, which few sketches want. The first two are those of a browser's debugger.
#define PAUSE_KEY KN_KEY_F8
#define STEP_KEY KN_KEY_F10
#define STILL_KEY KN_KEY_F12
#define STATS_KEY KN_KEY_F3

bool kn_controls_take(kn_controls *controls, const kn_event *event) {
    bool is_down = event->type == KN_EVENT_KEY_DOWN, is_press = is_down && !event->repeat;
    switch (event->key) {
    case PAUSE_KEY:
        controls->is_paused ^= is_press;
        return true;
    case STEP_KEY:
        controls->steps += is_down && controls->is_paused;
        controls->is_paused |= is_down;
        return true;
    case STILL_KEY:
        controls->wants_still |= is_press;
        return true;
    case STATS_KEY:
        controls->shows_stats ^= is_press;
        return true;
    default:
        return false;
    }
}

void kn_controls_save_still(kn_controls *controls, const kn_frame *frame, double now) {
    if (!controls->wants_still)
        return;
    controls->wants_still = false;
    char name[32];
    int number = 0;
    do
        (void)snprintf(name, sizeof name, "still-%03d.png", ++number);
    while (lstat(name, &(struct stat){0}) == 0);
    if (kn_save_png(frame->pixels, name) == KN_OK)
        (void)snprintf(controls->notice, sizeof controls->notice, "saved %s", name);
    else
        (void)snprintf(controls->notice, sizeof controls->notice, "%s", kn_last_error());
    (void)fprintf(stderr, "%s\n", controls->notice);
    controls->notice_end = now + NOTICE_SECONDS;
}

const char *kn_controls_notice(const kn_controls *controls, double now) {
    if (now < controls->notice_end)
        return controls->notice;
    return controls->is_paused ? "paused: F8 plays, F10 steps" : NULL;
}
