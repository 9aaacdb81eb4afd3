#include "support/check.h"

#include <kineo/easing.h>

#include <string.h>

static kn_vec2 points[8];

static kn_curve parsed(const char *text) {
    kn_curve curve = {0};
    assert_int_equal(kn_curve_parse(text, &curve, points, COUNT(points)), KN_OK);
    return curve;
}

static const double peer_times[] = {0.1, 0.25, 0.45, 0.6, 0.9};

static void assert_follows(kn_curve curve, const double *times, const double *values, int count) {
    for (int i = 0; i < count; i++)
        assert_near(kn_ease_at(&curve, times[i]), values[i], 2e-6);
}

TEST(named_curves_start_and_end_exactly_and_stay_there) {
    for (int i = 0; i < KN_NAMED_CURVE_COUNT; i++) {
        kn_ease ease = &kn_named_curves[i];
        assert_true(kn_ease_at(ease, 0) == 0 && kn_ease_at(ease, -3) == 0 && kn_ease_at(ease, NAN) == 0);
        assert_true(kn_ease_at(ease, 1) == 1 && kn_ease_at(ease, INFINITY) == 1);
    }
}

TEST(the_macros_name_their_curves) {
    assert_near(kn_ease_at(NULL, 0.25), 0.25, 0);
    assert_near(kn_ease_at(KN_EASE_LINEAR, 0.25), 0.25, 0);
    assert_near(kn_ease_at(KN_EASE_IN_QUAD, 0.25), 0.0625, 0);
    assert_near(kn_ease_at(KN_EASE_OUT_CUBIC, 0.25), 0.578125, 0);
    assert_near(kn_ease_at(KN_EASE_IN_OUT_SINE, 0.25), 0.146447, 1e-6);
    assert_near(kn_ease_at(KN_EASE_OUT_BOUNCE, 0.25), 0.472656, 1e-6);
    assert_near(kn_ease_at(KN_EASE_IN_BACK, 0.25), -0.064137, 1e-6);
    assert_near(kn_ease_at(KN_EASE_OUT_ELASTIC, 0.25), 0.911612, 1e-6);
    assert_near(kn_ease_at(KN_EASE_IN_OUT_ELASTIC, 0.25), 0.011969, 1e-6);
    assert_near(kn_ease_at(KN_EASE_IN_OUT_ELASTIC, 0.45), 0.043412, 1e-6);
    assert_near(kn_ease_at(KN_EASE_IN_OUT_ELASTIC, 0.5), 0.5, 0);
}

