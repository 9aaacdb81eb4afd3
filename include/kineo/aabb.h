// Upright boxes: the bounds of shapes, and the walls of a scene.
#ifndef KINEO_AABB_H
#define KINEO_AABB_H

#include <kineo/vec2.h>

#include <stdbool.h>

// It includes its border. One with a NaN, or with min beyond max, is empty; infinite sides are fine.
typedef struct kn_aabb {
    kn_vec2 min, max;
} kn_aabb;

// The numbers from min to max.
typedef struct kn_range {
    float min, max;
} kn_range;

// From the top left corner and the size, as the canvas takes a rectangle.
static inline kn_aabb kn_aabb_make(double x, double y, double width, double height) {
    kn_aabb box = {kn_vec2_make(x, y), kn_vec2_make(x + width, y + height)};
    return box;
}

// The bounds of a circle.
static inline kn_aabb kn_aabb_around(kn_vec2 center, float radius) {
    kn_aabb box = {{center.x - radius, center.y - radius}, {center.x + radius, center.y + radius}};
    return box;
}

// Whether it holds no point at all.
static inline bool kn_aabb_is_empty(kn_aabb box) {
    return !(box.min.x <= box.max.x && box.min.y <= box.max.y);
}

// Whether a point is inside or on the border.
static inline bool kn_aabb_contains(kn_aabb box, kn_vec2 p) {
    return box.min.x <= p.x && p.x <= box.max.x && box.min.y <= p.y && p.y <= box.max.y;
}

// Whether they share a point, as boxes that only touch do.
static inline bool kn_aabb_overlap(kn_aabb a, kn_aabb b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
           !kn_aabb_is_empty(a) && !kn_aabb_is_empty(b);
}

#endif
