// The commands that build a path, be it a canvas's or a path object. One that fails is reported when it is drawn.
#include "commands.h"

#include <kineo/draw.h>

// Defines canvas_NAME and path_NAME, which call kn_NAME and kn_path_NAME with the same arguments.
#define ON_BOTH(name, ...)                                                                                             \
    ON_CANVAS(canvas_##name) {                                                                                         \
        kn_##name(c, ##__VA_ARGS__);                                                                                   \
    }                                                                                                                  \
    ON_PATH(path_##name) {                                                                                             \
        kn_path_##name(path, ##__VA_ARGS__);                                                                           \
    }
#define BOTH(name) canvas_##name, path_##name

ON_BOTH(close_path)
ON_BOTH(move_to, n[0], n[1])
ON_BOTH(line_to, n[0], n[1])
ON_BOTH(quadratic_curve_to, n[0], n[1], n[2], n[3])
ON_BOTH(bezier_curve_to, n[0], n[1], n[2], n[3], n[4], n[5])
ON_BOTH(arc, n[0], n[1], n[2], n[3], n[4], n[5] != 0)
ON_BOTH(arc_to, n[0], n[1], n[2], n[3], n[4])
ON_BOTH(ellipse, n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7] != 0)
ON_BOTH(rect, n[0], n[1], n[2], n[3])
ON_BOTH(round_rect, n[0], n[1], n[2], n[3], n[4])
ON_BOTH(round_rect_radii, n[0], n[1], n[2], n[3], (const kn_point *)step->list, (int)(step->list_size / 2))

ON_PATH(add_svg) {
    kn_path_add_svg(path, step->text);
}

ON_PATH(add_path) {
    if (step->operand->path)
        kn_path_add_path(path, step->operand->path, &(kn_affine){n[0], n[1], n[2], n[3], n[4], n[5]});
}

const kn_js_command kn_path_commands[] = {
    {"closePath", BOTH(close_path), .number_count = 0},
    {"moveTo", BOTH(move_to), .number_count = 2},
    {"lineTo", BOTH(line_to), .number_count = 2},
    {"quadraticCurveTo", BOTH(quadratic_curve_to), .number_count = 4},
    {"bezierCurveTo", BOTH(bezier_curve_to), .number_count = 6},
    {"arc", BOTH(arc), .number_count = 6},
    {"arcTo", BOTH(arc_to), .number_count = 5},
    {"ellipse", BOTH(ellipse), .number_count = 8},
    {"rect", BOTH(rect), .number_count = 4},
    {"roundRect", BOTH(round_rect), .number_count = 5},
    {"roundRectRadii", BOTH(round_rect_radii), .number_count = 4, .tail = KN_TAIL_LIST},
    {"addSvg", .on_path = add_svg, .tail = KN_TAIL_TEXT},
    {"addPath", .on_path = add_path, .has_operand = true, .number_count = 6},
    {0},
};