// From GSAP 3.15, given the overshoot times 1.525 for in-out back. Its expo is another curve: those are tween.js 25's.
TEST(named_curves_agree_with_gsap) {
    static const struct {
        const char *name;
        double values[COUNT(peer_times)];
    } facts[] = {
        {"in-quad", {0.01, 0.0625, 0.2025, 0.36, 0.81}},
        {"out-quad", {0.19, 0.4375, 0.6975, 0.84, 0.99}},
        {"in-out-quad", {0.02, 0.125, 0.405, 0.68, 0.98}},
        {"in-cubic", {0.001, 0.015625, 0.091125, 0.216, 0.729}},
        {"out-cubic", {0.271, 0.578125, 0.833625, 0.936, 0.999}},
        {"in-out-cubic", {0.004, 0.0625, 0.3645, 0.744, 0.996}},
        {"in-quart", {0.0001, 0.003906, 0.041006, 0.1296, 0.6561}},
        {"out-quart", {0.3439, 0.683594, 0.908494, 0.9744, 0.9999}},
        {"in-out-quart", {0.0008, 0.03125, 0.32805, 0.7952, 0.9992}},
        {"in-quint", {0.00001, 0.000977, 0.018453, 0.07776, 0.59049}},
        {"out-quint", {0.40951, 0.762695, 0.949672, 0.98976, 0.99999}},
        {"in-out-quint", {0.00016, 0.015625, 0.295245, 0.83616, 0.99984}},
        {"in-sine", {0.012312, 0.07612, 0.239594, 0.412215, 0.843566}},
        {"out-sine", {0.156434, 0.382683, 0.649448, 0.809017, 0.987688}},
        {"in-out-sine", {0.024472, 0.146447, 0.421783, 0.654508, 0.975528}},
        {"in-circ", {0.005013, 0.031754, 0.106971, 0.2, 0.56411}},
        {"out-circ", {0.43589, 0.661438, 0.835165, 0.916515, 0.994987}},
        {"in-out-circ", {0.010102, 0.066987, 0.282055, 0.8, 0.989898}},
        {"in-expo", {0.001953, 0.005524, 0.022097, 0.0625, 0.5}},
        {"out-expo", {0.5, 0.823223, 0.955806, 0.984375, 0.998047}},
        {"in-out-expo", {0.001953, 0.015625, 0.25, 0.875, 0.998047}},
        {"in-elastic", {0.001953, -0.005524, 0.011049, -0.03125, -0.25}},
        {"out-elastic", {1.25, 0.911612, 1.044194, 0.984375, 0.998047}},
        {"in-out-elastic", {0.000339, 0.011969, 0.043412, 1.117462, 0.999661}},
        {"in-bounce", {0.011875, 0.027344, 0.249844, 0.09, 0.924375}},
        {"out-bounce", {0.075625, 0.472656, 0.818906, 0.7725, 0.988125}},
        {"in-out-bounce", {0.03, 0.117188, 0.462188, 0.65125, 0.97}},
        {"in-back", {-0.014314, -0.064137, -0.098388, -0.029028, 0.591172}},
        {"out-back", {0.408828, 0.81741, 1.065253, 1.099352, 1.014314}},
        {"in-out-back", {-0.037519, -0.099682, 0.259406, 0.910074, 1.037519}},
    };
    for (int i = 0; i < COUNT(facts); i++) {
        assert_string_equal(kn_named_curves[i + 1].name, facts[i].name);
        assert_follows(parsed(facts[i].name), peer_times, facts[i].values, COUNT(peer_times));
    }
}

TEST(adjusted_curves_agree_with_gsap) {
    assert_follows(kn_curve_elastic(KN_OUT, 1.5, 0.75), peer_times,
                   (double[]){1.080865, 1.259552, 1.006711, 0.978557, 1.001473}, 5);
    assert_follows(kn_curve_elastic(KN_IN, 2, 0.8), peer_times,
                   (double[]){-0.001011, 0.008765, 0.026904, -0.0625, -0.258819}, 5);
    assert_follows(kn_curve_back(KN_OUT, 3), peer_times, (double[]){0.514, 1, 1.242, 1.224, 1.026}, 5);
}

static double square_root(double t, __attribute__((unused)) void *user) {
    return sqrt(t);
}

TEST(other_curves_follow_their_formulas) {
    assert_follows(kn_curve_power(KN_IN_OUT, 2.5), (double[]){0.125, 0.875}, (double[]){1.0 / 64, 63.0 / 64}, 2);
    assert_follows(kn_curve_expo(KN_IN, 4), (double[]){0.5}, (double[]){0.25}, 1);
    assert_follows(kn_curve_function(square_root, NULL), (double[]){0.25}, (double[]){0.5}, 1);
    // Keeping 0.6 of its speed, a ball lands after 1 of 1 + 2 (0.6 + 0.36 + 0.216), and rises to 0.36.
    assert_follows(kn_curve_bounce(KN_OUT, 0.6), (double[]){1 / 3.352, 1.6 / 3.352}, (double[]){1, 0.64}, 2);
}

