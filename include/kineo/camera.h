// 2.5D: a perspective camera that turns points in space into points to draw, and what solids and backdrops need.
#ifndef KINEO_CAMERA_H
#define KINEO_CAMERA_H

#include <kineo/color.h>
#include <kineo/quaternion.h>
#include <kineo/vec2.h>

KN_BEGIN_DECLS

// Unturned, it looks along z with x to the right and y down.
typedef struct kn_camera {
    kn_vec2 size; // of the picture, whose middle lies straight ahead
    kn_vec3 position;
    kn_quat rotation;
    float field_of_view; // radians from the top of the picture to the bottom; 0: sixty degrees
    float near_distance; // what is nearer is cut off; 0: one hundredth
} kn_camera;

typedef struct kn_projection {
    kn_vec2 position; // in the picture
    float depth;      // how far ahead of the camera
    float scale;      // how large one unit at that depth is in the picture; 0 if the point is not visible
    bool visible;     // it is no nearer than the near distance, though it may lie outside the picture
} kn_projection;

// Turns the camera toward a point, with the horizon level.
KN_API void kn_camera_look_at(kn_camera *camera, kn_vec3 target);

// Where a point appears.
KN_API kn_projection kn_camera_project(const kn_camera *camera, kn_vec3 point);

// Writes the ends of what appears of a line. False if none does.
KN_API bool kn_camera_project_line(const kn_camera *camera, kn_vec3 from, kn_vec3 to, kn_vec2 ends[2]);

// Writes the corners of what appears of a polygon, and returns how many. That is at most count + 1 for a convex one,
// and count * 3 / 2 for any.
KN_API int kn_camera_project_polygon(const kn_camera *camera, const kn_vec3 *points, int count, kn_vec2 *corners);

// The direction, of length 1, in which a polygon's front faces: from there its points run clockwise. Zero if it has no
// area.
KN_API kn_vec3 kn_face_normal(const kn_vec3 *points, int count);

// Whether the camera is in front of a polygon. Of a closed solid, draw only such faces.
KN_API bool kn_camera_sees_front(const kn_camera *camera, const kn_vec3 *points, int count);

// A face's colour under a distant light: whole when it faces the light, down to `ambient` of that when it is unlit.
KN_API kn_color kn_flat_shade(kn_color color, kn_vec3 normal, kn_vec3 toward_light, float ambient);

// Fills `order` with the indices of `depths` from the farthest to the nearest, which is the order to draw in.
// Equal depths keep their order, and NaN comes first.
KN_API void kn_sort_by_depth(const float *depths, int count, int *order);

// Where to draw a backdrop along one axis when the view has scrolled. At depth 1 it moves with the scene, and at 2 half
// as fast. If it repeats every `period`, the result lies from -period to 0; pass 0 if it does not.
KN_API double kn_parallax(double scroll, double depth, double period);

KN_END_DECLS

#endif
