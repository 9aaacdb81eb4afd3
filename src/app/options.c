#include "app/options.h"

#include "base/fail.h"
#include "base/scanner.h"

#include <kineo/canvas.h>
#include <kineo/css_color.h>

#include <getopt.h>
#include <math.h>
#include <string.h>

#define LEAST_FPS 0.001
#define MOST_FPS 1000
#define DECIMAL_FPS_UNIT 1000000 // the denominator of a rate that is given with a decimal point
#define MOST_WHOLE 2e9           // fits an int

#define QUOTE(text) #text
#define TEXT(macro) QUOTE(macro)

// ---- Values ----

// Reads a number from `least` to `most` that ends at one of `separators`, or with the text if that is NULL.
// Returns what follows, or NULL if there is no such number.
static const char *read_number(const char *text, const char *separators, double least, double most, double *value) {
    kn_scanner s = kn_plain_scanner(text);
    if (!kn_scan_decimal(&s, value) || *value < least || *value > most)
        return NULL;
    if (!separators)
        return kn_scan_end(&s) ? s.at : NULL;
    return !kn_scan_end(&s) && strchr(separators, *s.at) ? s.at + 1 : NULL;
}

static const char *read_whole(const char *text, const char *separators, int least, double most, int *value) {
    double number = 0;
    const char *rest = read_number(text, separators, least, most, &number);
    if (!rest || number != floor(number))
        return NULL;
    *value = (int)number;
    return rest;
}

static bool read_pair(const char *text, const char *separators, int least, double most, int *first, int *second) {
    const char *rest = read_whole(text, separators, least, most, first);
    return rest && read_whole(rest, NULL, least, most, second);
}

static bool set_fps(kn_options *options, const char *text) {
    kn_rate *rate = &options->fps;
    double fps = 0;
    if (read_number(text, NULL, LEAST_FPS, MOST_FPS, &fps)) {
        rate->denominator = fps == floor(fps) ? 1 : DECIMAL_FPS_UNIT;
        rate->numerator = (int)round(fps * rate->denominator);
        return true;
    }
    if (!read_pair(text, "/", 1, MOST_WHOLE, &rate->numerator, &rate->denominator))
        return false;
    fps = (double)rate->numerator / rate->denominator;
    return fps >= LEAST_FPS && fps <= MOST_FPS;
}

static bool set_duration(kn_options *options, const char *text) {
    return read_number(text, NULL, 0, MOST_WHOLE, &options->duration) && options->duration > 0;
}

static bool set_frames(kn_options *options, const char *text) {
    return read_pair(text, ":", 0, MOST_WHOLE, &options->first_frame, &options->end_frame) &&
           options->first_frame < options->end_frame;
}

static bool set_size(kn_options *options, const char *text) {
    return read_pair(text, "xX", 1, KN_MAX_CANVAS_SIZE, &options->width, &options->height);
}

static bool set_scale(kn_options *options, const char *text) {
    return read_number(text, NULL, 0, KN_MAX_CANVAS_SIZE, &options->scale) && options->scale > 0;
}

static bool set_threads(kn_options *options, const char *text) {
    return read_whole(text, NULL, 1, KN_MAX_THREADS, &options->threads);
}

// Digit by digit, since a double cannot hold every seed.
static bool set_seed(kn_options *options, const char *text) {
    kn_scanner s = kn_plain_scanner(text);
    options->has_seed = kn_is_digit(*s.at);
    for (options->seed = 0; kn_is_digit(*s.at); s.at++)
        if (__builtin_mul_overflow(options->seed, 10, &options->seed) ||
            __builtin_add_overflow(options->seed, *s.at - '0', &options->seed))
            return false;
    kn_scanner_move(&s, s.at);
    return options->has_seed && kn_scan_end(&s);
}

static bool append(const char *list[KN_MAX_REPEATS], int *count, const char *text) {
    if (!*text || *count == KN_MAX_REPEATS)
        return false;
    list[(*count)++] = text;
    return true;
}

static bool add_font(kn_options *options, const char *text) {
    return append(options->fonts, &options->font_count, text);
}

static bool add_script(kn_options *options, const char *text) {
    return append(options->scripts, &options->script_count, text);
}

static bool add_map(kn_options *options, const char *text) {
    return *text != '=' && strchr(text, '=') && append(options->maps, &options->map_count, text);
}

