// 4x4 matrices. They multiply column vectors from the left, and lie in memory as OpenGL's do.
#ifndef KINEO_MAT4_H
#define KINEO_MAT4_H

#include <kineo/quaternion.h>

KN_BEGIN_DECLS

typedef struct kn_mat4 {
    float columns[4][4]; // where x, y and z point, then the translation
} kn_mat4;

// The matrix that moves nothing.
KN_API kn_mat4 kn_mat4_identity(void);

// Moves by an offset.
KN_API kn_mat4 kn_mat4_translation(kn_vec3 offset);

// Turns about the origin.
KN_API kn_mat4 kn_mat4_rotation(kn_quat rotation);

// Stretches along the axes.
KN_API kn_mat4 kn_mat4_scaling(kn_vec3 scale);

// Looks along z with a vertical field of view in radians, and width / height as the aspect. What is in view gets x and
// y from -1 to 1, and z from 0 at the near distance to 1 at the far one.
KN_API kn_mat4 kn_mat4_perspective(double field_of_view, double aspect, double near_distance, double far_distance);

// The matrix that applies `inner` first and `outer` second.
KN_API kn_mat4 kn_mat4_multiply(kn_mat4 outer, kn_mat4 inner);

// Rows for columns.
KN_API kn_mat4 kn_mat4_transpose(kn_mat4 m);

// Writes the matrix that undoes m. False, with nothing written, if there is none.
KN_API bool kn_mat4_invert(kn_mat4 m, kn_mat4 *inverse);

// Where the matrix takes a point, after dividing by w.
KN_API kn_vec3 kn_mat4_apply(kn_mat4 m, kn_vec3 point);

// Where it takes a direction, which translation and perspective do not affect.
KN_API kn_vec3 kn_mat4_apply_linear(kn_mat4 m, kn_vec3 direction);

KN_END_DECLS

#endif
