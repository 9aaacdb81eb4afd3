// A window, on SDL's dummy driver, that sleeps.
#include "support/check.h"

#include <kineo/kineo.h>

static int frames;
static double woken_at;

static void wake(const kn_tick *tick, void *app) {
    woken_at = tick->time;
    kn_app_quit(app);
}

static void start(kn_app *app) {
    kn_timeout(kn_app_scheduler(app), 2, wake, (kn_task_desc){.user = app});
}

static void update(kn_app *app, __attribute__((unused)) double dt) {
    frames++;
    kn_app_allow_sleep(app);
}

TEST(a_sleeping_window_runs_few_frames_and_its_time_runs_on) {
    assert_int_equal(kn_run((kn_sketch){.start = start, .update = update}, 0, NULL), 0);
    assert_in_range(frames, 2, 10); // the window's own events may wake it too
    assert_true(woken_at >= 2 - KN_TIME_EPSILON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeping_window_runs_few_frames_and_its_time_runs_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
