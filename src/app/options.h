// The command line, as kn_run and the `kineo` command both read it.
#ifndef KN_APP_OPTIONS_H
#define KN_APP_OPTIONS_H

#include <kineo/color.h>
#include <kineo/status.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define KN_MAX_OPERANDS 1024
#define KN_MAX_REPEATS 256     // of an option that may be repeated
#define KN_MAX_MOTION_BLUR 256 // sub-frames
#define KN_DEFAULT_FPS 60

// Frames a second as a fraction, since 30000/1001 has no exact double.
typedef struct kn_rate {
    int numerator, denominator;
} kn_rate;

// Seconds from frame 0 to frame `number`.
static inline double kn_frame_time(kn_rate fps, int64_t number) {
    return (double)number * fps.denominator / fps.numerator;
}

// A field is zero when its option was not given. The strings are those of argv.
typedef struct kn_options {
    const char *output;
    kn_rate fps;
    double duration;
    int first_frame, end_frame; // up to but not including the second
    int width, height;
    double scale;
    bool has_seed, has_background;
    uint64_t seed;
    kn_color background;
    const char *input, *record, *audio, *trace;
    const char *fonts[KN_MAX_REPEATS];
    int font_count;
    int motion_blur, quality, threads;
    bool fullscreen, full_repaint, stats, help, version;

    // For pages alone.
    const char *canvas, *scripts[KN_MAX_REPEATS], *maps[KN_MAX_REPEATS]; // each map has an '='
    int script_count, map_count;
    double tick, time_limit;
    bool trust;

    const char *operands[KN_MAX_OPERANDS]; // the words that are not options
    int operand_count;
    char **trailing; // the words after "--"
    int trailing_count;
} kn_options;

// Reads argv[1] onward. Any failure is a usage error. Not for two threads at once, as it calls getopt_long.
kn_status kn_options_parse(kn_options *options, int argc, char **argv);

// Sets the option with this long name, which must be one that has a value. A failure calls it by the bare name.
kn_status kn_options_set(kn_options *options, const char *name, const char *value);

// Lists the options for --help.
void kn_options_describe(FILE *stream);

#endif
