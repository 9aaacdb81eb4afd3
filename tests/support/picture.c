#include "support/picture.h"

#include <stdio.h>
#include <string.h>

#define EACH_PIXEL(x, y)                                                                                               \
    for (int(y) = 0; (y) < HEIGHT; (y)++)                                                                              \
        for (int(x) = 0; (x) < WIDTH; (x)++)

// A shade leaps if it changes by this many levels within this share of a pixel.
#define LEAP_LEVELS 2
#define LEAP_DISTANCE (1.0 / 256)

// More pixels than this that may be anything would leave little tested.
#define MAX_UNSURE (WIDTH * HEIGHT / 10)

static char case_name[128];

void name_case(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(case_name, sizeof case_name, format, arguments);
    va_end(arguments);
}

static double levels_between(shade one, shade other) {
    return 255 *
           fmax(fmax(fabs(one.r - other.r), fabs(one.g - other.g)), fmax(fabs(one.b - other.b), fabs(one.a - other.a)));
}

void picture_clear(picture *p, kn_color color) {
    EACH_PIXEL (x, y)
        p->at[y][x] = shade_of(color);
}

void picture_shade(picture *p, shader at, const void *context, kn_affine to_pixels) {
    kn_affine m = to_pixels;
    double determinant = m.a * m.d - m.b * m.c;
    kn_affine back = {m.d / determinant, -m.b / determinant, -m.c / determinant, m.a / determinant, 0, 0};
    EACH_PIXEL (x, y) {
        kn_point center = {x + 0.5 - m.e, y + 0.5 - m.f};
        shade middle = at(context, kn_affine_apply(back, center));
        p->at[y][x] = middle;
        for (int corner = 0; corner < 4; corner++) {
            kn_point near = {center.x + (corner & 1 ? LEAP_DISTANCE : -LEAP_DISTANCE),
                             center.y + (corner & 2 ? LEAP_DISTANCE : -LEAP_DISTANCE)};
            if (levels_between(middle, at(context, kn_affine_apply(back, near))) > LEAP_LEVELS)
                p->at[y][x].a = NAN;
        }
    }
}

void picture_mask(picture *p, const coverage *areas) {
    EACH_PIXEL (x, y)
        p->at[y][x] = areas->at[y][x] == 0 ? (shade){0} : shade_times(p->at[y][x], areas->at[y][x]);
}

void picture_fade(picture *p, double alpha) {
    EACH_PIXEL (x, y)
        p->at[y][x] = shade_times(p->at[y][x], alpha);
}

void picture_composite(picture *p, const picture *source, kn_composite operation, const coverage *clip) {
    EACH_PIXEL (x, y) {
        double inside = clip ? clip->at[y][x] : 1;
        shade *pixel = &p->at[y][x];
        if (operation == KN_LIGHTER) // Chromium settles that the sum is clamped after the clip's edge has thinned it
            *pixel = shade_composite(shade_times(source->at[y][x], inside), *pixel, operation);
        else
            *pixel = shade_mix(*pixel, shade_composite(source->at[y][x], *pixel, operation), inside);
    }
}

void picture_rect(picture *p, kn_color color, double x, double y, double width, double height) {
    coverage areas = {0};
    cover_rect(&areas, x, y, width, height, 1);
    EACH_PIXEL (column, row) {
        shade source = shade_times(shade_of(color), areas.at[row][column]);
        p->at[row][column] = shade_composite(source, p->at[row][column], KN_SOURCE_OVER);
    }
}

static shade pixel_or_nothing(const picture *p, int x, int y) {
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? p->at[y][x] : (shade){0};
}

static void blur_along(picture *p, double deviation, int step_x, int step_y) {
    picture before = *p;
    double total = 0;
    memset(p, 0, sizeof *p);
    int reach = (int)ceil(4 * deviation);
    for (int i = -reach; i <= reach; i++) {
        double weight = exp(-i * i / (2 * deviation * deviation));
        total += weight;
        EACH_PIXEL (x, y) {
            shade neighbour = pixel_or_nothing(&before, x + i * step_x, y + i * step_y);
            p->at[y][x] = shade_plus(p->at[y][x], shade_times(neighbour, weight));
        }
    }
    picture_fade(p, 1 / total);
}

void picture_blur(picture *p, double deviation) {
    if (deviation > 0) {
        blur_along(p, deviation, 1, 0);
        blur_along(p, deviation, 0, 1);
    }
}

void picture_shadow(picture *shadow, const picture *caster, kn_color color, double deviation, int offset_x,
                    int offset_y) {
    EACH_PIXEL (x, y)
        shadow->at[y][x] = shade_times(shade_of(color), pixel_or_nothing(caster, x - offset_x, y - offset_y).a);
    picture_blur(shadow, deviation);
}

static shade shade_in(kn_pixels pixels, int x, int y) {
    const uint8_t *bytes = (const uint8_t *)pixels.data + y * pixels.stride + 4 * x;
    return (shade){bytes[0] / 255.0, bytes[1] / 255.0, bytes[2] / 255.0, bytes[3] / 255.0};
}

void check_picture(kn_canvas *c, picture *expected, double levels, const char *file, int line) {
    if (kn_canvas_flush(c).status != KN_OK)
        fail_msg("the flush failed: %s", kn_last_error());
    kn_pixels pixels = kn_canvas_pixels(c);
    mismatch worst = {0};
    int unsure = 0;
    EACH_PIXEL (x, y) {
        shade actual = shade_in(pixels, x, y);
        double apart = levels_between(actual, expected->at[y][x]);
        if (fmax(fmax(actual.r, actual.g), actual.b) > actual.a) // no premultiplied pixel is
            worst = (mismatch){INFINITY, x, y};
        else if (isnan(expected->at[y][x].a))
            unsure++;
        else if (apart > worst.levels)
            worst = (mismatch){apart, x, y};
    }
    if (worst.levels > levels || unsure > MAX_UNSURE) {
        shade actual = shade_times(shade_in(pixels, worst.x, worst.y), 255);
        shade wanted = shade_times(expected->at[worst.y][worst.x], 255);
        print_error("%s: pixel (%d, %d) is (%.0f, %.0f, %.0f, %.0f), not (%.1f, %.1f, %.1f, %.1f); %d are unsure\n",
                    case_name, worst.x, worst.y, actual.r, actual.g, actual.b, actual.a, wanted.r, wanted.g, wanted.b,
                    wanted.a, unsure);
        _fail(file, line);
    }
    case_name[0] = '\0';
    kn_reset(c);
    memset(expected, 0, sizeof *expected);
}
