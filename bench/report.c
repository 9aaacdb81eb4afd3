#include "report.h"

#include "font.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define NAME_WIDTH 13
#define CELL_WIDTH 8
#define FASTEST_PEER (-1)

// Each is the time of `baseline` over the time of `subject`, so more is better.
static const struct ratio {
    const char *title;
    int subject, baseline;
} ratios[] = {
    {"vs peer", KINEO, FASTEST_PEER},
    {"avx2", KINEO_AVX2, FASTEST_PEER},
    {"threads", KINEO_TWO_THREADS, KINEO},
    {"tracking", KINEO, KINEO_FULL_REPAINT},
};

#define RATIO_COUNT ((int)(sizeof ratios / sizeof *ratios))

static double ratio_of(const result *row, const struct ratio *wanted) {
    if (wanted->baseline != FASTEST_PEER)
        return row->milliseconds[wanted->baseline] / row->milliseconds[wanted->subject];
    double fastest = NAN;
    for (int i = FIRST_PEER; i < CONTENDER_COUNT; i++)
        fastest = fmin(fastest, row->milliseconds[i]);
    return fastest / row->milliseconds[wanted->subject];
}

static void print_text(const char *text) {
    printf(" %*s", CELL_WIDTH, text);
}

static void print_number(double value, const char *unit) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.*f%s", value < 0.1 && !*unit ? 4 : 2, value, unit);
    print_text(isnan(value) ? "-" : text);
}

void report_heading(const options *settings) {
    scene_settings chosen = settings->scene;
    printf("%dx%d, seed %" PRIu64 ", count x%g, scale x%g; median milliseconds of %d frames\n", chosen.width,
           chosen.height, chosen.seed, chosen.count_factor, chosen.size_factor, settings->frames);
    for (int i = 0; i < CONTENDER_COUNT; i++) {
        if (contender_obstacle(i))
            printf("%s: not run: %s\n", contenders[i].name, contender_obstacle(i));
        else if (i == KINEO || i >= FIRST_PEER)
            printf("%s: %s\n", contenders[i].name, contenders[i].renderer->version());
    }
    printf("font: %s\n", font_file());
    printf("\n%-*s", NAME_WIDTH, "scene");
    for (int i = 0; i < CONTENDER_COUNT; i++)
        print_text(contenders[i].name);
    printf(" |");
    for (int i = 0; i < RATIO_COUNT; i++)
        print_text(ratios[i].title);
    printf(" |");
    print_text("MB");
    print_text("differ");
    printf("\n");
}

void report_row(const result *row) {
    printf("%-*s", NAME_WIDTH, row->recipe->name);
    for (int i = 0; i < CONTENDER_COUNT; i++)
        print_number(row->milliseconds[i], "");
    printf(" |");
    for (int i = 0; i < RATIO_COUNT; i++)
        print_number(ratio_of(row, &ratios[i]), "x");
    printf(" |");
    print_number(row->megabytes, "");
    print_number(100 * row->difference, "%");
    printf("%s\n", row->pictures_agree ? "" : " MISMATCH");
    (void)fflush(stdout);
}

// `families` has a bit for each that counts. A scene with no ratio is left out of that mean.
static void print_means(const char *title, unsigned families, const result *rows, int count) {
    double sums[RATIO_COUNT] = {0};
    int terms[RATIO_COUNT] = {0};
    int members = 0;
    for (int row = 0; row < count; row++) {
        if (!is_chosen(families, rows[row].recipe->family))
            continue;
        members++;
        for (int i = 0; i < RATIO_COUNT; i++) {
            double ratio = ratio_of(&rows[row], &ratios[i]);
            if (!isnan(ratio)) {
                sums[i] += log(ratio);
                terms[i]++;
            }
        }
    }
    if (members < 2)
        return;
    printf("%-*s |", NAME_WIDTH + CONTENDER_COUNT * (CELL_WIDTH + 1), title);
    for (int i = 0; i < RATIO_COUNT; i++)
        print_number(terms[i] ? exp(sums[i] / terms[i]) : NAN, "x");
    printf(" |\n");
}

void report_summary(const result *rows, int count) {
    print_means("geometric mean of the shapes", 1U << FAMILY_SHAPES, rows, count);
    print_means("geometric mean of the general paths", 1U << FAMILY_PATHS, rows, count);
    print_means("geometric mean of images, gradients and text", 1U << FAMILY_PAINTS, rows, count);
    print_means("geometric mean of clips and effects", 1U << FAMILY_EFFECTS, rows, count);
    print_means("geometric mean of all that move", ~(1U << FAMILY_STILL), rows, count);
    printf(
        "\nTimes: Kineo on one thread, capped at AVX2, on two threads and with no change tracking; then the peers.\n"
        "Ratios, a loss below 1: Kineo and its AVX2 over the fastest peer; two threads over one; tracking over none.\n"
        "MB: Kineo's peak beside its pixels. Differ: between the pictures, as a share of the ink.\n"
        "A dash: not run, or the peer lacks what the scene draws.\n");
}
