#include <kineo/camera.h>

#include "math/geometry.h"

#include <stddef.h>

#define USUAL_FIELD_OF_VIEW (KN_PI / 3)
#define USUAL_NEAR_DISTANCE 0.01f

// ---- Projection ----

// A camera with its defaults filled in.
typedef struct lens {
    kn_vec3 position;
    kn_quat undo_rotation;
    kn_vec2 middle;
    float focal_length, near_distance;
} lens;

static lens lens_of(const kn_camera *camera) {
    kn_sin_cos half = kn_sincos((camera->field_of_view > 0 ? camera->field_of_view : USUAL_FIELD_OF_VIEW) / 2);
    return (lens){camera->position, kn_quat_conjugate(camera->rotation), kn_vec2_scale(camera->size, 0.5f),
                  (float)(camera->size.y / 2 * half.cos / half.sin),
                  camera->near_distance > 0 ? camera->near_distance : USUAL_NEAR_DISTANCE};
}

static kn_vec3 to_view(const lens *eye, kn_vec3 point) {
    return kn_quat_rotate(eye->undo_rotation, kn_vec3_sub(point, eye->position));
}

static bool is_visible(const lens *eye, kn_vec3 view) {
    return view.z >= eye->near_distance;
}

static kn_vec2 to_picture(const lens *eye, kn_vec3 view) {
    return kn_vec2_step(eye->middle, (kn_vec2){view.x, view.y}, eye->focal_length / view.z);
}

// Where the line from a visible point to a hidden one, or back, appears to be cut off.
static kn_vec2 cut(const lens *eye, kn_vec3 a, kn_vec3 b) {
    double t = ((double)eye->near_distance - a.z) / ((double)b.z - a.z);
    return to_picture(eye, kn_vec3_make(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, eye->near_distance));
}

void kn_camera_look_at(kn_camera *camera, kn_vec3 target) {
    kn_vec3 ahead = kn_vec3_sub(target, camera->position);
    double pitch = kn_atan2(-ahead.y, kn_vec2_length((kn_vec2){ahead.x, ahead.z})), yaw = kn_atan2(ahead.x, ahead.z);
    camera->rotation = kn_quat_from_euler(kn_vec3_make(pitch, yaw, 0), KN_EULER_XYZ, KN_FIXED_AXES);
}

kn_projection kn_camera_project(const kn_camera *camera, kn_vec3 point) {
    lens eye = lens_of(camera);
    kn_vec3 view = to_view(&eye, point);
    if (!is_visible(&eye, view))
        return (kn_projection){.depth = view.z};
    return (kn_projection){to_picture(&eye, view), view.z, eye.focal_length / view.z, true};
}

bool kn_camera_project_line(const kn_camera *camera, kn_vec3 from, kn_vec3 to, kn_vec2 ends[2]) {
    lens eye = lens_of(camera);
    kn_vec3 a = to_view(&eye, from), b = to_view(&eye, to);
    if (!is_visible(&eye, a) && !is_visible(&eye, b))
        return false;
    ends[0] = is_visible(&eye, a) ? to_picture(&eye, a) : cut(&eye, a, b);
    ends[1] = is_visible(&eye, b) ? to_picture(&eye, b) : cut(&eye, a, b);
    return true;
}

int kn_camera_project_polygon(const kn_camera *camera, const kn_vec3 *points, int count, kn_vec2 *corners) {
    lens eye = lens_of(camera);
    int written = 0;
    kn_vec3 previous = count > 0 ? to_view(&eye, points[count - 1]) : (kn_vec3){0};
    for (int i = 0; i < count; i++) {
        kn_vec3 view = to_view(&eye, points[i]);
        if (is_visible(&eye, view) != is_visible(&eye, previous))
            corners[written++] = cut(&eye, previous, view);
        if (is_visible(&eye, view))
            corners[written++] = to_picture(&eye, view);
        previous = view;
    }
    return written;
}

// ---- Faces ----

kn_vec3 kn_face_normal(const kn_vec3 *points, int count) {
    kn_vec3 area = {0};
    for (int i = 2; i < count; i++)
        area =
            kn_vec3_add(area, kn_vec3_cross(kn_vec3_sub(points[i], points[0]), kn_vec3_sub(points[i - 1], points[0])));
    return kn_vec3_normalize(area);
}

bool kn_camera_sees_front(const kn_camera *camera, const kn_vec3 *points, int count) {
    return count > 0 && kn_vec3_dot(kn_face_normal(points, count), kn_vec3_sub(camera->position, points[0])) > 0;
}

kn_color kn_flat_shade(kn_color color, kn_vec3 normal, kn_vec3 toward_light, float ambient) {
    float facing = (float)kn_clamp(kn_vec3_dot(kn_vec3_normalize(normal), kn_vec3_normalize(toward_light)), 0, 1);
    float light = ambient + (1 - ambient) * facing;
    return (kn_color){color.r * light, color.g * light, color.b * light, color.a};
}

// ---- Depth ----

static bool is_drawn_before(const float *depths, int a, int b) {
    double a_depth = kn_min(depths[a], INFINITY), b_depth = kn_min(depths[b], INFINITY);
    return a_depth != b_depth ? a_depth > b_depth : a < b;
}

// Puts `index` into a heap, whose top is drawn last, at or below a hole.
static void sift_down(const float *depths, int *heap, size_t count, size_t hole, int index) {
    for (size_t child; (child = 2 * hole + 1) < count; hole = child) {
        child += child + 1 < count && is_drawn_before(depths, heap[child], heap[child + 1]);
        if (!is_drawn_before(depths, index, heap[child]))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = index;
}

// A heap sort, since qsort takes no context and may allocate.
void kn_sort_by_depth(const float *depths, int count, int *order) {
    for (int i = count - 1; i >= 0; i--)
        sift_down(depths, order, (size_t)count, (size_t)i, i);
    for (int left = count - 1; left > 0; left--) {
        int displaced = order[left];
        order[left] = order[0];
        sift_down(depths, order, (size_t)left, 0, displaced);
    }
}

double kn_parallax(double scroll, double depth, double period) {
    double offset = -scroll / depth;
    return period > 0 ? offset - period * ceil(offset / period) : offset;
}
