// The manual's samples, taken from its text, do what it says of them.
#include "support/check.h"

// NOLINTBEGIN(bugprone-suspicious-include)
#include "samples/ball.c"
#include "samples/cards.c"
#include "samples/gauge.c"
#include "samples/hero.c"
#include "samples/scrub.c"
#include "samples/spark.c"
// NOLINTEND(bugprone-suspicious-include)

TEST(the_ball_bounces_across_and_back) {
    kn_app *app = kn_app_create(kn_main(), (kn_canvas_desc){.threads = 1});
    const struct {
        double time, x;
    } places[] = {{0, 60}, {0.3, 60 + 480 * 0.472656}, {1.2, 540}, {2.1, 60 + 480 * 0.472656}, {2.4, 60}};
    for (int i = 0; i < COUNT(places); i++) {
        kn_app_frame(app, (kn_frame_desc){.timestamp = places[i].time, .wait = INFINITY});
        assert_near(ball.x, places[i].x, 1e-3);
        uint8_t rgba[4];
        kn_get_image_data(kn_app_canvas(app), (int)places[i].x, 200, 1, 1, rgba);
        assert_memory_equal(rgba, ((uint8_t[]){0x1e, 0x88, 0xe5, 0xff}), 4);
    }
    kn_app_destroy(app);
}

TEST(the_cards_come_in_from_the_middle_outward) {
    kn_animator *a = kn_animator_create(NULL);
    card cards[20];
    for (int i = 0; i < 20; i++)
        cards[i] = (card){0, (float)i, 1};
    deal(a, cards);
    kn_animator_advance(a, 0.5);
    assert_true(cards[7].y == 7 && cards[7].alpha == 1 && cards[19].y == 600 && cards[19].alpha == 0);
    kn_animator_advance(a, 0.6);
    assert_true(cards[19].y == 19 && kn_animator_count(a) == 0);
    kn_animator_destroy(a);
}

TEST(the_slider_scrubs_both_ways) {
    kn_animator *a = kn_animator_create(NULL);
    kn_anim intro = make_intro(a);
    on_slider(a, intro, 1);
    kn_animator_advance(a, 1);
    on_slider(a, intro, 0.8);
    assert_near(logo_scale, 1.25, 1e-6);
    assert_near(caption_alpha, 0.6, 1e-6);
    on_slider(a, intro, 0);
    assert_true(logo_y == -80 && logo_scale == 1 && caption_alpha == 0);
    kn_animator_destroy(a);
}

TEST(the_needle_never_jerks) {
    kn_animator *a = kn_animator_create(NULL);
    for (int i = 0; i < 30; i++) {
        float angle = needle, velocity = kn_animator_velocity(a, &needle);
        on_reading(a, (float)(i * 37 % 100));
        assert_true(needle == angle && (i == 0 || velocity != 0));
        assert_near(kn_animator_velocity(a, &needle), velocity, 1e-4);
        kn_animator_advance(a, 0.1);
    }
    assert_int_equal(kn_animator_count(a), 1);
    kn_animator_destroy(a);
}

TEST(the_hero_jumps_from_standing_and_in_the_frame_that_he_stops_walking) {
    for (int i = 0; i < 2; i++) {
        hero h = {.stick = (float)i};
        kn_machine *m = make_hero(&h);
        kn_machine_update(m, 1);
        assert_true(h.x == 100 * (float)i);
        h.stick = 0;
        kn_machine_send(m, "jump");
        for (int frame = 0; frame < 15; frame++)
            kn_machine_update(m, 1.0 / 60);
        assert_true(h.height == 50 && hero_frame(m) == 9);
        kn_machine_update(m, 0.4);
        assert_true(h.height == 0 && kn_machine_state(m) == IDLE);
        kn_machine_destroy(m);
    }
}

TEST(a_spark_is_freed_in_flight_or_when_it_has_faded) {
    kn_animator *a = kn_animator_create(NULL);
    spark *hit = calloc(1, sizeof *hit);
    launch_spark(a, hit);
    launch_spark(a, calloc(1, sizeof *hit));
    kn_animator_advance(a, 0.5);
    remove_spark(a, hit);
    assert_int_equal(kn_animator_count(a), 2);
    kn_animator_advance(a, 0.6);
    assert_int_equal(kn_animator_count(a), 0);
    kn_animator_destroy(a);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_bounces_across_and_back),
        cmocka_unit_test(the_cards_come_in_from_the_middle_outward),
        cmocka_unit_test(the_slider_scrubs_both_ways),
        cmocka_unit_test(the_needle_never_jerks),
        cmocka_unit_test(the_hero_jumps_from_standing_and_in_the_frame_that_he_stops_walking),
        cmocka_unit_test(a_spark_is_freed_in_flight_or_when_it_has_faded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
