// Contacts, sweeps and ray casts, between any two shapes. None allocates. Each `out` may be NULL, and is written only
// when the answer is true.
//
// Shapes that only touch do not collide, nor do those that overlap by no more than the rounding of their coordinates.
// So a shape that has been pushed out, or stopped by a sweep, is free to slide along what it met.
#ifndef KINEO_COLLISION_H
#define KINEO_COLLISION_H

#include <kineo/shape.h>

KN_BEGIN_DECLS

typedef struct kn_contact {
    kn_vec2 normal; // of length 1; normal * depth moves the first shape clear of the second
    float depth;
    kn_vec2 point; // midway between the two surfaces
} kn_contact;

typedef struct kn_hit {
    float time;     // the part of the motion that comes before the hit, from 0 to 1
    float distance; // the same in pixels
    kn_vec2 point;  // on the surface that was hit
    kn_vec2 normal; // of length 1, pointing out of that surface
} kn_hit;

// Whether two shapes overlap, and the shortest way to part them.
KN_API bool kn_collide(const kn_shape *a, const kn_shape *b, kn_contact *out);

// The contact of two shapes even if they are apart. Its depth is then minus the gap, and for convex shapes its normal
// is a separating axis. The depth is minus infinity if a shape is empty.
KN_API kn_contact kn_separation(const kn_shape *a, const kn_shape *b);

// Whether `a` hits `b` as it moves by `motion`, however fast or thin they are. If they overlap at the start, the time
// is 0 and the normal that of their contact. A motion that is not finite hits nothing.
KN_API bool kn_sweep(const kn_shape *a, kn_vec2 motion, const kn_shape *b, kn_hit *out);

// The same for a point that goes at most `reach` pixels, which may be INFINITY, in a direction of any length.
KN_API bool kn_ray_cast(kn_vec2 origin, kn_vec2 direction, float reach, const kn_shape *shape, kn_hit *out);

KN_END_DECLS

#endif