static bool set_tick(kn_options *options, const char *text) {
    return read_number(text, NULL, 1, MOST_FPS, &options->tick);
}

static bool set_time_limit(kn_options *options, const char *text) {
    return read_number(text, NULL, 0, MOST_WHOLE, &options->time_limit) && options->time_limit > 0;
}

static bool set_background(kn_options *options, const char *text) {
    kn_css_color css = {0};
    options->has_background = kn_css_color_parse(text, &css) == KN_OK;
    options->background = css.color;
    return options->has_background;
}

static bool set_motion_blur(kn_options *options, const char *text) {
    return read_whole(text, NULL, 1, KN_MAX_MOTION_BLUR, &options->motion_blur);
}

static bool set_quality(kn_options *options, const char *text) {
    return read_whole(text, NULL, 1, 100, &options->quality);
}

// ---- The options ----

// `set` reads an option's value. Without it the option sets what is at the offset `field` in kn_options: a string if it
// has a value, and otherwise a bool.
typedef struct option_row {
    const char *name, *value, *help;
    char letter;
    bool (*set)(kn_options *options, const char *text); // false for a bad value
    const char *expects;                                // completes "--name needs ..."
    size_t field;
} option_row;

#define FILE_NAME(name) .expects = "a file name", .field = offsetof(kn_options, name)

static const option_row rows[] = {
    {"output", "FILE", "render to a file, with no window", 'o', FILE_NAME(output)},
    {"fps", "N", "frames a second, such as 25 or 30000/1001 (60; in a window, the display's)", .set = set_fps,
     .expects = "a number or fraction from " TEXT(LEAST_FPS) " to " TEXT(MOST_FPS)},
    {"duration", "S", "seconds to render (the sketch's duration, or 5) or to play", .set = set_duration,
     .expects = "a number of seconds above 0"},
    {"frames", "A:B", "render frames A up to but not including B", .set = set_frames,
     .expects = "two frame numbers A:B, with A less than B"},
    {"size", "WxH", "the size of the canvas (the sketch's)", .set = set_size,
     .expects = "a size such as 1920x1080, each side from 1 to " TEXT(KN_MAX_CANVAS_SIZE)},
    {"scale", "N", "pixels per unit of drawing (1)", .set = set_scale, .expects = "a number above 0"},
    {"fullscreen", NULL, "play on the whole screen", .field = offsetof(kn_options, fullscreen)},
    {"seed", "N", "the seed of the sketch's random numbers (the sketch's)", .set = set_seed,
     .expects = "a whole number from 0 to 18446744073709551615"},
    {"font", "FILE", "one more font; may be repeated", .set = add_font,
     .expects = "a file name, at most " TEXT(KN_MAX_REPEATS) " times"},
    {"input", "FILE", "replay keys and pointer from a file", FILE_NAME(input)},
    {"record", "FILE", "save a window's input, for --input", FILE_NAME(record)},
    {"background", "COLOR", "what lies under the canvas (transparent)", .set = set_background,
     .expects = "a CSS colour such as white, '#101820' or transparent"},
    {"motion-blur", "N", "render each frame as the mean of N", .set = set_motion_blur,
     .expects = "a whole number from 1 to " TEXT(KN_MAX_MOTION_BLUR)},
    {"quality", "N", "from 1, the smallest file, to 100, the best picture", .set = set_quality,
     .expects = "a whole number from 1 to 100"},
    {"audio", "FILE", "a sound track for a video", FILE_NAME(audio)},
    {"stats", NULL, "show where the time of a frame goes", .field = offsetof(kn_options, stats)},
    {"trace", "FILE", "write each frame's times for Perfetto", FILE_NAME(trace)},
    {"threads", "N", "threads that paint (one per core)", .set = set_threads,
     .expects = "a whole number from 1 to " TEXT(KN_MAX_THREADS)},
    {"full-repaint", NULL, "paint every pixel of every frame", .field = offsetof(kn_options, full_repaint)},
    {"canvas", "SELECTOR", "a page's canvas to show (the largest)", .expects = "a CSS selector",
     .field = offsetof(kn_options, canvas)},
    {"tick", "HZ", "a page's animation frames a second (60, or --fps if higher)", .set = set_tick,
     .expects = "a number from 1 to " TEXT(MOST_FPS)},
    {"map", "URL=FILE", "a local copy of a page's remote file; may be repeated", .set = add_map,
     .expects = "an address, '=' and a file name, at most " TEXT(KN_MAX_REPEATS) " times"},
    {"script", "FILE", "a library to load before a page's scripts; may be repeated", .set = add_script,
     .expects = "a file name, at most " TEXT(KN_MAX_REPEATS) " times"},
    {"time-limit", "S", "real seconds that a page may take over one frame (20)", .set = set_time_limit,
     .expects = "a number of seconds above 0"},
    {"trust", NULL, "run a page with no sandbox", .field = offsetof(kn_options, trust)},
    {"help", NULL, "show this help", 'h', .field = offsetof(kn_options, help)},
    {"version", NULL, "show the version", .field = offsetof(kn_options, version)},
};

