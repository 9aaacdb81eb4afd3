#include <kineo/collision.h>

#include "physics/collision/contact.h"

static const kn_contact no_contact = {.normal = {0, -1}, .depth = -INFINITY};

static kn_contact with_concave(const kn_rim *shape, const kn_rim *polygon, double slop, bool wants_gap) {
    if (kn_overlaps_polygon(shape, polygon, slop))
        return kn_concave_contact(shape, polygon, slop);
    return wants_gap ? kn_nearest_contact(shape, polygon, kn_rims_nearest(shape, polygon, slop)) : no_contact;
}

static inline kn_contact contact_of(const kn_shape *a, const kn_shape *b, double slop, bool wants_gap) {
    if (!a->count || !b->count)
        return no_contact;
    kn_rim rim_a = kn_rim_of(a), rim_b = kn_rim_of(b);
    if (a->count == 1 && b->count == 1)
        return kn_circles_contact(kn_rim_vertex(&rim_a, 0), a->radius, kn_rim_vertex(&rim_b, 0), b->radius);
    if (b->concave)
        return with_concave(&rim_a, &rim_b, slop, wants_gap);
    if (!a->concave)
        return kn_convex_contact(&rim_a, &rim_b, slop, wants_gap ? -INFINITY : 0);
    kn_contact contact = with_concave(&rim_b, &rim_a, slop, wants_gap);
    contact.normal = kn_vec2_sub((kn_vec2){0, 0}, contact.normal);
    return contact;
}

bool kn_collide(const kn_shape *a, const kn_shape *b, kn_contact *out) {
    double slop = kn_slop(a, b);
    kn_contact contact = contact_of(a, b, slop, false);
    if (!(contact.depth > slop))
        return false;
    if (out)
        *out = contact;
    return true;
}

kn_contact kn_separation(const kn_shape *a, const kn_shape *b) {
    return contact_of(a, b, kn_slop(a, b), true);
}
