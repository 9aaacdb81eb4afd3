// A source whose events come from an input file, and not from the host.
#ifndef KN_APP_REPLAY_H
#define KN_APP_REPLAY_H

#include "app/input_file.h"
#include "app/source.h"

#include <kineo/frame_rate.h>

typedef struct kn_replay_desc {
    const kn_input_file *file;
    // If set, the inner source's frames come at this rate, whatever the host's, which then shows the latest of them.
    // So a sketch goes through the very frames that it went through when it was recorded.
    kn_rate rate;
    bool ends; // at the file's end
} kn_replay_desc;

typedef struct kn_replay {
    kn_source_filter filter;
    kn_replay_desc desc;
    kn_clock clock;    // follows the host's frames
    kn_stepper ticker; // cuts that time into the inner source's, if they have a rate
    int64_t ticks;     // how many of those there have been
    size_t next_event;
    kn_frame latest;
    bool damage_lost; // in a frame that was painted but not seen
    kn_irect whole;
} kn_replay;

void kn_replay_open(kn_replay *replay, kn_source *inner, kn_replay_desc desc);

#endif
