// Parent and child spaces: a moon placed on a planet that is placed on a sun.
#ifndef KINEO_SPACE_H
#define KINEO_SPACE_H

#include <kineo/affine.h>

KN_BEGIN_DECLS

// Where a space lies within its parent. Start with kn_space_make, since a zeroed one has a scale of 0.
typedef struct kn_space {
    const struct kn_space *parent; // NULL: the world. No space may be its own ancestor
    kn_vec2 position;
    float rotation;
    kn_vec2 scale;
} kn_space;

// A space at a position in its parent, unturned and at scale 1.
KN_API kn_space kn_space_make(const kn_space *parent, kn_vec2 position);

// The transform from a space to the world. Here and below, NULL stands for the world.
KN_API kn_affine kn_space_to_world(const kn_space *space);

// Rewrites a point of one space in another. False, with the point unchanged, if `to` is scaled to nothing.
KN_API bool kn_space_convert(const kn_space *from, const kn_space *to, kn_vec2 *point);

// Gives a space another parent and leaves it where it is in the world, but for any skew that this would take. False,
// with nothing changed, if the parent is scaled to nothing or lies within the space.
KN_API bool kn_space_reparent(kn_space *space, const kn_space *parent);

KN_END_DECLS

#endif
