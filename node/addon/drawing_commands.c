// The commands that are methods of a context, other than those that build its path.
#include "commands.h"

#include <kineo/draw.h>
#include <kineo/text.h>

// Defines NAME, which calls kn_NAME with these arguments.
#define FORWARD(name, ...)                                                                                             \
    ON_CANVAS(name) {                                                                                                  \
        kn_##name(c, ##__VA_ARGS__);                                                                                   \
    }

// The same for a call whose result is the answer.
#define ASK(name, ...)                                                                                                 \
    ON_CANVAS(name) {                                                                                                  \
        napi_get_boolean(step->env, kn_##name(c, __VA_ARGS__), &step->answer);                                         \
    }

static kn_fill_rule rule_of(double is_even_odd) {
    return is_even_odd != 0 ? KN_EVENODD : KN_NONZERO;
}

// A canvas is taken as it stands at this point of the batch.
static kn_image *image_of(const kn_handle *handle) {
    return handle->canvas ? kn_canvas_image(handle->canvas) : handle->image;
}

FORWARD(save)
FORWARD(restore)
FORWARD(reset)
FORWARD(translate, n[0], n[1])
FORWARD(rotate, n[0])
FORWARD(scale, n[0], n[1])
FORWARD(transform, n[0], n[1], n[2], n[3], n[4], n[5])
FORWARD(set_transform, n[0], n[1], n[2], n[3], n[4], n[5])
FORWARD(reset_transform)
FORWARD(clear_rect, n[0], n[1], n[2], n[3])
FORWARD(fill_rect, n[0], n[1], n[2], n[3])
FORWARD(stroke_rect, n[0], n[1], n[2], n[3])
FORWARD(begin_path)
FORWARD(fill_with_rule, rule_of(n[0]))
FORWARD(stroke)
FORWARD(clip_with_rule, rule_of(n[0]))
FORWARD(fill_path, step->operand->path, rule_of(n[0]))
FORWARD(stroke_path, step->operand->path)
FORWARD(clip_path, step->operand->path, rule_of(n[0]))
FORWARD(fill_text, step->text, n[0], n[1])
FORWARD(stroke_text, step->text, n[0], n[1])
FORWARD(fill_text_max_width, step->text, n[0], n[1], n[2])
FORWARD(stroke_text_max_width, step->text, n[0], n[1], n[2])
FORWARD(draw_image, image_of(step->operand), n[0], n[1])
FORWARD(draw_image_scaled, image_of(step->operand), n[0], n[1], n[2], n[3])
FORWARD(draw_image_part, image_of(step->operand), n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7])
ASK(is_point_in_path, n[0], n[1], rule_of(n[2]))
ASK(is_point_in_stroke, n[0], n[1])
ASK(is_point_in_path_of, step->operand->path, n[0], n[1], rule_of(n[2]))
ASK(is_point_in_stroke_of, step->operand->path, n[0], n[1])

ON_CANVAS(get_transform) {
    kn_affine m = kn_get_transform(c);
    step->answer = kn_make_numbers(step->env, (double[]){m.a, m.b, m.c, m.d, m.e, m.f}, 6);
}

ON_CANVAS(measure_text) {
    kn_text_metrics metrics = kn_measure_text(c, step->text);
    step->answer = kn_make_numbers(step->env, (const double *)&metrics, sizeof metrics / sizeof(double));
}

const kn_js_command kn_drawing_commands[] = {
    {"save", save, .number_count = 0},
    {"restore", restore, .number_count = 0},
    {"reset", reset, .number_count = 0},
    {"translate", translate, .number_count = 2},
    {"rotate", rotate, .number_count = 1},
    {"scale", scale, .number_count = 2},
    {"transform", transform, .number_count = 6},
    {"setTransform", set_transform, .number_count = 6},
    {"resetTransform", reset_transform, .number_count = 0},
    {"getTransform", get_transform, .number_count = 0},
    {"clearRect", clear_rect, .number_count = 4},
    {"fillRect", fill_rect, .number_count = 4},
    {"strokeRect", stroke_rect, .number_count = 4},
    {"beginPath", begin_path, .number_count = 0},
    {"fill", fill_with_rule, .number_count = 1},
    {"stroke", stroke, .number_count = 0},
    {"clip", clip_with_rule, .number_count = 1},
    {"fillPath", fill_path, .has_operand = true, .number_count = 1},
    {"strokePath", stroke_path, .has_operand = true},
    {"clipPath", clip_path, .has_operand = true, .number_count = 1},
    {"isPointInPath", is_point_in_path, .number_count = 3},
    {"isPointInStroke", is_point_in_stroke, .number_count = 2},
    {"isPointInPathOf", is_point_in_path_of, .has_operand = true, .number_count = 3},
    {"isPointInStrokeOf", is_point_in_stroke_of, .has_operand = true, .number_count = 2},
    {"fillText", fill_text, .number_count = 2, .tail = KN_TAIL_TEXT},
    {"strokeText", stroke_text, .number_count = 2, .tail = KN_TAIL_TEXT},
    {"fillTextWithin", fill_text_max_width, .number_count = 3, .tail = KN_TAIL_TEXT},
    {"strokeTextWithin", stroke_text_max_width, .number_count = 3, .tail = KN_TAIL_TEXT},
    {"measureText", measure_text, .tail = KN_TAIL_TEXT},
    {"drawImage", draw_image, .has_operand = true, .number_count = 2},
    {"drawImageScaled", draw_image_scaled, .has_operand = true, .number_count = 4},
    {"drawImagePart", draw_image_part, .has_operand = true, .number_count = 8},
    {0},
};
