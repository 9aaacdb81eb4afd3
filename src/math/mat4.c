#include <kineo/mat4.h>

#include <kineo/elementary.h>

// A pivot that has cancelled to this part of the numbers that it came from is rounding error, not information.
#define LEAST_PIVOT 1e-12

static kn_mat4 from_axes(kn_vec3 x, kn_vec3 y, kn_vec3 z, kn_vec3 origin) {
    return (kn_mat4){{{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {z.x, z.y, z.z, 0}, {origin.x, origin.y, origin.z, 1}}};
}

kn_mat4 kn_mat4_identity(void) {
    return kn_mat4_translation((kn_vec3){0});
}

kn_mat4 kn_mat4_translation(kn_vec3 offset) {
    return from_axes((kn_vec3){1, 0, 0}, (kn_vec3){0, 1, 0}, (kn_vec3){0, 0, 1}, offset);
}

kn_mat4 kn_mat4_rotation(kn_quat rotation) {
    return from_axes(kn_quat_rotate(rotation, (kn_vec3){1, 0, 0}), kn_quat_rotate(rotation, (kn_vec3){0, 1, 0}),
                     kn_quat_rotate(rotation, (kn_vec3){0, 0, 1}), (kn_vec3){0});
}

kn_mat4 kn_mat4_scaling(kn_vec3 scale) {
    return from_axes((kn_vec3){.x = scale.x}, (kn_vec3){.y = scale.y}, (kn_vec3){.z = scale.z}, (kn_vec3){0});
}

kn_mat4 kn_mat4_perspective(double field_of_view, double aspect, double near_distance, double far_distance) {
    kn_sin_cos half = kn_sincos(field_of_view / 2);
    double zoom = half.cos / half.sin, depth = 1 / (1 - near_distance / far_distance);
    return (kn_mat4){{{(float)(zoom / aspect), 0, 0, 0},
                      {0, (float)zoom, 0, 0},
                      {0, 0, (float)depth, 1},
                      {0, 0, (float)(-near_distance * depth), 0}}};
}

kn_mat4 kn_mat4_multiply(kn_mat4 outer, kn_mat4 inner) {
    kn_mat4 product = {0};
    for (int column = 0; column < 4; column++)
        for (int i = 0; i < 4; i++)
            for (int row = 0; row < 4; row++)
                product.columns[column][row] += outer.columns[i][row] * inner.columns[column][i];
    return product;
}

kn_mat4 kn_mat4_transpose(kn_mat4 m) {
    kn_mat4 transposed;
    for (int i = 0; i < 16; i++)
        transposed.columns[i / 4][i % 4] = m.columns[i % 4][i / 4];
    return transposed;
}

// One line of a Gauss-Jordan tableau: a column of the matrix, then a column of the identity.
typedef struct line {
    double cells[8];
    double magnitudes[4]; // the largest number that has gone into each of the first four
} line;

// Leaves a 1 in cell `index` of that line, and a 0 in that cell of the others.
static bool eliminate(line lines[4], int index) {
    int best = index;
    for (int i = index + 1; i < 4; i++)
        best = fabs(lines[i].cells[index]) > fabs(lines[best].cells[index]) ? i : best;
    line pivot = lines[best];
    lines[best] = lines[index];
    double size = pivot.cells[index];
    if (!(fabs(size) > LEAST_PIVOT * pivot.magnitudes[index]))
        return false;
    for (int cell = 0; cell < 8; cell++)
        pivot.cells[cell] /= size;
    for (int i = 0; i < 4; i++) {
        double factor = lines[i].cells[index];
        for (int cell = 0; cell < 8; cell++)
            lines[i].cells[cell] -= factor * pivot.cells[cell];
        for (int cell = 0; cell < 4; cell++)
            lines[i].magnitudes[cell] = fmax(lines[i].magnitudes[cell], fabs(factor * pivot.cells[cell]));
    }
    lines[index] = pivot;
    return true;
}

bool kn_mat4_invert(kn_mat4 m, kn_mat4 *inverse) {
    line lines[4] = {0};
    for (int i = 0; i < 16; i++) {
        lines[i / 4].cells[i % 4] = m.columns[i / 4][i % 4];
        lines[i / 4].cells[4 + i / 4] = 1;
    }
    for (int i = 0; i < 4; i++)
        if (!eliminate(lines, i))
            return false;
    for (int i = 0; i < 16; i++) {
        m.columns[i / 4][i % 4] = (float)lines[i / 4].cells[4 + i % 4];
        if (!isfinite(m.columns[i / 4][i % 4]))
            return false;
    }
    *inverse = m;
    return true;
}

static double row_times(const kn_mat4 *m, int row, kn_vec3 v, double w) {
    return (double)m->columns[0][row] * v.x + (double)m->columns[1][row] * v.y + (double)m->columns[2][row] * v.z +
           m->columns[3][row] * w;
}

kn_vec3 kn_mat4_apply(kn_mat4 m, kn_vec3 point) {
    double w = row_times(&m, 3, point, 1);
    return kn_vec3_make(row_times(&m, 0, point, 1) / w, row_times(&m, 1, point, 1) / w, row_times(&m, 2, point, 1) / w);
}

kn_vec3 kn_mat4_apply_linear(kn_mat4 m, kn_vec3 direction) {
    return kn_vec3_make(row_times(&m, 0, direction, 0), row_times(&m, 1, direction, 0), row_times(&m, 2, direction, 0));
}
