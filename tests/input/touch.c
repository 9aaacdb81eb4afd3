// An X server with no touch screen cannot send fingers, so these are SDL's events, made here.
#include "events.h"

#include "host/window/input.h"

TEST(fingers_arrive_in_units_of_drawing) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 800, 400, 0);
    SDL_Event finger = {.tfinger = {.fingerId = 7, .x = 0.25f, .y = 0.75f, .windowID = SDL_GetWindowID(window)}};
    const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const kn_event_type expected[] = {KN_EVENT_TOUCH_DOWN, KN_EVENT_TOUCH_MOVE, KN_EVENT_TOUCH_UP};
    kn_event event;
    for (int i = 0; i < COUNT(types); i++) {
        finger.type = types[i];
        assert_true(kn_event_from_sdl(&finger, 2, &event));
        assert_true(event.type == expected[i] && event.touch == 7);
        assert_at(event.position, 100, 150);
    }
    finger.tfinger.windowID = 0; // as from a trackpad
    assert_false(kn_event_from_sdl(&finger, 2, &event));
    SDL_DestroyWindow(window);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fingers_arrive_in_units_of_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
