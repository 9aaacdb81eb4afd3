// One kn_fonts over many frames and threads.
#include "support/malloc_count.h"
#include "support/random.h"
#include "text/installed.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define THREADS 4

static void draw_labels(kn_canvas *c, uint64_t seed) {
    static const char *const fonts[] = {"14px sans-serif", "bold 12px Cantarell", "italic 16px DejaVu Serif"};
    static const char *const words[] = {"Load", "office", "Скорость", "温度", "😀"};
    generator random = {seed};
    kn_clear(c, kn_rgb(0xffffff));
    for (int i = 0; i < 60; i++) {
        char text[64];
        (void)snprintf(text, sizeof text, "%s %d", words[i % COUNT(words)], 100000 + random_below(&random, 900000));
        kn_set_font(c, fonts[i % COUNT(fonts)]);
        kn_fill_text(c, text, random_between(&random, 0, 40), 20 + i * 1.3 + (double)(seed % 7) / 7);
    }
    kn_fill_text(c, seed % 2 ? "سلام" : "مالس", 100, 20);
}

TEST(creating_fonts_reads_nothing_and_steady_frames_allocate_nothing) {
    if (!malloc_count_start())
        skip();
    size_t before = malloc_count();
    kn_fonts *fonts = kn_fonts_create((kn_fonts_desc){0});
    assert_int_equal(malloc_count() - before, 1);
    kn_canvas *c = new_canvas((kn_canvas_desc){.fonts = fonts});
    for (uint64_t frame = 0; frame < 200; frame++) {
        if (frame == 3)
            before = malloc_count();
        draw_labels(c, frame);
        assert_flush(c, KN_OK);
    }
    assert_int_equal(malloc_count() - before, 0);
    free_page((page){fonts, c});
}

static void *draw_frames(void *canvas) {
    for (uint64_t frame = 0; frame < 20; frame++) {
        draw_labels(canvas, frame);
        if (kn_canvas_flush(canvas).status != KN_OK)
            return NULL;
    }
    return canvas;
}

FONT_TEST(canvases_on_several_threads_share_fonts_and_draw_alike) {
    assert_non_null(draw_frames(c));
    kn_fonts *shared = kn_fonts_create((kn_fonts_desc){0});
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, draw_frames, new_canvas((kn_canvas_desc){.fonts = shared})),
                         0);
    for (int i = 0; i < THREADS; i++) {
        void *canvas;
        pthread_join(threads[i], &canvas);
        assert_non_null(canvas);
        assert_memory_equal(kn_canvas_pixels(canvas).data, kn_canvas_pixels(c).data, WIDTH * HEIGHT * 4);
        kn_canvas_destroy(canvas);
    }
    kn_fonts_destroy(shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creating_fonts_reads_nothing_and_steady_frames_allocate_nothing),
        cmocka_unit_test(canvases_on_several_threads_share_fonts_and_draw_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
