// Random curves, joins and crossings, which have no simple closed form, against Cairo.
#include "support/probe.h"
#include "support/random.h"

#include <cairo.h>
#include <string.h>

#define TRIALS 90
#define MAX_POINTS 13

// Cairo samples each pixel on a grid, so it paints this much larger to come near the exact area.
#define OVERSAMPLING 4

// Of the edge pixels of random scribbles, no more than this share lies where two edges meet.
#define OVERLAP_SHARE 0.04

typedef struct figure {
    kn_point points[MAX_POINTS];
    int count;
    bool curved, closed;
    kn_fill_rule rule;
    double line_width; // 0: filled
    double miter_limit;
    kn_line_cap cap;
    kn_line_join join;
    kn_affine pen;
} figure;

static void draw_with_kineo(kn_canvas *c, const figure *drawn, coverage *alphas) {
    const kn_point *p = drawn->points;
    kn_reset(c);
    trace_points(c, p, drawn->curved ? 1 : drawn->count);
    for (int i = 1; drawn->curved && i < drawn->count; i += 3)
        kn_bezier_curve_to(c, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
    if (drawn->closed)
        kn_close_path(c);
    if (drawn->line_width > 0) {
        kn_transform(c, drawn->pen.a, drawn->pen.b, drawn->pen.c, drawn->pen.d, 0, 0);
        kn_set_line_width(c, drawn->line_width);
        kn_set_miter_limit(c, drawn->miter_limit);
        kn_set_line_cap(c, drawn->cap);
        kn_set_line_join(c, drawn->join);
        kn_stroke(c);
    } else {
        kn_fill_with_rule(c, drawn->rule);
    }
    read_coverage(c, alphas);
}

static void average_down(cairo_surface_t *surface, coverage *alphas) {
    cairo_surface_flush(surface);
    const uint8_t *row = cairo_image_surface_get_data(surface);
    memset(alphas, 0, sizeof *alphas);
    for (int y = 0; y < HEIGHT * OVERSAMPLING; y++, row += cairo_image_surface_get_stride(surface)) {
        for (int x = 0; x < WIDTH * OVERSAMPLING; x++)
            alphas->at[y / OVERSAMPLING][x / OVERSAMPLING] += row[x] / (255.0 * OVERSAMPLING * OVERSAMPLING);
    }
}

// Cairo numbers its rules, caps and joins as Kineo does.
static void draw_with_cairo(const figure *drawn, coverage *alphas) {
    const kn_point *p = drawn->points;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, OVERSAMPLING, OVERSAMPLING);
    cairo_set_tolerance(cairo, 0.01);
    for (int i = 0; i < (drawn->curved ? 1 : drawn->count); i++)
        cairo_line_to(cairo, p[i].x, p[i].y);
    for (int i = 1; drawn->curved && i < drawn->count; i += 3)
        cairo_curve_to(cairo, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
    if (drawn->closed)
        cairo_close_path(cairo);
    if (drawn->line_width > 0) {
        cairo_transform(cairo, &(cairo_matrix_t){drawn->pen.a, drawn->pen.b, drawn->pen.c, drawn->pen.d, 0, 0});
        cairo_set_line_width(cairo, drawn->line_width);
        cairo_set_miter_limit(cairo, drawn->miter_limit);
        cairo_set_line_cap(cairo, (cairo_line_cap_t)drawn->cap);
        cairo_set_line_join(cairo, (cairo_line_join_t)drawn->join);
        cairo_stroke(cairo);
    } else {
        cairo_set_fill_rule(cairo, (cairo_fill_rule_t)drawn->rule);
        cairo_fill(cairo);
    }
    assert_int_equal(cairo_status(cairo), CAIRO_STATUS_SUCCESS);
    average_down(surface, alphas);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

// Pixels that an edge crosses, and those of them that are beyond the tolerance.
typedef struct tally {
    int edges, strays;
} tally;

// Where a path overlaps itself within a pixel, summing areas counts the overlap twice, all along two edges that run
// together. So pixels on an edge are tallied, but one that is wholly inside or outside must be right.
static void check_figure(kn_canvas *c, const figure *drawn, tally *counts, int trial) {
    coverage ours;
    coverage theirs;
    draw_with_kineo(c, drawn, &ours);
    draw_with_cairo(drawn, &theirs);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool on_edge = theirs.at[y][x] > 1e-9 && theirs.at[y][x] < 1 - 1e-9;
            bool astray = 255 * fabs(ours.at[y][x] - theirs.at[y][x]) > COVERAGE_TOLERANCE;
            if (astray && !on_edge)
                fail_msg("trial %d: pixel (%d, %d) has alpha %.0f, not %.1f", trial, x, y, 255 * ours.at[y][x],
                         255 * theirs.at[y][x]);
            counts->edges += on_edge;
            counts->strays += astray;
        }
    }
}

