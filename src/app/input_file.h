// The text of --input and --record: settings, then a line for each event. docs/input-files.md describes it.
#ifndef KN_APP_INPUT_FILE_H
#define KN_APP_INPUT_FILE_H

#include "app/options.h"
#include "base/memory.h"

#include <kineo/event.h>

#define KN_INPUT_FILE_VERSION 1
#define KN_INPUT_LINE_SIZE 256 // room for any line but its comment

// What a file says. Zeroed, it says nothing.
typedef struct kn_input_file {
    kn_options settings;       // seed, size, scale and fps
    KN_ARRAY(kn_event) events; // in the order of their timestamps, which are seconds from the first frame
    bool has_end;
    double end; // the time of the last frame
} kn_input_file;

// Reads a file. A failure names the line. Free it afterwards even so.
kn_status kn_input_file_load(kn_input_file *file, const char *path);

// Adds what one line says, with any events after those that there are.
kn_status kn_input_file_add_line(kn_input_file *file, const char *line);

void kn_input_file_free(kn_input_file *file);

// The functions below write what those above read. The stream's error flag tells of failure.

// The version, and the seed, size, scale and fps of these options.
void kn_input_file_write_settings(FILE *stream, const kn_options *settings);

// The line for an event, with no line break. False if files have none for its type.
bool kn_input_file_format_event(const kn_event *event, char line[KN_INPUT_LINE_SIZE]);

void kn_input_file_write_end(FILE *stream, double time);

#endif
