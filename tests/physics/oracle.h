// Random shapes of every kind, and a plain judge of them that shares nothing with the library.
#ifndef KN_TESTS_PHYSICS_ORACLE_H
#define KN_TESTS_PHYSICS_ORACLE_H

#include "support/check.h"
#include "support/random.h"

#include <kineo/collision.h>

#include <complex.h>

#define MOST_VERTICES 16

typedef enum kind {
    POINT,
    SEGMENT,
    CIRCLE,
    CAPSULE,
    BOX,
    TURNED_BOX,
    CONVEX,
    CONCAVE,
    KIND_COUNT,
} kind;

typedef struct specimen {
    kn_shape shape;
    kn_vec2 points[MOST_VERTICES]; // which the shape borrows, so a specimen must stay where it is

    // The same for the judge.
    double complex vertices[MOST_VERTICES];
    int count;
    double radius;
} specimen;

// Some 10 to 60 pixels across, and within `spread` of the origin. A polygon has either winding, and may repeat a point.
void make_specimen(specimen *made, generator *random, kind which, double spread);

// The gap between two specimens once the first has been moved. It is positive only if they are apart.
double gap_between(const specimen *a, double complex move, const specimen *b);

// How far a point is from a specimen's outline.
double distance_from_surface(const specimen *s, double complex p);

static inline double complex as_complex(kn_vec2 v) {
    return CMPLX(v.x, v.y);
}

static inline kn_shape box(float left, float top, float right, float bottom) {
    return kn_box_shape((kn_vec2){left, top}, (kn_vec2){right, bottom});
}

static inline kn_shape circle(float x, float y, float radius) {
    return kn_circle_shape((kn_vec2){x, y}, radius);
}

#endif
