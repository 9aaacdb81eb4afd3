// The paints, pens, fonts and effects of random animations.
#include "support/actor.h"

#include <stdio.h>

#define MAX_STOPS 24

kn_image *choose_image(actor *a) {
    return a->stage->images[pick(a, STAGE_IMAGES)];
}

static kn_gradient choose_gradient(actor *a) {
    kn_point start = vary_point(a, 20);
    kn_point end = vary_point(a, 60);
    double start_radius = fmax(vary(a, -20, 20), 0);
    double end_radius = vary(a, 0, 120);
    const kn_gradient kinds[] = {kn_linear_gradient(start.x, start.y, end.x, end.y),
                                 kn_radial_gradient(start.x, start.y, start_radius, end.x, end.y, end_radius),
                                 kn_conic_gradient(end.x / 9, start.x, start.y)};
    return kinds[pick(a, COUNT(kinds))];
}

static int choose_stops(actor *a, kn_stop stops[MAX_STOPS]) {
    int count = 1 + random_below(&a->random, random_chance(&a->random, 0.2) ? MAX_STOPS : 4);
    bool is_opaque = pick(a, 2);
    for (int i = 0; i < count; i++) {
        stops[i].offset = (float)fmin(fmax(vary(a, -0.2, 1.2), 0), 1);
        stops[i].color = vary_color(a);
        stops[i].color.a = is_opaque ? 1 : stops[i].color.a;
    }
    return count;
}

static kn_pattern choose_pattern(actor *a) {
    kn_pattern pattern = {.image = choose_image(a)};
    pattern.repeat = (kn_repeat)pick(a, 4);
    if (random_chance(&a->random, 0.7)) {
        kn_point axis = vary_point(a, 2);
        pattern.transform = (kn_affine){axis.x, axis.y, -axis.y, axis.x, vary(a, -30, 30), 0};
    }
    kn_set_image_smoothing_enabled(a->c, pick(a, 4));
    return pattern;
}

static void choose_paint(actor *a, bool is_fill) {
    int kind = random_below(&a->random, 8);
    if (kind < 2) {
        kn_stop stops[MAX_STOPS];
        int count = choose_stops(a, stops);
        (is_fill ? kn_set_fill_gradient : kn_set_stroke_gradient)(a->c, choose_gradient(a), stops, count);
    } else if (kind == 2) {
        (is_fill ? kn_set_fill_pattern : kn_set_stroke_pattern)(a->c, choose_pattern(a));
    } else if (kind == 3) {
        char css[64];
        (void)snprintf(css, sizeof css, "oklch(0.7 0.1 %.0f)", vary(a, 0, 360));
        stage_keep(a->stage, (is_fill ? kn_set_fill_style : kn_set_stroke_style)(a->c, css));
    } else {
        (is_fill ? kn_set_fill_color : kn_set_stroke_color)(a->c, vary_color(a));
    }
}

void choose_fill(actor *a) {
    choose_paint(a, true);
}

void choose_pen(actor *a) {
    choose_paint(a, false);
    kn_set_line_width(a->c, vary_length(a) / 5);
    kn_set_line_cap(a->c, (kn_line_cap)pick(a, 3));
    kn_set_line_join(a->c, (kn_line_join)pick(a, 3));
    kn_set_miter_limit(a->c, vary(a, 1, 20));
    if (random_chance(&a->random, 0.3)) {
        double lengths[4];
        for (int i = 0; i < COUNT(lengths); i++)
            lengths[i] = fmax(vary(a, i ? -4 : 2, 20), 0);
        kn_set_line_dash(a->c, lengths, pick(a, COUNT(lengths) + 1));
        kn_set_line_dash_offset(a->c, vary(a, -50, 50));
    }
}

void choose_font(actor *a) {
    char css[64];
    double size = 4 + vary_length(a);
    (void)snprintf(css, sizeof css, "%s %.1fpx any", pick(a, 4) ? "" : "bold", size);
    stage_keep(a->stage, kn_set_font(a->c, css));
    kn_set_text_align(a->c, (kn_text_align)pick(a, KN_ALIGN_CENTER + 1));
    kn_set_text_baseline(a->c, (kn_text_baseline)pick(a, KN_BASELINE_BOTTOM + 1));
    kn_set_letter_spacing(a->c, vary(a, -2, 5));
    kn_set_word_spacing(a->c, vary(a, 0, 9));
}

void choose_filter(actor *a, char css[FILTER_SIZE]) {
    static const char *const functions[] = {"brightness", "contrast", "grayscale", "invert",
                                            "opacity",    "saturate", "sepia"};
    int length = 0;
    for (int steps = 1 + random_below(&a->random, 3); steps > 0; steps--) {
        char *end = css + length;
        size_t room = (size_t)(FILTER_SIZE - length);
        double amount = vary(a, 0, 2);
        kn_point offset = vary_point(a, 20);
        int tint = pick(a, 0x1000);
        int kind = pick(a, COUNT(functions) + 5);
        if (kind < COUNT(functions))
            length += snprintf(end, room, "%s(%.3f) ", functions[kind], amount);
        else if (kind == COUNT(functions))
            length += snprintf(end, room, "hue-rotate(%.3frad) ", offset.x);
        else if (kind % 2)
            length += snprintf(end, room, "blur(%.3fpx) ", 2 * amount);
        else
            length += snprintf(end, room, "drop-shadow(%.2fpx %.2fpx %.3fpx #%03x) ", offset.x, offset.y, amount, tint);
    }
}

void choose_effects(actor *a) {
    if (random_chance(&a->random, 0.12)) {
        kn_point offset = vary_point(a, random_chance(&a->random, 0.2) ? 150 : 15);
        kn_set_shadow_color(a->c, vary_color(a));
        kn_set_shadow_blur(a->c, fmax(vary(a, -5, 14), 0));
        kn_set_shadow_offset_x(a->c, offset.x);
        kn_set_shadow_offset_y(a->c, offset.y);
    }
    if (random_chance(&a->random, 0.05)) {
        char css[FILTER_SIZE];
        choose_filter(a, css);
        stage_keep(a->stage, kn_set_filter(a->c, css));
    }
    if (random_chance(&a->random, 0.08))
        kn_set_global_composite_operation(a->c, (kn_composite)(KN_XOR + pick(a, KN_LUMINOSITY - KN_XOR + 1)));
}
