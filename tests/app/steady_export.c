// The whole way from kn_run to the encoder's pipe, counting real calls of malloc.
#include "support/check.h"
#include "support/malloc_count.h"

#include <kineo/kineo.h>

#include <stdio.h>

#define PERIOD 30 // frames; the second period has no more work than the first

static bool counting;
static size_t count_at_frame[2 * PERIOD + 1];

static void step(kn_app *app, double dt) {
    (void)dt;
    assert_non_null(kn_app_asset(app, "name"));
}

static void draw(kn_app *app, kn_canvas *c) {
    uint64_t frame = kn_app_clock(app)->frames - 1;
    count_at_frame[frame] = malloc_count();
    kn_clear(c, kn_rgb(0xffffff));
    kn_begin_path(c);
    kn_arc(c, 10 * (double)(frame % PERIOD), 100, 30, 0, KN_TAU, false);
    kn_fill(c);
}

TEST(a_steady_frame_of_a_video_allocates_nothing) {
    if (!counting)
        skip();
    char *names[] = {"steady.mp4", "steady.gif"};
    for (int i = 0; i < COUNT(names); i++) {
        char *arguments[] = {"test", "--fps=30", "--frames=0:61", "-o", names[i], NULL};
        assert_int_equal(kn_run((kn_sketch){.width = 320, .height = 200, .step = step, .draw = draw}, 5, arguments), 0);
        assert_int_equal(remove(names[i]), 0);
        assert_true(count_at_frame[PERIOD] > count_at_frame[0]); // so the count does see the libraries
        assert_int_equal(count_at_frame[2 * PERIOD], count_at_frame[PERIOD]);
    }
}

int main(void) {
    counting = malloc_count_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_of_a_video_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
