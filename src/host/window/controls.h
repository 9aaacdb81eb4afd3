// The keys with which an animator pauses a window, steps it, saves a still and sees statistics.
#ifndef KN_HOST_WINDOW_CONTROLS_H
#define KN_HOST_WINDOW_CONTROLS_H

#include "app/source.h"

typedef struct kn_controls {
    bool is_paused, shows_stats;
    int steps;        // frames that were asked for while paused, and have not run
    bool wants_still; // and none has been saved yet
    char notice[128]; // what became of the latest still
    double notice_end;
} kn_controls;

// True if the event was for the controls, and so is not for the source.
bool kn_controls_take(kn_controls *controls, const kn_event *event);

// If a still is wanted, saves the frame in the current folder, under a name that no file has.
void kn_controls_save_still(kn_controls *controls, const kn_frame *frame, double now);

// What to tell the animator now, or NULL.
const char *kn_controls_notice(const kn_controls *controls, double now);

#endif