static void assert_strays_within(tally counts, double share) {
    assert_true(counts.edges > 0);
    assert_near((double)counts.strays / counts.edges, 0, share);
}

static figure random_scribble(generator *random, int count) {
    figure made = {.count = count};
    for (int i = 0; i < count; i++) {
        made.points[i].x = random_between(random, -10, WIDTH + 10);
        made.points[i].y = random_between(random, -10, HEIGHT + 10);
    }
    return made;
}

static void choose_pen(figure *made, generator *random, int trial) {
    made->cap = (kn_line_cap)(trial % 3);
    made->join = (kn_line_join)(trial / 3 % 3);
    made->line_width = exp2(random_between(random, -1, 4));
    made->miter_limit = random_between(random, 1, 12);
    made->pen = kn_affine_identity();
    if (trial % 4 == 0) {
        made->pen = (kn_affine){1.2, 0.3, 0.2, -0.7, 0, 0};
        made->miter_limit = 1000; // Cairo tests a corner's angle after the transform, and the standard before it
    }
}

CANVAS_TEST(fills_that_cross_themselves_match_under_both_rules) {
    generator random = {1};
    tally counts = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        figure drawn = random_scribble(&random, trial % 4 < 2 ? 7 : MAX_POINTS);
        drawn.curved = trial % 4 >= 2;
        drawn.rule = (kn_fill_rule)(trial % 2);
        check_figure(c, &drawn, &counts, trial);
    }
    assert_strays_within(counts, OVERLAP_SHARE);
}

CANVAS_TEST(stroked_polylines_match_with_every_cap_and_join) {
    generator random = {2};
    tally counts = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        figure drawn = random_scribble(&random, 5);
        drawn.closed = trial % 5 == 0;
        choose_pen(&drawn, &random, trial);
        check_figure(c, &drawn, &counts, trial);
    }
    assert_strays_within(counts, OVERLAP_SHARE);
}

// These never bend more tightly than the pen is wide, so no pixel is excused.
CANVAS_TEST(gentle_stroked_curves_match_everywhere) {
    generator random = {3};
    tally counts = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        figure drawn = {.count = 4, .curved = true};
        for (int i = 0; i < drawn.count; i++)
            drawn.points[i] = (kn_point){15 + 42 * i, random_between(&random, 25, 75)};
        choose_pen(&drawn, &random, trial);
        check_figure(c, &drawn, &counts, trial);
    }
    assert_strays_within(counts, 0);
}

// With round caps and joins a stroke is all that lies within half its width of the path, loops and cusps included.
CANVAS_TEST(wild_stroked_curves_match_with_a_round_pen) {
    generator random = {4};
    tally counts = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        figure drawn = random_scribble(&random, 7);
        drawn.curved = true;
        choose_pen(&drawn, &random, trial);
        drawn.cap = KN_CAP_ROUND;
        drawn.join = KN_JOIN_ROUND;
        check_figure(c, &drawn, &counts, trial);
    }
    assert_strays_within(counts, OVERLAP_SHARE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_that_cross_themselves_match_under_both_rules),
        cmocka_unit_test(stroked_polylines_match_with_every_cap_and_join),
        cmocka_unit_test(gentle_stroked_curves_match_everywhere),
        cmocka_unit_test(wild_stroked_curves_match_with_a_round_pen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
