#include "support/paints.h"

#include "support/random.h"

// The largest offset whose circle passes through the point and has a positive radius, or NaN.
static double radial_offset(kn_gradient g, kn_point from_start) {
    kn_point axis = {g.end.x - g.start.x, g.end.y - g.start.y};
    double growth = g.end_radius - g.start_radius;
    double a = axis.x * axis.x + axis.y * axis.y - growth * growth;
    double b = from_start.x * axis.x + from_start.y * axis.y + g.start_radius * growth;
    double c = from_start.x * from_start.x + from_start.y * from_start.y - g.start_radius * g.start_radius;
    double sum = b + copysign(sqrt(b * b - a * c), b);
    double roots[] = {sum / a, c / sum};
    double offset = NAN;
    for (int i = 0; i < COUNT(roots); i++) {
        if (isfinite(roots[i]) && g.start_radius + roots[i] * growth >= 0)
            offset = fmax(offset, roots[i]);
    }
    return offset;
}

static double offset_at(kn_gradient g, kn_point point) {
    kn_point from_start = {point.x - g.start.x, point.y - g.start.y};
    if (g.kind == KN_GRADIENT_RADIAL)
        return radial_offset(g, from_start);
    if (g.kind == KN_GRADIENT_CONIC) {
        double turns = (atan2(from_start.y, from_start.x) - g.start_angle) / (2 * M_PI);
        return turns - floor(turns);
    }
    kn_point axis = {g.end.x - g.start.x, g.end.y - g.start.y};
    return (from_start.x * axis.x + from_start.y * axis.y) / (axis.x * axis.x + axis.y * axis.y);
}

// Colours mix with straight alpha.
shade ramp_at(const void *context, kn_point point) {
    const ramp *r = context;
    double offset = offset_at(r->gradient, point);
    if (isnan(offset) || r->count == 0)
        return (shade){0};
    int next = 0;
    while (next < r->count && r->stops[next].offset < offset)
        next++;
    if (next == 0 || next == r->count)
        return shade_of(r->stops[next ? next - 1 : 0].color);
    kn_stop from = r->stops[next - 1];
    kn_stop to = r->stops[next];
    shade mixed = shade_mix((shade){from.color.r, from.color.g, from.color.b, from.color.a},
                            (shade){to.color.r, to.color.g, to.color.b, to.color.a},
                            (offset - from.offset) / ((double)to.offset - from.offset));
    return shade_times((shade){mixed.r, mixed.g, mixed.b, 1}, mixed.a);
}

void texture_noise(texture *t, uint64_t seed, int width, int height, bool is_opaque) {
    assert_true(width * height <= COUNT(t->rgba));
    generator random = {seed};
    t->width = width;
    t->height = height;
    for (int i = 0; i < width * height; i++) {
        for (int channel = 0; channel < 3; channel++)
            t->rgba[i][channel] = (uint8_t)(51 * random_below(&random, 6));
        t->rgba[i][3] = is_opaque ? 255 : (uint8_t)(85 * random_below(&random, 4));
    }
}

kn_image *texture_image(const texture *t, const kn_allocator *allocator) {
    return kn_image_create(
        (kn_image_desc){.width = t->width, .height = t->height, .pixels = t->rgba, .allocator = allocator});
}

// The row or column that a whole coordinate stands for, or -1 for none.
static int wrap(double coordinate, int size, beyond rule) {
    if (rule == BEYOND_REPEAT)
        return (int)(coordinate - size * floor(coordinate / size));
    if (rule == BEYOND_NOTHING && (coordinate < 0 || coordinate >= size))
        return -1;
    return (int)fmin(fmax(coordinate, 0), size - 1);
}

static shade texel(const sampler *s, double x, double y) {
    int column = wrap(x, s->texture->width, s->across);
    int row = wrap(y, s->texture->height, s->down);
    if (column < 0 || row < 0)
        return (shade){0};
    const uint8_t *rgba = s->texture->rgba[row * s->texture->width + column];
    return shade_times((shade){rgba[0], rgba[1], rgba[2], 255}, rgba[3] / (255.0 * 255));
}

shade sampler_at(const void *context, kn_point point) {
    const sampler *s = context;
    if (!s->is_smooth)
        return texel(s, floor(point.x), floor(point.y));
    double x = floor(point.x - 0.5);
    double y = floor(point.y - 0.5);
    double rightward = point.x - 0.5 - x;
    return shade_mix(shade_mix(texel(s, x, y), texel(s, x + 1, y), rightward),
                     shade_mix(texel(s, x, y + 1), texel(s, x + 1, y + 1), rightward), point.y - 0.5 - y);
}

void draw_texture(kn_canvas *c, const texture *t) {
    kn_image *image = texture_image(t, NULL);
    kn_draw_image(c, image, 0, 0);
    kn_image_release(image);
}

void draw_noise(kn_canvas *c, picture *drawn, uint64_t seed, bool is_opaque) {
    texture noise;
    texture_noise(&noise, seed, WIDTH, HEIGHT, is_opaque);
    draw_texture(c, &noise);
    picture_shade(drawn, sampler_at, &(sampler){.texture = &noise}, kn_affine_identity());
}

static void use_gradient(kn_canvas *c, picture *painted, kn_gradient gradient, float alpha) {
    kn_stop stops[] = {{0, kn_rgb(0xff3300)}, {0.4F, kn_rgba(0x00cc66, alpha)}, {1, kn_rgb(0x3300ff)}};
    kn_set_fill_gradient(c, gradient, stops, COUNT(stops));
    kn_set_stroke_gradient(c, gradient, stops, COUNT(stops));
    picture_shade(painted, ramp_at, &(ramp){gradient, stops, COUNT(stops)}, kn_affine_identity());
}

static void use_pattern(kn_canvas *c, picture *painted, kn_affine transform, bool is_opaque) {
    texture noise;
    texture_noise(&noise, 1, 13, 7, is_opaque);
    kn_pattern pattern = {texture_image(&noise, NULL), KN_REPEAT, transform};
    kn_set_fill_pattern(c, pattern);
    kn_set_stroke_pattern(c, pattern);
    kn_image_release(pattern.image);
    picture_shade(painted, sampler_at, &(sampler){&noise, true, BEYOND_REPEAT, BEYOND_REPEAT}, transform);
}

void use_sample_paint(kn_canvas *c, picture *painted, int index) {
    if (index < 2) {
        kn_color color = kn_rgba(0xff6633, index ? 2.0F / 3 : 1);
        kn_set_fill_color(c, color);
        kn_set_stroke_color(c, color);
        picture_clear(painted, color);
    } else if (index == 2) {
        use_gradient(c, painted, kn_linear_gradient(10, 20, 150, 70), 1);
    } else if (index == 3) {
        use_gradient(c, painted, kn_radial_gradient(60, 40, 5, 80, 50, 70), 0.2F);
    } else if (index == 4) {
        use_gradient(c, painted, kn_conic_gradient(0, 70, 60), 0.6F);
    } else if (index == 5) {
        use_pattern(c, painted, (kn_affine){1, 0, 0, 1, 3, 4}, true);
    } else {
        use_pattern(c, painted, (kn_affine){4, 3, -3, 4, 0.3, 0.6}, false);
    }
}