enum {
    ROW_COUNT = sizeof rows / sizeof *rows,
    OPERAND = 1,          // getopt's code for a word that is no option
    FIRST_LONG_CODE = 256 // past every letter
};

// What getopt_long returns for a row.
static int code_of(const option_row *row) {
    return row->letter ? row->letter : FIRST_LONG_CODE + (int)(row - rows);
}

static const option_row *row_with_code(int code) {
    for (const option_row *row = rows; row < rows + ROW_COUNT; row++)
        if (code_of(row) == code)
            return row;
    return NULL;
}

static kn_status apply(const option_row *row, kn_options *options, const char *value) {
    void *field = (char *)options + row->field;
    if (!row->value)
        *(bool *)field = true;
    else if (!row->set && *value)
        *(const char **)field = value;
    else if (!row->set || !row->set(options, value))
        return kn_fail(KN_ERROR_ARGUMENT, "%s needs %s, not '%s'", row->name, row->expects, value);
    return KN_OK;
}

kn_status kn_options_set(kn_options *options, const char *name, const char *value) {
    const option_row *row = rows;
    while (strcmp(row->name, name) != 0)
        row++;
    return apply(row, options, value);
}

// Why getopt_long refused `word`.
static kn_status fail_on(const char *word) {
    const option_row *row = row_with_code(optopt);
    if (row && row->value)
        return kn_fail(KN_ERROR_ARGUMENT, "%s needs %s", word, row->expects);
    if (row)
        return kn_fail(KN_ERROR_ARGUMENT, "--%s takes no value", row->name);
    if (optopt)
        return kn_fail(KN_ERROR_ARGUMENT, "unknown option '-%c'", optopt);
    return kn_fail(KN_ERROR_ARGUMENT, "unknown option '%s'", word);
}

kn_status kn_options_parse(kn_options *options, int argc, char **argv) {
    *options = (kn_options){0};
    if (argc < 1)
        return KN_OK;

    // The dash has operands returned in place, so that those after "--" are left over; the colon silences getopt.
    char letters[sizeof "-:" + 2 * (size_t)ROW_COUNT] = "-:";
    struct option names[ROW_COUNT + 1] = {0};
    char *letter = letters + strlen(letters);
    for (const option_row *row = rows; row < rows + ROW_COUNT; row++) {
        names[row - rows] =
            (struct option){row->name, row->value ? required_argument : no_argument, NULL, code_of(row)};
        if (row->letter)
            *letter++ = row->letter;
        if (row->letter && row->value)
            *letter++ = ':';
    }

    optind = 0; // forget any earlier scan
    for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;) {
        const option_row *row = row_with_code(code);
        if (code == OPERAND && options->operand_count == KN_MAX_OPERANDS)
            return kn_fail(KN_ERROR_LIMIT, "more than %d files are named", KN_MAX_OPERANDS);
        if (code == OPERAND)
            options->operands[options->operand_count++] = optarg;
        else if (!row)
            return fail_on(argv[optind - 1]);
        else if (apply(row, options, optarg) != KN_OK)
            return kn_fail(KN_ERROR_ARGUMENT, "--%s", kn_last_error());
    }
    options->trailing = argv + optind;
    options->trailing_count = argc - optind;
    return KN_OK;
}

void kn_options_describe(FILE *stream) {
    for (const option_row *row = rows; row < rows + ROW_COUNT; row++) {
        char letter[] = {'-', row->letter, ',', '\0'};
        char name[32];
        (void)snprintf(name, sizeof name, "--%s %s", row->name, row->value ? row->value : "");
        (void)fprintf(stream, "  %3s %-20s%s\n", row->letter ? letter : "", name, row->help);
    }
}
