// A source whose live events are written to an input file.
#ifndef KN_APP_RECORDER_H
#define KN_APP_RECORDER_H

#include "app/replay.h"

// The inner source plays a replay of the lines as they are written, so it sees exactly what a later replay will give
// it: frames at a fixed rate, in a viewport that stays the same.
typedef struct kn_recorder {
    kn_source source;
    kn_replay replay;
    kn_input_file file; // the settings, and the events that no frame has had yet
    kn_viewport viewport;
    const char *path;
    FILE *stream; // NULL until the first frame
} kn_recorder;

// Takes the path and the rate from the options. The file is replaced at the first frame, and is a whole recording after
// each, so that one which ends in a crash replays too. The recorder must not move.
void kn_recorder_open(kn_recorder *recorder, kn_source *inner, const kn_options *options);

// Writes the end. A zeroed one is fine.
kn_status kn_recorder_close(kn_recorder *recorder);

#endif
