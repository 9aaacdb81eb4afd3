#include <kineo/space.h>

#include <stddef.h>

kn_space kn_space_make(const kn_space *parent, kn_vec2 position) {
    return (kn_space){.parent = parent, .position = position, .scale = {1, 1}};
}

kn_affine kn_space_to_world(const kn_space *space) {
    kn_affine m = kn_affine_identity();
    for (; space; space = space->parent) {
        kn_affine_parts parts = {.translation = {space->position.x, space->position.y},
                                 .rotation = space->rotation,
                                 .scale = {space->scale.x, space->scale.y}};
        m = kn_affine_multiply(kn_affine_compose(parts), m);
    }
    return m;
}

static bool transform_between(const kn_space *from, const kn_space *to, kn_affine *m) {
    if (!kn_affine_invert(kn_space_to_world(to), m))
        return false;
    *m = kn_affine_multiply(*m, kn_space_to_world(from));
    return true;
}

bool kn_space_convert(const kn_space *from, const kn_space *to, kn_vec2 *point) {
    kn_affine m;
    if (!transform_between(from, to, &m))
        return false;
    *point = kn_affine_apply_vec2(m, *point);
    return true;
}

bool kn_space_reparent(kn_space *space, const kn_space *parent) {
    for (const kn_space *ancestor = parent; ancestor; ancestor = ancestor->parent)
        if (ancestor == space)
            return false;
    kn_affine m;
    if (!transform_between(space, parent, &m))
        return false;
    kn_affine_parts parts = kn_affine_decompose(m);
    *space =
        (kn_space){parent, kn_vec2_make(m.e, m.f), (float)parts.rotation, kn_vec2_make(parts.scale.x, parts.scale.y)};
    return true;
}
