// The command line, as kn_run and the `kineo` command both read it.
#ifndef KN_APP_OPTIONS_H
#define KN_APP_OPTIONS_H

#include <kineo/status.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define KN_MAX_OPERANDS 1024
#define KN_MAX_FONT_OPTIONS 256

// Frames a second as a fraction, since 30000/1001 has no exact double.
typedef struct kn_rate {
    int numerator, denominator;
} kn_rate;

// A field is zero when its option was not given. The strings are those of argv.
typedef struct kn_options {
    const char *output;
    kn_rate fps;
    double duration;
    int first_frame, end_frame; // up to but not including the second
    int width, height;
    double scale;
    int threads;
    uint64_t seed;
    bool has_seed;
    const char *fonts[KN_MAX_FONT_OPTIONS];
    int font_count;
    bool fullscreen, full_repaint, help, version;

    const char *operands[KN_MAX_OPERANDS]; // the words that are not options
    int operand_count;
    char **trailing; // the words after "--"
    int trailing_count;
} kn_options;

// Reads argv[1] onward. Any failure is a usage error. Not for two threads at once, as it calls getopt_long.
kn_status kn_options_parse(kn_options *options, int argc, char **argv);

// Lists the options for --help.
void kn_options_describe(FILE *stream);

#endif
