// The shapes that the canvas recognises, against their exact areas and against the same shapes as general paths.
#include "support/probe.h"
#include "support/random.h"

#define TRIALS 200

// Between the two ways of drawing a shape, which may err in opposite directions. Of 255.
#define AGREEMENT_TOLERANCE 16

typedef enum form {
    CIRCLE,
    RECTANGLE,
    ROUNDED_RECTANGLE,
    SEGMENT,
} form;

// Centred on the origin of its transform.
typedef struct specimen {
    form form;
    bool stroked;
    kn_line_cap cap;
    kn_line_join join;
    double width, height, radius; // of the path; a segment has no height
    double line_width;
    kn_affine transform;
} specimen;

// From 0.1 to `largest`, with every octave equally likely.
static double random_size(generator *random, double largest) {
    return 0.1 * pow(largest / 0.1, random_between(random, 0, 1));
}

// Upright, turned, turned and scaled, or stretched and skewed too, about the point where four tiles meet.
static kn_affine random_transform(generator *random, int manner) {
    double angle = manner >= 1 ? random_between(random, 0, KN_TAU) : 0;
    double scale = manner >= 2 ? random_between(random, 0.5, 2) : 1;
    kn_affine turn = {scale * cos(angle), scale * sin(angle), -scale * sin(angle), scale * cos(angle), 0, 0};
    turn.e = random_between(random, 120, 130);
    turn.f = random_between(random, 58, 66);
    return manner >= 3 ? kn_affine_multiply(turn, (kn_affine){1, 0, 0.4, -0.6, 0, 0}) : turn;
}

// No stroke is so wide that it overlaps itself.
static specimen randomise(specimen kind, generator *random, int trial) {
    kind.transform = random_transform(random, trial % 4);
    kind.width = random_size(random, 90);
    kind.height = kind.form == CIRCLE ? kind.width : random_size(random, 90);
    double room = fmin(kind.width, kind.height);
    if (kind.form == CIRCLE) {
        kind.radius = room / 2;
    } else if (kind.form == ROUNDED_RECTANGLE) {
        kind.radius = room * fmin(random_between(random, 0.05, 0.6), 0.5);
        room = 2 * kind.radius;
    }
    kind.line_width = kind.form == SEGMENT ? random_size(random, 30) : 0.9 * room * random_size(random, 5) / 5;
    kind.height = kind.form == SEGMENT ? 0 : kind.height;
    return kind;
}

static void draw(kn_canvas *c, const specimen *drawn, bool as_general_path) {
    kn_reset(c);
    if (as_general_path)
        TRACE(c, {-300, -300}, {-299, -300}, {-300, -299});
    kn_affine m = drawn->transform;
    kn_set_transform(c, m.a, m.b, m.c, m.d, m.e, m.f);
    double left = -drawn->width / 2;
    double top = -drawn->height / 2;
    switch (drawn->form) {
    case CIRCLE:
        if (as_general_path) // or a line would join the two subpaths
            kn_move_to(c, drawn->radius, 0);
        kn_arc(c, 0, 0, drawn->radius, 0, KN_TAU, false);
        break;
    case RECTANGLE:
        kn_rect(c, left, top, drawn->width, drawn->height);
        break;
    case ROUNDED_RECTANGLE:
        kn_round_rect(c, left, top, drawn->width, drawn->height, drawn->radius);
        break;
    case SEGMENT:
        TRACE(c, {left, 0}, {-left, 0});
        break;
    }
    kn_set_line_width(c, drawn->line_width);
    kn_set_line_cap(c, drawn->cap);
    kn_set_line_join(c, drawn->join);
    if (drawn->stroked)
        kn_stroke(c);
    else
        kn_fill(c);
}

// Every outline here is a rectangle whose corners are cut by an arc or, for a bevel, by its chord.
static void cover_box(coverage *areas, const specimen *drawn, kn_point growth, double radius, double weight) {
    double x = drawn->width / 2 + growth.x;
    double y = drawn->height / 2 + growth.y;
    outline box = {0};
    if (drawn->join == KN_JOIN_BEVEL) {
        double r = radius;
        box = (outline){
            8, {{r - x, -y}, {x - r, -y}, {x, r - y}, {x, y - r}, {x - r, y}, {r - x, y}, {-x, y - r}, {-x, r - y}}};
    } else {
        kn_point corner = {radius, radius};
        outline_round_rect(&box, -x, -y, 2 * x, 2 * y, (kn_point[]){corner, corner, corner, corner});
    }
    outline_transform(&box, drawn->transform);
    cover_outline(areas, &box, weight);
}