// From Chromium 156, as the progress of a Web Animation.
TEST(css_easings_agree_with_the_browser) {
    static const double times[] = {0, 0.1, 0.25, 0.45, 0.6, 0.9, 1};
    static const struct {
        const char *text;
        double values[COUNT(times)];
    } facts[] = {
        {"ease", {0, 0.094796, 0.408511, 0.747853, 0.885229, 0.994316, 1}},
        {"ease-in", {0, 0.017027, 0.093465, 0.263345, 0.42912, 0.839428, 1}},
        {"ease-out", {0, 0.160572, 0.378138, 0.629324, 0.785139, 0.982973, 1}},
        {"EASE-in-out", {0, 0.019722, 0.129162, 0.41434, 0.668116, 0.980278, 1}},
        {"step-start", {1, 1, 1, 1, 1, 1, 1}},
        {"step-end", {0, 0, 0, 0, 0, 0, 1}},
        {"cubic-bezier(0.68, -0.6, 0.32, 1.6)", {0, -0.072823, -0.097708, 0.265929, 0.90331, 1.072823, 1}},
        {"cubic-bezier(1,0,0,1)", {0, 0.003762, 0.029725, 0.176881, 0.888603, 0.996238, 1}},
        {"cubic-bezier(0, 1, 0, 1)", {0, 0.846146, 0.949331, 0.987238, 0.996162, 0.999959, 1}},
        {"steps(4)", {0, 0, 0.25, 0.25, 0.5, 0.75, 1}},
        {"steps(4, start)", {0.25, 0.25, 0.5, 0.5, 0.75, 1, 1}},
        {"steps(5,jump-none)", {0, 0, 0.25, 0.5, 0.75, 1, 1}},
        {"steps( 3 , jump-both )", {0.25, 0.25, 0.25, 0.5, 0.5, 0.75, 1}},
        {"linear(0, 0.25, 1)", {0, 0.05, 0.125, 0.225, 0.4, 0.85, 1}},
        {"linear(0, 0.25 75%, 1)", {0, 0.033333, 0.083333, 0.15, 0.2, 0.7, 1}},
        {"linear(0, 0.5 25% 75%, 1)", {0, 0.2, 0.5, 0.5, 0.5, 0.8, 1}},
        {"linear(20% 0.2, 0.9 10%, 0.4, 0.6 80%)", {0.9, 0.9, 0.816667, 0.483333, 0.466667, 0.666667, 0.733333}},
        {"linear(0 -50%, 1 60%, 0 60%, 2 150%)", {0.454545, 0.545455, 0.681818, 0.863636, 0, 0.666667, 0.888889}},
        {"linear(1 0% 40%, /* flat */ 0)", {1, 1, 1, 0.916667, 0.666667, 0.166667, 0}},
    };
    for (int i = 0; i < COUNT(facts); i++)
        assert_follows(parsed(facts[i].text), times, facts[i].values, COUNT(times));
}

TEST(what_the_browser_refuses_is_refused) {
    const char *texts[] = {
        "steps(0)",
        "steps(1, jump-none)",
        "steps(2.5)",
        "steps(2 end)",
        "cubic-bezier(1.1,0,0,1)",
        "cubic-bezier(0,0,1)",
        "linear()",
        "linear(1)",
        "linear(0 0% 100%)",
        "linear(0,,1)",
        "linear(0, 10% 1 20%)",
        "ease ease",
        "steps (2)",
        "",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        kn_curve curve = *KN_EASE_IN_QUAD;
        assert_int_equal(kn_curve_parse(texts[i], &curve, points, COUNT(points)), KN_ERROR_ARGUMENT);
        assert_int_equal(curve.kind, KN_CURVE_QUAD);
    }
}

TEST(too_many_points_are_counted_and_not_written) {
    kn_curve curve;
    kn_vec2 two[2];
    assert_int_equal(kn_curve_parse("linear(0, 0.5 20% 40%, 1)", &curve, two, 2), KN_ERROR_LIMIT);
    assert_non_null(strstr(kn_last_error(), "4 points"));
    assert_int_equal(kn_curve_parse("linear(0, 1)", &curve, NULL, 0), KN_ERROR_LIMIT);
}

TEST(every_step_begins_on_its_boundary) {
    for (int count = 1; count <= 120; count++) {
        kn_curve curve = kn_curve_steps(count, KN_JUMP_END);
        for (int step = 0; step <= count; step++)
            assert_near(kn_ease_at(&curve, (double)step / count), (double)step / count, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_curves_start_and_end_exactly_and_stay_there),
        cmocka_unit_test(the_macros_name_their_curves),
        cmocka_unit_test(named_curves_agree_with_gsap),
        cmocka_unit_test(adjusted_curves_agree_with_gsap),
        cmocka_unit_test(other_curves_follow_their_formulas),
        cmocka_unit_test(css_easings_agree_with_the_browser),
        cmocka_unit_test(what_the_browser_refuses_is_refused),
        cmocka_unit_test(too_many_points_are_counted_and_not_written),
        cmocka_unit_test(every_step_begins_on_its_boundary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
