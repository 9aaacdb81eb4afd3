// Starting tweens and waits.
#include "motion/animator/tween.h"

#include "motion/animator/lifecycle.h"
#include "motion/animator/track.h"

#include <kineo/angle.h>

static kn_request request_from(const kn_tween_desc *desc, kn_node_kind kind) {
    return (kn_request){.kind = kind,
                        .duration = desc->duration,
                        .delay = desc->delay,
                        .repeat = desc->repeat,
                        .yoyo = desc->yoyo,
                        .is_relative = desc->relative,
                        KN_ANIM_FIELDS_OF(*desc)};
}

static kn_node *create_eased(kn_animator *a, kn_request *request, kn_ease ease) {
    uintptr_t offset = ease ? (uintptr_t)ease - (uintptr_t)kn_named_curves : 0;
    bool is_named = offset < sizeof kn_named_curves;
    request->group = is_named ? (int)(offset / sizeof(kn_curve)) : KN_GROUP_COUNT;
    request->curve = is_named ? NULL : ease;
    return is_named || kn_ease_check(ease) == KN_OK ? kn_node_create(a, request) : NULL;
}

kn_node *kn_tween_create(kn_animator *a, void *target, const void *to, int width, kn_value_type type,
                         const kn_tween_desc *desc) {
    kn_request request = request_from(desc, KN_NODE_TWEEN);
    request.target = target;
    request.to = to;
    request.width = width;
    request.value_type = type == KN_VALUE_ANGLE && desc->relative ? KN_VALUE_FLOATS
                         : type == KN_VALUE_COLOR && desc->oklab  ? KN_VALUE_OKLAB
                                                                  : type;
    return create_eased(a, &request, desc->ease);
}

// ---- To a value ----

kn_anim kn_tween(kn_animator *a, float *target, float to, kn_tween_desc desc) {
    return kn_node_start(a, kn_tween_create(a, target, &to, 1, KN_VALUE_FLOATS, &desc));
}

kn_anim kn_tween_vec2(kn_animator *a, kn_vec2 *target, kn_vec2 to, kn_tween_desc desc) {
    return kn_node_start(a, kn_tween_create(a, target, &to, 2, KN_VALUE_FLOATS, &desc));
}

kn_anim kn_tween_vec3(kn_animator *a, kn_vec3 *target, kn_vec3 to, kn_tween_desc desc) {
    return kn_node_start(a, kn_tween_create(a, target, &to, 3, KN_VALUE_FLOATS, &desc));
}

kn_anim kn_tween_angle(kn_animator *a, float *target, float to, kn_tween_desc desc) {
    return kn_node_start(a, kn_tween_create(a, target, &to, 1, KN_VALUE_ANGLE, &desc));
}

kn_anim kn_tween_color(kn_animator *a, kn_color *target, kn_color to, kn_tween_desc desc) {
    return kn_node_start(a, kn_tween_create(a, target, &to, 4, KN_VALUE_COLOR, &desc));
}

// ---- From a value ----

// Swaps the ends of a tween that was made to go to the value given.
static kn_anim start_entrance(kn_animator *a, kn_node *node) {
    if (!node)
        return (kn_anim){0};
    if (kn_parent_of(a, node))
        kn_catch_up_targets(a, node->target, node->width);
    else
        kn_track_take_target(a, node);
    for (int i = 0; i < node->width; i++) {
        kn_channel *channel = kn_channel_of(a, node, i);
        float given = channel->to, present = node->target[i];
        channel->to = present;
        channel->from = node->target[i] = node->is_relative ? present + given
                                          : node->value_type == KN_VALUE_ANGLE
                                              ? (float)(present + kn_angle_between(present, given))
                                              : given;
    }
    if (node->value_type == KN_VALUE_ANGLE)
        node->value_type = KN_VALUE_FLOATS; // its whole turns are settled
    node->has_ends = true;
    return kn_node_start(a, node);
}

kn_anim kn_tween_from(kn_animator *a, float *target, float from, kn_tween_desc desc) {
    return start_entrance(a, kn_tween_create(a, target, &from, 1, KN_VALUE_FLOATS, &desc));
}

kn_anim kn_tween_vec2_from(kn_animator *a, kn_vec2 *target, kn_vec2 from, kn_tween_desc desc) {
    return start_entrance(a, kn_tween_create(a, target, &from, 2, KN_VALUE_FLOATS, &desc));
}

kn_anim kn_tween_vec3_from(kn_animator *a, kn_vec3 *target, kn_vec3 from, kn_tween_desc desc) {
    return start_entrance(a, kn_tween_create(a, target, &from, 3, KN_VALUE_FLOATS, &desc));
}

kn_anim kn_tween_angle_from(kn_animator *a, float *target, float from, kn_tween_desc desc) {
    return start_entrance(a, kn_tween_create(a, target, &from, 1, KN_VALUE_ANGLE, &desc));
}

kn_anim kn_tween_color_from(kn_animator *a, kn_color *target, kn_color from, kn_tween_desc desc) {
    return start_entrance(a, kn_tween_create(a, target, &from, 4, KN_VALUE_COLOR, &desc));
}

// ---- Others ----

static kn_anim refuse(const char *cause) {
    kn_fail(KN_ERROR_ARGUMENT, "%s", cause);
    return (kn_anim){0};
}

kn_anim kn_tween_setter(kn_animator *a, void (*set)(void *user, float value), float from, float to,
                        kn_tween_desc desc) {
    if (!set || !isfinite(from))
        return refuse("a tween through a setter needs a function, and a finite value to start from");
    kn_request request = request_from(&desc, KN_NODE_TWEEN);
    request.set = set;
    request.to = &to;
    request.width = 1;
    kn_node *node = create_eased(a, &request, desc.ease);
    if (node)
        *node->target = from;
    return kn_node_start(a, node);
}

static kn_anim tween_along(kn_animator *a, void *target, int width, kn_route *route, const kn_tween_desc *desc) {
    if (!route)
        return refuse("the route to go along cannot be NULL");
    kn_node *node = kn_tween_create(a, target, NULL, width, KN_VALUE_ALONG, desc);
    if (node)
        kn_known_details(a, node)->track.tween.route = kn_route_retain(route);
    return kn_node_start(a, node);
}

kn_anim kn_tween_along(kn_animator *a, kn_vec2 *target, kn_route *route, kn_tween_desc desc) {
    return tween_along(a, target, 2, route, &desc);
}

kn_anim kn_tween_heading_along(kn_animator *a, float *target, kn_route *route, kn_tween_desc desc) {
    return tween_along(a, target, 1, route, &desc);
}

kn_anim kn_wait(kn_animator *a, kn_tween_desc desc) {
    kn_request request = request_from(&desc, KN_NODE_WAIT);
    return kn_node_start(a, kn_node_create(a, &request));
}

kn_anim kn_call(kn_animator *a, kn_anim_callback *callback, kn_tween_desc desc) {
    desc.on_complete = callback;
    return callback ? kn_wait(a, desc) : refuse("the function to call cannot be NULL");
}
