// What holds for every sketch of the gallery. It is linked with each in turn.
#include "support/check.h"

#include <kineo/kineo.h>

enum {
    WIDTH = 384,
    HEIGHT = 216,
    HEADING = 32, // rows, which would count as drawing and say nothing of the sketch
    FRAMES = 40,  // spread over the sketch's duration
};

typedef struct film {
    uint64_t hashes[FRAMES];
    int most_ink; // pixels of one frame that stand out from the dark background
} film;

static void note_frame(film *seen, int frame, kn_canvas *canvas) {
    static uint8_t pixels[(HEIGHT - HEADING) * WIDTH][4];
    assert_int_equal(kn_get_image_data(canvas, 0, HEADING, WIDTH, HEIGHT - HEADING, pixels[0]), KN_OK);
    int ink = 0, translucent = 0;
    for (int i = 0; i < COUNT(pixels); i++) {
        ink += pixels[i][0] > 128 || pixels[i][1] > 128 || pixels[i][2] > 128;
        translucent += pixels[i][3] != 255;
        for (int channel = 0; channel < 3; channel++)
            seen->hashes[frame] = 31 * seen->hashes[frame] + pixels[i][channel];
    }
    assert_int_equal(translucent, 0);
    seen->most_ink = ink > seen->most_ink ? ink : seen->most_ink;
}

static kn_app *create(kn_canvas_desc canvas) {
    kn_app *app = kn_app_create(kn_main(), canvas);
    if (!app)
        fail_msg("%s", kn_last_error());
    return app;
}

static void run_frame(kn_app *app, kn_frame_desc frame) {
    if (kn_app_frame(app, frame).status != KN_OK)
        fail_msg("at %g s: %s", frame.timestamp, kn_last_error());
}

static film play(int threads, bool full_repaint) {
    film seen = {0};
    double interval = kn_main().duration / FRAMES;
    kn_app *app =
        create((kn_canvas_desc){.width = WIDTH, .height = HEIGHT, .threads = threads, .full_repaint = full_repaint});
    for (int frame = 0; frame < FRAMES; frame++) {
        run_frame(app, (kn_frame_desc){.timestamp = frame * interval, .wait = interval});
        note_frame(&seen, frame, kn_app_canvas(app));
    }
    kn_app_destroy(app);
    return seen;
}

static film first;

static int play_first(void **fixture) {
    (void)fixture;
    first = play(3, false);
    return 0;
}

TEST(it_draws) {
    assert_in_range(first.most_ink, 150, WIDTH * (HEIGHT - HEADING) * 3 / 4);
}

TEST(it_keeps_moving_with_no_input) {
    int changes = 0;
    for (int frame = 1; frame < FRAMES; frame++)
        changes += first.hashes[frame] != first.hashes[frame - 1];
    assert_in_range(changes, FRAMES * 3 / 4, FRAMES);
}

static kn_event random_event(kn_random *random) {
    static const kn_key keys[] = {KN_KEY_SPACE, KN_KEY_ARROW_LEFT, KN_KEY_ARROW_RIGHT, KN_KEY_ARROW_UP,
                                  KN_KEY_ARROW_DOWN};
    static const kn_event_type types[] = {KN_EVENT_KEY_DOWN, KN_EVENT_KEY_UP, KN_EVENT_POINTER_DOWN,
                                          KN_EVENT_POINTER_UP, KN_EVENT_POINTER_MOVE};
    kn_event event = {.type = types[kn_random_below(random, COUNT(types))]};
    event.key = keys[kn_random_below(random, COUNT(keys))];
    event.position.x = (float)kn_random_between(random, -50, WIDTH + 50);
    event.position.y = (float)kn_random_between(random, -50, HEIGHT + 50);
    return event;
}

// This comes between the two plays, so that it leaves behind whatever `start` fails to reset.
TEST(it_takes_any_input_at_any_size) {
    static const kn_canvas_desc sizes[] = {
        {.width = 1, .height = 1}, {.width = 90, .height = 400}, {.width = 600, .height = 200, .density = 1.5}};
    kn_random random = {1};
    kn_app *app = create((kn_canvas_desc){.width = WIDTH, .height = HEIGHT});
    for (int frame = 0; frame < 150; frame++) {
        if (frame % 20 == 19)
            assert_int_equal(kn_app_resize(app, sizes[frame / 20 % COUNT(sizes)]), KN_OK);
        kn_event events[3];
        for (int i = 0; i < COUNT(events); i++)
            events[i] = random_event(&random);
        run_frame(app,
                  (kn_frame_desc){
                      .timestamp = frame / 60.0, .wait = 1 / 60.0, .events = events, .event_count = COUNT(events)});
    }
    kn_app_destroy(app);
}

TEST(started_again_it_gives_the_same_frames_on_one_thread_with_no_change_tracking) {
    film second = play(1, true);
    for (int frame = 0; frame < FRAMES; frame++)
        if (second.hashes[frame] != first.hashes[frame])
            fail_msg("frame %d of %d differs", frame, FRAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_draws),
        cmocka_unit_test(it_keeps_moving_with_no_input),
        cmocka_unit_test(it_takes_any_input_at_any_size),
        cmocka_unit_test(started_again_it_gives_the_same_frames_on_one_thread_with_no_change_tracking),
    };
    return cmocka_run_group_tests(tests, play_first, NULL);
}
