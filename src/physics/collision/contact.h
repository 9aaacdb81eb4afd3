// The ways of finding a contact, between which collide.c chooses.
#ifndef KN_PHYSICS_COLLISION_CONTACT_H
#define KN_PHYSICS_COLLISION_CONTACT_H

#include "physics/collision/rim.h"

#include <kineo/collision.h>

// `on_b` is where b's surface would touch a, once they were parted.
static inline kn_contact kn_contact_at(kn_point on_b, kn_point normal, double depth) {
    return (kn_contact){kn_narrow(normal), (float)depth, kn_narrow(kn_point_step(on_b, normal, -depth / 2))};
}

static inline kn_contact kn_circles_contact(kn_point a, double a_radius, kn_point b, double b_radius) {
    kn_point apart = kn_point_sub(a, b), normal = kn_direction_or_up(apart);
    return kn_contact_at(kn_point_step(b, normal, b_radius), normal, a_radius + b_radius - kn_point_length(apart));
}

// For shapes whose rims do not cross, and of which neither encloses the other.
static inline kn_contact kn_nearest_contact(const kn_rim *a, const kn_rim *b, kn_nearest nearest) {
    return kn_contact_at(kn_point_step(nearest.on_b, nearest.normal, b->radius), nearest.normal,
                         a->radius + b->radius - nearest.distance);
}

// For convex shapes. Once it is sure that the depth is below `least_depth`, it returns any such contact.
kn_contact kn_convex_contact(const kn_rim *a, const kn_rim *b, double slop, double least_depth);

// Whether any shape reaches more than the slop into a polygon, which may be concave.
bool kn_overlaps_polygon(const kn_rim *shape, const kn_rim *polygon, double slop);

// The contact of two of which that is true.
kn_contact kn_concave_contact(const kn_rim *shape, const kn_rim *polygon, double slop);

#endif
