// The functions of Filter Effects 1, with the matrices that it gives for them.
#include "canvas/filter.h"

#include "base/fail.h"
#include "math/css_color.h"
#include "math/geometry.h"

#include <kineo/elementary.h>

// The size of a canvas's first font, which the standard falls back on where no element has one.
#define EM 10

// Keeps a matrix's sums finite. Far smaller amounts already turn every channel to 0 or 1.
#define LARGEST_AMOUNT 1e9

typedef double weights[3][3];

static const weights identity = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
static const weights luminance = {{0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}};

// Goes from leaving colours alone, at 0, to `full`, at 1.
static kn_color_matrix toward(const weights full, double amount) {
    kn_color_matrix matrix = {.opacity = 1};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            matrix.rows[row][column] = (float)(identity[row][column] * (1 - amount) + full[row][column] * amount);
    }
    return matrix;
}

// The same straight line for each channel.
static kn_color_matrix linear(double slope, double intercept) {
    float a = (float)slope, b = (float)intercept;
    return (kn_color_matrix){.rows = {{a, 0, 0, b}, {0, a, 0, b}, {0, 0, a, b}}, .opacity = 1};
}

static kn_color_matrix brightness(double amount) {
    return linear(amount, 0);
}

static kn_color_matrix contrast(double amount) {
    return linear(amount, (1 - amount) / 2);
}

static kn_color_matrix invert(double amount) {
    return linear(1 - 2 * amount, amount);
}

static kn_color_matrix opacity(double amount) {
    kn_color_matrix matrix = linear(1, 0);
    matrix.opacity = (float)amount;
    return matrix;
}

static kn_color_matrix grayscale(double amount) {
    static const weights full = {{0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}};
    return toward(full, amount);
}

static kn_color_matrix sepia(double amount) {
    static const weights full = {{0.393, 0.769, 0.189}, {0.349, 0.686, 0.168}, {0.272, 0.534, 0.131}};
    return toward(full, amount);
}

static kn_color_matrix saturate(double amount) {
    return toward(luminance, 1 - amount);
}

static kn_color_matrix hue_rotate(double degrees) {
    static const weights quarter_turn = {{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}};
    kn_sin_cos turn = kn_sincos(degrees * (KN_PI / 180));
    kn_color_matrix matrix = saturate(turn.cos);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            matrix.rows[row][column] += (float)(turn.sin * quarter_turn[row][column]);
    }
    return matrix;
}

// The functions that take a number or a percentage.
static const struct {
    const char *name;
    kn_color_matrix (*matrix)(double amount);
    double most;
} adjustments[] = {
    {"brightness", brightness, LARGEST_AMOUNT},
    {"contrast", contrast, LARGEST_AMOUNT},
    {"saturate", saturate, LARGEST_AMOUNT},
    {"grayscale", grayscale, 1},
    {"invert", invert, 1},
    {"opacity", opacity, 1},
    {"sepia", sepia, 1},
};

static bool scan_drop_shadow(kn_scanner *s, kn_filter_step *step) {
    kn_css_color color = {.color = kn_rgb(0)};
    bool has_color = kn_scan_color(s, &color);
    if (!kn_scan_length(s, EM, &step->offset.x) || !kn_scan_length(s, EM, &step->offset.y))
        return false;
    kn_scan_length(s, EM, &step->deviation);
    if (!has_color)
        kn_scan_color(s, &color);
    step->color = color.color;
    return step->deviation >= 0;
}

// A function up to its ")". An argument that may be left out is not checked: what is wrong stays before the ")".
static bool scan_function(kn_scanner *s, kn_filter_step *step) {
    kn_word name;
    if (!kn_scan_word(s, &name) || !name.is_function)
        return false;
    if (strcmp(name.text, "blur") == 0) {
        *step = (kn_filter_step){.kind = KN_FILTER_BLUR};
        kn_scan_length(s, EM, &step->deviation);
        return step->deviation >= 0;
    }
    if (strcmp(name.text, "drop-shadow") == 0) {
        *step = (kn_filter_step){.kind = KN_FILTER_DROP_SHADOW};
        return scan_drop_shadow(s, step);
    }
    if (strcmp(name.text, "hue-rotate") == 0) {
        double degrees = 0;
        kn_scan_angle(s, &degrees);
        *step = (kn_filter_step){.kind = KN_FILTER_MATRIX, .matrix = hue_rotate(degrees)};
        return true;
    }
    for (size_t i = 0; i < sizeof adjustments / sizeof *adjustments; i++) {
        if (strcmp(name.text, adjustments[i].name) != 0)
            continue;
        double amount = 1;
        if (!kn_scan_number(s, &amount))
            kn_scan_percentage(s, &amount);
        kn_color_matrix matrix = adjustments[i].matrix(kn_clamp(amount, 0, adjustments[i].most));
        *step = (kn_filter_step){.kind = KN_FILTER_MATRIX, .matrix = matrix};
        return amount >= 0;
    }
    return false;
}

kn_status kn_filter_parse(const char *css, kn_filter *filter) {
    if (!css)
        return kn_fail(KN_ERROR_ARGUMENT, "a CSS filter cannot be NULL");
    kn_scanner s = kn_css_scanner(css), ahead = s;
    if (kn_scan_keyword(&ahead, "none") && kn_scan_end(&ahead)) {
        filter->count = 0;
        return KN_OK;
    }
    kn_filter_step steps[KN_MAX_FILTER_STEPS]; // apart from the caller's, which a failure leaves alone
    int count = 0;
    do {
        const char *start = s.at;
        if (count == KN_MAX_FILTER_STEPS)
            return kn_fail(KN_ERROR_LIMIT, "a filter may have at most %d functions", KN_MAX_FILTER_STEPS);
        if (kn_scan_function(&s, "url"))
            return kn_fail(KN_ERROR_UNSUPPORTED, "a filter cannot refer to SVG with url()");
        if (!scan_function(&s, &steps[count++]) || !kn_scan_close(&s))
            return kn_fail(KN_ERROR_ARGUMENT, "'%.200s' is not a CSS filter", start);
    } while (!kn_scan_end(&s));
    filter->count = count;
    memcpy(filter->steps, steps, (size_t)count * sizeof *steps);
    return KN_OK;
}
