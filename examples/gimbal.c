// The same poses blended as Euler angles, which swerve and lock, and as quaternions, which do not.
#include "gallery.h"

#define LEG 2.5     // seconds from one pose to the next
#define SEGMENTS 72 // of a ring

// Pitch, yaw and roll in degrees. From the second pose to the third, two rings turn about one axis and cancel.
static const kn_vec3 poses[] = {{0, 110, 0}, {90, 60, 0}, {90, -80, -140}, {20, -110, 0}, {65, 100, 170}};

// A dart that points along z. Each face runs clockwise as seen from outside.
static const kn_vec3 vertices[] = {{0, 0, 1.25f},       {0.85f, 0, -0.55f}, {0, 0.3f, -0.4f},
                                   {-0.85f, 0, -0.55f}, {0, -0.4f, -0.45f}, {0, 0, -0.85f}};
static const int faces[][3] = {{0, 1, 2}, {0, 2, 3}, {0, 3, 4}, {0, 4, 1}, {5, 2, 1}, {5, 3, 2}, {5, 4, 3}, {5, 1, 4}};

static kn_camera camera;

static void start(kn_app *app) {
    (void)app;
    camera = (kn_camera){.size = {440, 400}, .position = {2.4f, -2.6f, -6.6f}, .field_of_view = 0.58f};
    kn_camera_look_at(&camera, kn_vec3_make(0, 0, 0));
}

static kn_quat from_degrees(double pitch, double yaw, double roll) {
    return kn_quat_from_euler(kn_vec3_make(kn_radians(pitch), kn_radians(yaw), kn_radians(roll)), KN_EULER_YXZ,
                              KN_OWN_AXES);
}

typedef kn_quat blend(kn_vec3 from, kn_vec3 to, double t);

static kn_quat blend_euler(kn_vec3 from, kn_vec3 to, double t) {
    kn_vec3 angles = kn_lerp_vec3(from, to, t);
    return from_degrees(angles.x, angles.y, angles.z);
}

static kn_quat blend_quaternions(kn_vec3 from, kn_vec3 to, double t) {
    return kn_quat_slerp(from_degrees(from.x, from.y, from.z), from_degrees(to.x, to.y, to.z), t);
}

static kn_vec2 project(kn_quat rotation, kn_vec3 point) {
    return kn_camera_project(&camera, kn_quat_rotate(rotation, point)).position;
}

// The dart is convex, so the faces that look at the camera never overlap and need no sorting.
static void draw_dart(kn_canvas *c, kn_quat rotation) {
    for (int i = 0; i < COUNT(faces); i++) {
        kn_vec3 points[3];
        kn_vec2 corners[4];
        for (int k = 0; k < 3; k++)
            points[k] = kn_quat_rotate(rotation, vertices[faces[i][k]]);
        if (!kn_camera_sees_front(&camera, points, 3))
            continue;
        kn_color color = kn_flat_shade(kn_rgb(i < 4 ? CORAL : PAPER), kn_face_normal(points, 3),
                                       kn_vec3_make(0.6, -0.55, -0.58), 0.5f);
        fill_polygon(c, corners, kn_camera_project_polygon(&camera, points, 3, corners), color);
        stroke(c, 0.75, color); // hides the seams
    }
}

// The half of a ring that lies behind the dart, or the half in front. Unturned, it lies in the plane of x and y.
static void draw_ring(kn_canvas *c, kn_quat rotation, double radius, kn_color color, bool front) {

    for (int i = 0; i < SEGMENTS; i++) {
        kn_vec2 a = kn_vec2_polar(radius, KN_TAU * i / SEGMENTS);
        kn_vec2 b = kn_vec2_polar(radius, KN_TAU * (i + 1) / SEGMENTS);
        kn_vec3 from = {a.x, a.y, 0}, to = {b.x, b.y, 0};
        double nearness = kn_vec3_dot(kn_quat_rotate(rotation, from), kn_vec3_normalize(camera.position)) / radius;
        if ((nearness > 0) == front)
            stroke_line(c, project(rotation, from), project(rotation, to), 5 + nearness,
                        kn_lerp_color(kn_rgb(PANEL), color, 0.7 + 0.4 * nearness));
    }
}

static void draw_gimbal(kn_canvas *c, kn_vec3 angles, bool front) {
    kn_quat level = kn_quat_from_axis_angle(kn_vec3_make(1, 0, 0), KN_PI / 2);
    draw_ring(c, from_degrees(0, angles.y, 0), 1.85, kn_rgb(SKY), front);
    draw_ring(c, kn_quat_multiply(from_degrees(angles.x, angles.y, 0), level), 1.68, kn_rgb(MINT), front);
    draw_ring(c, kn_quat_multiply(from_degrees(angles.x, angles.y, angles.z), level), 1.51, kn_rgb(VIOLET), front);
}

// Dots along the way that the nose takes, lit as far as it has come.
static void draw_trace(kn_canvas *c, blend *between, kn_vec3 from, kn_vec3 to, double t) {
    for (int dot = 0; dot <= 30; dot++)
        fill_circle(c, project(between(from, to, dot / 30.0), kn_vec3_make(0, 0, 1.4)), 2.5,
                    kn_rgba(AMBER, dot <= 30 * t ? 1 : 0.25f));
}

static void draw_panel(kn_canvas *c, const char *title) {
    fill_round_rect(c, 4, 0, 432, 424, 14, kn_rgb(PANEL));
    label(c, 20, 406, 16, KN_ALIGN_LEFT, kn_rgb(PAPER), "%s", title);
}

static void draw(kn_app *app, kn_canvas *c) {
    int leg = (int)(kn_app_time(app) / LEG);
    kn_vec3 from = poses[leg % COUNT(poses)], to = poses[(leg + 1) % COUNT(poses)];
    double t = kn_smoothstep(0.05, 0.95, kn_app_time(app) / LEG - leg);
    kn_vec3 angles = kn_lerp_vec3(from, to, t);

    begin_stage(app, c);
    caption(c, "Gimbal", "Two ways between the same poses; dots trace the nose");

    kn_translate(c, 36, 84);
    draw_panel(c, "Euler angles");
    label(c, 420, 406, 16, KN_ALIGN_RIGHT, faded(kn_rgb(CORAL), kn_smoothstep(84, 90, angles.x)), "Gimbal lock");
    draw_gimbal(c, angles, false);
    draw_dart(c, blend_euler(from, to, t));
    draw_gimbal(c, angles, true);
    draw_trace(c, blend_euler, from, to, t);

    kn_translate(c, 448, 0);
    draw_panel(c, "Quaternion");
    fill_glow(c, kn_vec2_make(220, 200), 190, kn_rgba(SKY, 0.2f));
    stroke_circle(c, kn_vec2_make(220, 200), 170, 1.5, kn_rgb(RULE));
    draw_dart(c, blend_quaternions(from, to, t));
    draw_trace(c, blend_quaternions, from, to, t);
}

kn_sketch kn_main(void) {
    return (kn_sketch){
        .title = "Gimbal",
        .width = WIDTH,
        .height = HEIGHT,
        .duration = LEG * COUNT(poses),
        .start = start,
        .draw = draw,
    };
}
