#include "host/web/outline.h"

#include "base/fail.h"
#include "base/memory.h"

#include <kineo/vec2.h>

#include <math.h>

#define HALF_ALPHA 127.5f
#define TOLERANCE 0.12f // pixels that a line may stray from the points that it replaces

typedef struct tracer {
    const uint8_t *rgba;
    int width, height;
    kn_glyph_box box;
    kn_glyph_picture *picture;
    kn_allocator allocator;
    bool *is_done; // for each pixel: a contour has passed along its top
    KN_ARRAY(kn_vec2) points;
} tracer;

// A place on a contour: a pixel within the shape, and the way to a neighbour that is not.
typedef struct crossing {
    int x, y, out_x, out_y;
} crossing;

static float alpha_at(const tracer *t, int x, int y) {
    bool is_inner = x > 0 && y > 0 && x < t->width - 1 && y < t->height - 1;
    return is_inner ? (float)t->rgba[4 * ((ptrdiff_t)y * t->width + x) + 3] : 0;
}

static bool is_inside(const tracer *t, int x, int y) {
    return alpha_at(t, x, y) > HALF_ALPHA;
}

// Where alpha passes one half between the two pixels' centres.
static kn_vec2 point_of(const tracer *t, crossing c) {
    float inner = alpha_at(t, c.x, c.y), outer = alpha_at(t, c.x + c.out_x, c.y + c.out_y);
    float share = (inner - HALF_ALPHA) / (inner - outer);
    return (kn_vec2){(float)c.x + 0.5f + share * (float)c.out_x, (float)c.y + 0.5f + share * (float)c.out_y};
}

// With the shape on the right, so that holes wind the other way.
static crossing next_crossing(const tracer *t, crossing c) {
    int ahead_x = -c.out_y, ahead_y = c.out_x;
    int x = c.x + ahead_x, y = c.y + ahead_y;
    if (!is_inside(t, x, y))
        return (crossing){c.x, c.y, ahead_x, ahead_y};
    if (is_inside(t, x + c.out_x, y + c.out_y))
        return (crossing){x + c.out_x, y + c.out_y, -ahead_x, -ahead_y};
    return (crossing){x, y, c.out_x, c.out_y};
}

static void send_point(const tracer *t, void (*send)(kn_glyph_picture *, double, double), kn_vec2 point) {
    send(t->picture, t->box.left + point.x * t->box.width / t->width, t->box.top + point.y * t->box.height / t->height);
}

// Sends few lines from `first` to `last`, by the method of Douglas and Peucker. The two may be the same point.
static void send_lines(const tracer *t, const kn_vec2 *first, const kn_vec2 *last) {
    while (first < last) {
        kn_vec2 chord = kn_vec2_sub(*last, *first);
        float squared_length = kn_vec2_dot(chord, chord), worst = TOLERANCE * TOLERANCE;
        const kn_vec2 *furthest = last;
        for (const kn_vec2 *point = first + 1; point < last; point++) {
            kn_vec2 offset = kn_vec2_sub(*point, *first);
            float along = squared_length > 0 ? fminf(fmaxf(kn_vec2_dot(offset, chord) / squared_length, 0), 1) : 0;
            kn_vec2 miss = kn_vec2_sub(offset, kn_vec2_scale(chord, along));
            if (kn_vec2_dot(miss, miss) > worst) {
                worst = kn_vec2_dot(miss, miss);
                furthest = point;
            }
        }
        if (furthest == last)
            send_point(t, kn_glyph_line_to, *last);
        else
            send_lines(t, first, furthest);
        first = furthest;
    }
}

// Follows the contour that passes along the top of a pixel. False if memory ran out.
static bool trace_contour(tracer *t, int x, int y) {
    t->points.count = 0;
    for (crossing c = {x, y, 0, -1};; c = next_crossing(t, c)) {
        if (!KN_RESERVE(&t->allocator, &t->points, 1))
            return false;
        t->points.items[t->points.count++] = point_of(t, c);
        bool *is_done = &t->is_done[(ptrdiff_t)c.y * t->width + c.x];
        if (c.out_y < 0 && *is_done)
            break; // back at the start
        *is_done |= c.out_y < 0;
    }
    send_point(t, kn_glyph_move_to, t->points.items[0]);
    send_lines(t, t->points.items, &t->points.items[t->points.count - 1]);
    return true;
}

kn_status kn_trace_outline(const uint8_t *rgba, int width, int height, kn_glyph_box box, kn_glyph_picture *picture) {
    tracer t = {rgba, width, height, box, picture, .allocator = kn_allocator_or_default(NULL)};
    t.is_done = kn_allocate_zeroed(&t.allocator, (size_t)width * height, sizeof *t.is_done);
    bool ok = t.is_done;
    for (int y = 1; y < height && ok; y++)
        for (int x = 1; x < width && ok; x++)
            if (is_inside(&t, x, y) && !is_inside(&t, x, y - 1) && !t.is_done[(ptrdiff_t)y * width + x])
                ok = trace_contour(&t, x, y);
    kn_release(&t.allocator, t.is_done);
    kn_release(&t.allocator, t.points.items);
    return ok ? KN_OK : kn_fail(KN_ERROR_MEMORY, "out of memory for a glyph of %dx%d pixels", width, height);
}
