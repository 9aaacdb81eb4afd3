#include "oracle.h"

static kn_vec2 as_vec2(double complex z) {
    return kn_vec2_make(creal(z), cimag(z));
}

// Points in order round the origin: on an ellipse if convex, and else at any distance.
static int make_polygon(kn_vec2 *points, generator *random, bool convex) {
    int count = (convex ? 3 : 5) + random_below(random, 9);
    double winding = random_chance(random, 0.5) ? 1 : -1;
    double width = random_between(random, 5, 30), height = random_between(random, 5, 30);
    for (int i = 0; i < count; i++) {
        double complex way = cexp(I * winding * KN_TAU * (i + random_between(random, 0, 0.8)) / count);
        points[i] =
            as_vec2(convex ? CMPLX(width * creal(way), height * cimag(way)) : way * random_between(random, 4, 30));
    }
    if (random_chance(random, 0.3)) {
        points[count] = points[random_chance(random, 0.5) ? 0 : count - 1];
        count++;
    }
    return count;
}

void make_specimen(specimen *made, generator *random, kind which, double spread) {
    float x = (float)random_between(random, 2, 25), y = (float)random_between(random, 2, 25);
    float radius = which == CIRCLE || which == CAPSULE ? (float)random_between(random, 1, 20) : 0;
    *made = (specimen){.points = {{-x, -y}, {x, -y}, {x, y}, {-x, y}}, .radius = radius};
    if (which == POINT || which == CIRCLE) {
        made->count = 1;
        made->points[0] = (kn_vec2){x / 4, y / 4};
        made->shape = kn_circle_shape(made->points[0], radius);
    } else if (which == SEGMENT || which == CAPSULE) {
        made->count = 2;
        made->shape = kn_capsule_shape(made->points[0], made->points[1], radius);
    } else if (which == BOX || which == TURNED_BOX) {
        made->count = 4;
        made->shape = kn_box_shape(made->points[0], made->points[2]);
    } else {
        made->count = make_polygon(made->points, random, which == CONVEX);
        made->shape = kn_polygon_shape(made->points, made->count);
    }
    kn_vec2 position;
    position.x = (float)random_between(random, -spread, spread);
    position.y = (float)random_between(random, -spread, spread);
    float angle = which == BOX ? 0 : (float)random_between(random, -4, 4);
    made->shape = kn_shape_at(made->shape, position, angle);
    for (int i = 0; i < made->count; i++)
        made->vertices[i] = as_complex(position) + as_complex(made->points[i]) * cexp(I * (double)angle);
}

static double cross(double complex a, double complex b) {
    return creal(a) * cimag(b) - cimag(a) * creal(b);
}

static double dot(double complex a, double complex b) {
    return creal(a) * creal(b) + cimag(a) * cimag(b);
}

static double complex vertex(const specimen *s, int index) {
    return s->vertices[index % s->count];
}

static double distance_from_edges(const specimen *s, double complex p) {
    double least = INFINITY;
    for (int i = 0; i < s->count; i++) {
        double complex edge = vertex(s, i + 1) - vertex(s, i), offset = p - vertex(s, i);
        offset -= edge != 0 ? edge * fmin(fmax(dot(offset, edge) / dot(edge, edge), 0), 1) : 0;
        least = fmin(least, dot(offset, offset));
    }
    return sqrt(least);
}

// By the angle that its outline sweeps.
static bool surrounds(const specimen *s, double complex p) {
    double angle = 0;
    for (int i = 0; i < s->count && s->count > 2; i++)
        angle += carg((vertex(s, i + 1) - p) * conj(vertex(s, i) - p));
    return fabs(angle) > KN_PI;
}

double gap_between(const specimen *a, double complex move, const specimen *b) {
    double least = INFINITY;
    for (int i = 0; i < a->count; i++) {
        double complex from = vertex(a, i) + move, along = vertex(a, i + 1) - vertex(a, i);
        least = fmin(least, distance_from_edges(b, from));
        for (int j = 0; j < b->count; j++) {
            double complex other = vertex(b, j + 1) - vertex(b, j), offset = vertex(b, j) - from;
            double s = cross(offset, other) / cross(along, other), t = cross(offset, along) / cross(along, other);
            if (s >= 0 && s <= 1 && t >= 0 && t <= 1)
                least = 0;
        }
    }
    for (int j = 0; j < b->count; j++)
        least = fmin(least, distance_from_edges(a, vertex(b, j) - move));
    if (least == 0 || surrounds(b, vertex(a, 0) + move) || surrounds(a, vertex(b, 0) - move))
        return -1 - a->radius - b->radius;
    return least - a->radius - b->radius;
}

double distance_from_surface(const specimen *s, double complex p) {
    return fabs(distance_from_edges(s, p) - s->radius);
}
