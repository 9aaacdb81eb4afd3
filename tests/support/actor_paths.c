// The shapes of random animations, each about the origin.
#include "support/actor.h"

static void trace_circle(actor *a, double size) {
    kn_arc(a->c, 0, 0, size, 0, KN_TAU, pick(a, 2));
}

static void trace_ellipse(actor *a, double size) {
    double other_radius = vary_length(a);
    kn_point angles = vary_point(a, KN_TAU);
    kn_ellipse(a->c, 0, 0, size, other_radius, 0.5, angles.x, angles.y, pick(a, 2));
}

static void trace_rect(actor *a, double size) {
    kn_rect(a->c, -size, -size, 2 * size, vary_length(a));
}

static void trace_round_rect(actor *a, double size) {
    double height = vary_length(a);
    kn_round_rect(a->c, -size, -size, 2 * size, height, vary(a, 0, size));
}

static void trace_uneven_round_rect(actor *a, double size) {
    kn_point radii[4];
    for (int i = 0; i < COUNT(radii); i++) {
        radii[i].x = vary(a, 0, size);
        radii[i].y = vary(a, 0, size);
    }
    kn_round_rect_radii(a->c, -size, -size, 2 * size, size, radii, 1 + pick(a, 4));
}

static void trace_segment(actor *a, double size) {
    kn_point end = vary_point(a, 2 * size);
    kn_move_to(a->c, 0, 0);
    kn_line_to(a->c, end.x, end.y);
}

static void trace_scribble(actor *a, double size) {
    kn_move_to(a->c, 0, 0);
    for (int steps = 2 + random_below(&a->random, 6); steps > 0; steps--) {
        kn_point p = vary_point(a, size);
        kn_point q = vary_point(a, size);
        switch (pick(a, 8)) {
        case 0:
            kn_quadratic_curve_to(a->c, q.x, q.y, p.x, p.y);
            break;
        case 1:
            kn_bezier_curve_to(a->c, q.x, q.y, -q.y, q.x, p.x, p.y);
            break;
        case 2:
            kn_arc_to(a->c, q.x, q.y, p.x, p.y, size / 8);
            break;
        case 3:
            kn_close_path(a->c);
            break;
        case 4:
            kn_move_to(a->c, p.x, p.y);
            break;
        default:
            kn_line_to(a->c, p.x, p.y);
        }
    }
}

static void (*const traces[])(actor *a, double size) = {
    trace_circle,  trace_ellipse,  trace_rect,     trace_round_rect, trace_uneven_round_rect,
    trace_segment, trace_scribble, trace_scribble,
};

void place(actor *a) {
    double x = vary(a, -20, a->animation->width + 20);
    double y = vary(a, -20, a->animation->height + 20);
    int manner = random_below(&a->random, 5);
    kn_set_transform(a->c, 1, 0, 0, 1, manner ? x : round(x), manner ? y : round(y));
    if (manner >= 3)
        kn_rotate(a->c, vary(a, 0, KN_TAU));
    if (manner == 4) {
        kn_point stretch = vary_point(a, 2);
        kn_scale(a->c, stretch.x, stretch.y);
    }
}

void trace(actor *a, double size) {
    place(a);
    kn_begin_path(a->c);
    traces[random_below(&a->random, COUNT(traces))](a, size);
}

const kn_path *trace_object(actor *a, double size) {
    kn_path *path = a->stage->path;
    kn_point corner = vary_point(a, size);
    place(a);
    kn_path_reset(path);
    stage_keep(a->stage, kn_path_round_rect(path, 0, 0, corner.x, corner.y, size / 4));
    if (pick(a, 2)) {
        stage_keep(a->stage, kn_path_add_svg(path, "M0 0q20-30 30 0t-20 9a9 5 30 1 0-9 9z"));
        stage_keep(a->stage, kn_path_add_path(path, path, &(kn_affine){0, 1, -1, 0, vary(a, 0, size), 0}));
    }
    return path;
}
