#include "support/probe.h"

#include "support/metered_allocator.h"

#include <stdlib.h>
#include <string.h>

// Ample for any test, so that a runaway fails its test and not the machine.
#define MEMORY_LIMIT ((size_t)256 << 20)

void run_canvas_test(void (*body)(kn_canvas *c, coverage *expected)) {
    coverage expected = {0};
    meter memory = {.byte_limit = MEMORY_LIMIT};
    kn_allocator allocator = metered_allocator(&memory);
    kn_canvas *c = new_canvas((kn_canvas_desc){.allocator = &allocator});
    body(c, &expected);
    assert_flush(c, KN_OK);
    kn_canvas_destroy(c);
    assert_int_equal(memory.bytes, 0);
}

kn_canvas_desc with_test_defaults(kn_canvas_desc desc) {
    desc.width = desc.width ? desc.width : WIDTH;
    desc.height = desc.height ? desc.height : HEIGHT;
    desc.threads = desc.threads ? desc.threads : 1;
    return desc;
}

kn_canvas *new_canvas(kn_canvas_desc desc) {
    kn_canvas *c = kn_canvas_create(with_test_defaults(desc));
    if (!c)
        fail_msg("no canvas: %s", kn_last_error());
    return c;
}

void read_coverage(kn_canvas *c, coverage *alphas) {
    if (kn_canvas_flush(c).status != KN_OK)
        fail_msg("the flush failed: %s", kn_last_error());
    uint8_t rgba[HEIGHT][WIDTH][4];
    assert_int_equal(kn_get_image_data(c, 0, 0, WIDTH, HEIGHT, (uint8_t *)rgba), KN_OK);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            alphas->at[y][x] = rgba[y][x][3] / 255.0;
    }
}

void paint_rect(kn_canvas *c, uint32_t rgba, double x, double y, double width, double height) {
    kn_set_fill_color(c, kn_rgba(rgba >> 8, (float)(rgba & 0xff) / 255));
    kn_fill_rect(c, x, y, width, height);
}

void trace_points(kn_canvas *c, const kn_point *points, int count) {
    kn_move_to(c, points[0].x, points[0].y);
    for (int i = 1; i < count; i++)
        kn_line_to(c, points[i].x, points[i].y);
}

void transform_by(kn_canvas *c, kn_affine m) {
    kn_transform(c, m.a, m.b, m.c, m.d, m.e, m.f);
}

void fill_circle(kn_canvas *c, double x, double y, double radius) {
    kn_begin_path(c);
    kn_arc(c, x, y, radius, 0, KN_TAU, false);
    kn_fill(c);
}

void flood(kn_canvas *c) {
    kn_save(c);
    kn_reset_transform(c);
    kn_begin_path(c);
    kn_rect(c, 0, 0, WIDTH, HEIGHT);
    kn_restore(c);
    kn_fill(c);
}

int flush_area(kn_canvas *c) {
    kn_damage damage = kn_canvas_flush(c);
    assert_int_equal(damage.status, KN_OK);
    int area = 0;
    for (int i = 0; i < damage.count; i++)
        area += damage.rects[i].width * damage.rects[i].height;
    return area;
}

void assert_error_mentions(const char *word) {
    if (!strstr(kn_last_error(), word))
        fail_msg("\"%s\" does not mention \"%s\"", kn_last_error(), word);
}

void check_pixel(kn_canvas *c, int x, int y, uint32_t rgba, int levels, const char *file, int line) {
    uint8_t pixel[4];
    assert_int_equal(kn_get_image_data(c, x, y, 1, 1, pixel), KN_OK);
    for (int i = 0; i < 4; i++) {
        if (abs(pixel[i] - (int)(rgba >> (24 - 8 * i) & 0xff)) > levels) {
            print_error("pixel (%d, %d) is %02x%02x%02x%02x, not %08x\n", x, y, pixel[0], pixel[1], pixel[2], pixel[3],
                        rgba);
            _fail(file, line);
        }
    }
}

void check_coverage(kn_canvas *c, coverage *expected, const char *file, int line) {
    coverage actual;
    read_coverage(c, &actual);
    mismatch worst = coverage_compare(&actual, expected);
    if (!(worst.levels <= COVERAGE_TOLERANCE)) {
        print_error("pixel (%d, %d) has alpha %.0f, not %.1f\n", worst.x, worst.y, 255 * actual.at[worst.y][worst.x],
                    255 * expected->at[worst.y][worst.x]);
        _fail(file, line);
    }
    kn_reset(c);
    memset(expected, 0, sizeof *expected);
}
