// Shapes, for collision. They are plain values: make them anew each frame, or keep them and move them.
#ifndef KINEO_SHAPE_H
#define KINEO_SHAPE_H

#include <kineo/aabb.h>

KN_BEGIN_DECLS

// All that lies within `radius` of a point, a segment or a polygon. Make one with the functions below. Given a NaN, an
// infinity, a negative radius or no points, they set kn_last_error and return the empty shape, which is all zero and
// hits nothing.
typedef struct kn_shape {
    int count;    // of vertices: 1 for a circle, 2 for a capsule, more for a polygon
    float radius; // 0 for a polygon
    bool concave;

    // The rest is private.
    bool anticlockwise;
    float extent;           // no coordinate is larger, before it is placed
    kn_vec2 position, axis; // where its origin and its x axis are placed
    const kn_vec2 *points;  // borrowed; if NULL, the vertices are in `corners`
    kn_vec2 corners[4];
} kn_shape;

typedef struct kn_circle {
    kn_vec2 center;
    float radius;
} kn_circle;

// A circle with no radius.
KN_API kn_shape kn_point_shape(kn_vec2 point);

// A disc.
KN_API kn_shape kn_circle_shape(kn_vec2 center, float radius);

// All within `radius` of a segment. With radius 0 it is the segment.
KN_API kn_shape kn_capsule_shape(kn_vec2 from, kn_vec2 to, float radius);

// An upright box between two opposite corners. kn_shape_at turns it.
KN_API kn_shape kn_box_shape(kn_vec2 min, kn_vec2 max);

// A convex or concave polygon, in either winding, whose edges do not cross. Points may repeat; if all lie on one line,
// the shape is a segment. It borrows the points: keep them, and make the shape again if they change.
KN_API kn_shape kn_polygon_shape(const kn_vec2 *points, int count);

// The shape as it was made, turned about (0, 0) and then moved by `position`. This replaces any earlier placing.
KN_API kn_shape kn_shape_at(kn_shape shape, kn_vec2 position, float angle);

// A vertex where it has been placed. The index wraps round, so `count` is the first again. (0, 0) for the empty shape.
KN_API kn_vec2 kn_shape_vertex(const kn_shape *shape, int index);

// The least and greatest dot product of `axis` with a point of the shape: its shadow on that axis.
KN_API kn_range kn_shape_project(const kn_shape *shape, kn_vec2 axis);

// The smallest upright box that holds the shape. It is empty if the shape is.
KN_API kn_aabb kn_shape_bounds(const kn_shape *shape);

// The smallest circle that holds the shape. It is all zero for the empty shape.
KN_API kn_circle kn_shape_bounding_circle(const kn_shape *shape);

// Whether a point is inside the shape or on its border.
KN_API bool kn_shape_contains(const kn_shape *shape, kn_vec2 point);

KN_END_DECLS

#endif
