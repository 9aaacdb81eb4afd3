// What a window hands to SDL. The picture itself is tested on an X server, in tests/cli/window.sh.
#include "support/check.h"

#include "host/window/display.h"

static int uploaded_pixels, presents;

// These two stand in for SDL's own.
int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    assert_true(texture && pixels && pitch);
    uploaded_pixels += rect->w * rect->h;
    return 0;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    assert_non_null(renderer);
    presents++;
}

static void assert_shown(kn_display *display, const kn_frame *frame, int expected_pixels, int expected_presents) {
    uploaded_pixels = presents = 0;
    assert_int_equal(kn_display_show(display, frame), KN_OK);
    assert_int_equal(uploaded_pixels, expected_pixels);
    assert_int_equal(presents, expected_presents);
}

TEST(only_damage_is_uploaded_and_only_a_change_is_presented) {
    static uint32_t pixels[100][200];
    const kn_irect rects[] = {{0, 0, 10, 10}, {50, 60, 20, 5}};
    kn_frame still = {.pixels = {pixels, 200, 100, sizeof pixels[0], KN_FORMAT_RGBA}};
    kn_frame changed = {still.pixels, .damage = {KN_OK, COUNT(rects), rects}};
    kn_display display;
    assert_int_equal(kn_display_open(&display, "Test", (kn_viewport){200, 100, 1}, false), KN_OK);

    assert_shown(&display, &still, 200 * 100, 1);
    assert_shown(&display, &changed, 10 * 10 + 20 * 5, 1);
    assert_shown(&display, &still, 0, 0);
    kn_display_notice(&display, &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    assert_shown(&display, &still, 0, 1);
    kn_display_notice(&display, &(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    assert_shown(&display, &still, 200 * 100, 1);
    kn_display_close(&display);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_damage_is_uploaded_and_only_a_change_is_presented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