static void cover_specimen(coverage *areas, const specimen *drawn) {
    double half = drawn->line_width / 2;
    if (!drawn->stroked) {
        cover_box(areas, drawn, (kn_point){0, 0}, drawn->radius, 1);
    } else if (drawn->form == SEGMENT) {
        kn_point growth = {drawn->cap == KN_CAP_BUTT ? 0 : half, half};
        cover_box(areas, drawn, growth, drawn->cap == KN_CAP_ROUND ? half : 0, 1);
    } else {
        bool sharp = drawn->form == RECTANGLE && drawn->join == KN_JOIN_MITER;
        cover_box(areas, drawn, (kn_point){half, half}, sharp ? 0 : drawn->radius + half, 1);
        cover_box(areas, drawn, (kn_point){-half, -half}, fmax(drawn->radius - half, 0), -1);
    }
}

typedef struct comparison {
    const char *title;
    double tolerance;
    mismatch worst;
    specimen culprit;
} comparison;

static void compare(comparison *record, const coverage *one, const coverage *other, const specimen *drawn) {
    mismatch found = coverage_compare(one, other);
    if (found.levels > record->worst.levels) {
        record->worst = found;
        record->culprit = *drawn;
    }
}

static bool passes(const comparison *record) {
    if (record->worst.levels <= record->tolerance)
        return true;
    specimen s = record->culprit;
    kn_affine m = s.transform;
    print_error("%s: off by %.1f at (%d, %d) for %g by %g, radius %g, line width %g, under (%g, %g, %g, %g, %g, %g)\n",
                record->title, record->worst.levels, record->worst.x, record->worst.y, s.width, s.height, s.radius,
                s.line_width, m.a, m.b, m.c, m.d, m.e, m.f);
    return false;
}

static void check_kind(kn_canvas *c, specimen kind) {
    comparison records[] = {
        {"recognised against exact", .tolerance = COVERAGE_TOLERANCE},
        {"general against exact", .tolerance = COVERAGE_TOLERANCE},
        {"recognised against general", .tolerance = AGREEMENT_TOLERANCE},
    };
    generator random = {kind.form};
    for (int trial = 0; trial < TRIALS; trial++) {
        specimen drawn = randomise(kind, &random, trial);
        coverage exact = {0};
        coverage recognised;
        coverage general;
        cover_specimen(&exact, &drawn);
        draw(c, &drawn, false);
        read_coverage(c, &recognised);
        draw(c, &drawn, true);
        read_coverage(c, &general);
        compare(&records[0], &recognised, &exact, &drawn);
        compare(&records[1], &general, &exact, &drawn);
        compare(&records[2], &recognised, &general, &drawn);
    }
    int failures = 0;
    for (int i = 0; i < COUNT(records); i++)
        failures += !passes(&records[i]);
    assert_int_equal(failures, 0);
}

CANVAS_TEST(circles_cover_their_area) {
    check_kind(c, (specimen){.form = CIRCLE});
}

CANVAS_TEST(rings_cover_their_area) {
    check_kind(c, (specimen){.form = CIRCLE, .stroked = true});
}

CANVAS_TEST(rectangles_cover_their_area) {
    check_kind(c, (specimen){.form = RECTANGLE});
}

CANVAS_TEST(mitred_frames_cover_their_area) {
    check_kind(c, (specimen){.form = RECTANGLE, .stroked = true});
}

CANVAS_TEST(round_joined_frames_cover_their_area) {
    check_kind(c, (specimen){.form = RECTANGLE, .stroked = true, .join = KN_JOIN_ROUND});
}

CANVAS_TEST(bevelled_frames_cover_their_area) {
    check_kind(c, (specimen){.form = RECTANGLE, .stroked = true, .join = KN_JOIN_BEVEL});
}

CANVAS_TEST(rounded_rectangles_cover_their_area) {
    check_kind(c, (specimen){.form = ROUNDED_RECTANGLE});
}

CANVAS_TEST(rounded_frames_cover_their_area) {
    check_kind(c, (specimen){.form = ROUNDED_RECTANGLE, .stroked = true});
}

CANVAS_TEST(butt_segments_cover_their_area) {
    check_kind(c, (specimen){.form = SEGMENT, .stroked = true});
}

CANVAS_TEST(round_capped_segments_cover_their_area) {
    check_kind(c, (specimen){.form = SEGMENT, .stroked = true, .cap = KN_CAP_ROUND});
}

CANVAS_TEST(square_capped_segments_cover_their_area) {
    check_kind(c, (specimen){.form = SEGMENT, .stroked = true, .cap = KN_CAP_SQUARE});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_cover_their_area),
        cmocka_unit_test(rings_cover_their_area),
        cmocka_unit_test(rectangles_cover_their_area),
        cmocka_unit_test(mitred_frames_cover_their_area),
        cmocka_unit_test(round_joined_frames_cover_their_area),
        cmocka_unit_test(bevelled_frames_cover_their_area),
        cmocka_unit_test(rounded_rectangles_cover_their_area),
        cmocka_unit_test(rounded_frames_cover_their_area),
        cmocka_unit_test(butt_segments_cover_their_area),
        cmocka_unit_test(round_capped_segments_cover_their_area),
        cmocka_unit_test(square_capped_segments_cover_their_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
