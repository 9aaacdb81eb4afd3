// Seeded damage to valid text. Each copy has a block of its own size, so that a sanitizer sees a read past its end.
#include "canvas/filter.h"
#include "math/path.h"
#include "support/check.h"
#include "support/random.h"

#include <kineo/css_color.h>

#include <stdlib.h>
#include <string.h>

#define TRIALS 40000

static char *mutate(generator *random, const char *const *seeds, int seed_count) {
    static const char *const pieces[] = {"",     "",   "",     " ",    ",",   "(",     ")",    "/",
                                         "/*",   "*/", "\\",   "\\41", "'",   "#",     "%",    "-",
                                         ".",    "0",  "9",    "e",    "e38", "e-300", "e999", "99999999999999999999",
                                         "none", "px", "turn", "z",    "a",   "\xff"};
    char text[512];
    const char *seed = seeds[random_below(random, seed_count)];
    memcpy(text, seed, strlen(seed) + 1);
    for (int edits = random_chance(random, 0.5) ? 1 : 2 + random_below(random, 3); edits--;) {
        const char *piece = pieces[random_below(random, COUNT(pieces))];
        char *at = text + random_below(random, (int)strlen(text) + 1);
        const char *rest = *at && random_chance(random, 0.5) ? at + 1 : at;
        size_t length = strlen(piece);
        memmove(at + length, rest, strlen(rest) + 1);
        memmove(at, piece, length);
        if (random_chance(random, 0.05))
            at[length] = '\0';
    }
    return strdup(text);
}

// The trials are worth little unless both outcomes are common.
static void assert_mixed(int accepted) {
    assert_in_range(accepted, TRIALS / 20, TRIALS - TRIALS / 20);
}

TEST(a_colour_is_in_range_and_its_text_reads_back) {
    const char *seeds[] = {
        "#1e88e5",    "#1234",          "tomato",        "rgba(1, 22, 133, .5)",   "hsl(10deg 20% 30% / 4%)",
        "hwb(1 2 3)", "lab(50 20 -30)", "lch(50 20 30)", "oklch(.5 .1 20 / none)", "color(rec2020 .1 2 -3)"};
    generator random = {5};
    int accepted = 0;
    for (int i = 0; i < TRIALS; i++) {
        char *css = mutate(&random, seeds, COUNT(seeds)), text[KN_CSS_COLOR_SIZE];
        kn_css_color color, again;
        if (kn_css_color_parse(css, &color) == KN_OK) {
            accepted++;
            const float channels[] = {color.color.r, color.color.g, color.color.b, color.color.a};
            for (int k = 0; k < COUNT(channels); k++)
                assert_near(channels[k], 0.5, 0.5);
            kn_css_color_format(color, text);
            assert_int_equal(kn_css_color_parse(text, &again), KN_OK);
            assert_int_equal(again.space, color.space);
            assert_near(again.color.a, color.color.a, 1.01 / 255);
        }
        free(css);
    }
    assert_mixed(accepted);
}

TEST(a_filter_has_finite_steps) {
    const char *seeds[] = {"blur(2in)", "contrast(2)saturate(30%)", "hue-rotate(1turn)",
                           "drop-shadow(1em 2px 3px #123)"};
    generator random = {6};
    int accepted = 0;
    for (int i = 0; i < TRIALS; i++) {
        char *css = mutate(&random, seeds, COUNT(seeds));
        kn_filter filter = {0};
        accepted += kn_filter_parse(css, &filter) == KN_OK;
        for (const kn_filter_step *step = filter.steps; step < filter.steps + filter.count; step++) {
            assert_true(isfinite(step->deviation) && step->deviation >= 0);
            assert_true(isfinite(step->offset.x) && isfinite(step->offset.y));
            for (int k = 0; k < 12; k++)
                assert_true(isfinite(step->matrix.rows[k / 4][k % 4]));
        }
        free(css);
    }
    assert_mixed(accepted);
}

TEST(svg_data_gives_a_well_formed_path) {
    const char *seeds[] = {"M1 2l3 4h5v6zt7 8", "m1,2c3 4 5 6 7 8s1 2 3 4q5 6 7 8",
                           "M1 2a3 4 5 1 0 6 7zA1 1 0 0 1 2 2"};
    generator random = {7};
    kn_path *path = kn_path_create(NULL);
    int accepted = 0;
    for (int i = 0; i < TRIALS; i++) {
        char *data = mutate(&random, seeds, COUNT(seeds));
        kn_path_reset(path);
        accepted += kn_path_add_svg(path, data) == KN_OK;
        const kn_point *point = path->points.items;
        for (size_t k = 0; k < path->verbs.count; k++) {
            kn_verb verb = path->verbs.items[k];
            assert_true(verb == KN_VERB_MOVE || (k > 0 && path->verbs.items[k - 1] != KN_VERB_CLOSE));
            double sweep = verb == KN_VERB_ARC ? ((const kn_arc_segment *)point)->sweep.x : 1;
            assert_true(sweep > 0 && sweep <= 2 * M_PI);
            for (int left = kn_verb_point_count(verb); left--; point++)
                assert_true(isfinite(point->x) && isfinite(point->y));
        }
        free(data);
    }
    kn_path_destroy(path);
    assert_mixed(accepted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_is_in_range_and_its_text_reads_back),
        cmocka_unit_test(a_filter_has_finite_steps),
        cmocka_unit_test(svg_data_gives_a_well_formed_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
