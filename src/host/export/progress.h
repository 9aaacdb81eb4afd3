// A line on the terminal that tells how far a render has come.
#ifndef KN_HOST_EXPORT_PROGRESS_H
#define KN_HOST_EXPORT_PROGRESS_H

#include <stdbool.h>

typedef struct kn_progress {
    int first_frame, end_frame; // of those that are wanted
    bool is_shown;              // standard error is a terminal
    double first_time;          // when the first wanted frame was begun
    double due;                 // when the line is next written
} kn_progress;

kn_progress kn_progress_make(int first_frame, int end_frame);

// Call it before each frame. The time left comes from the wanted frames alone, as those before cost far less.
void kn_progress_show(kn_progress *progress, int number);

// For while the encoder completes the file.
void kn_progress_show_finishing(const kn_progress *progress);

void kn_progress_erase(const kn_progress *progress);

#endif
