#include "motion/animator/tween_values.h"

#include "motion/animator/position.h"

#include <kineo/lerp.h>

#include <string.h>

// A velocity is measured across this part of the duration either way: enough for floats to resolve.
#define VELOCITY_SPANS 1024

static const kn_curve *curve_of(const kn_animator *a, const kn_node *node) {
    return node->group < KN_NAMED_CURVE_COUNT ? &kn_named_curves[node->group]
                                              : kn_known_details(a, node)->track.tween.curve;
}

static double progress_at(const kn_node *node, kn_ticks time) {
    if (time == node->duration)
        return 1;
    bool is_named = node->group < KN_NAMED_CURVE_COUNT; // and so rounded as its lanes would be
    return is_named ? (float)(double)time * kn_progress_rate(node) : (double)time / (double)node->duration;
}

static void blend_colors(const kn_animator *a, kn_node *node, double eased, float values[KN_MAX_WIDTH]) {
    const kn_channel *red = &node->first_channel, *rest = kn_known_details(a, node)->track.more_channels;
    kn_color from = {red->from, rest[0].from, rest[1].from, rest[2].from};
    kn_color to = {red->to, rest[0].to, rest[1].to, rest[2].to};
    kn_color color =
        node->value_type == KN_VALUE_OKLAB ? kn_lerp_oklab(from, to, eased) : kn_lerp_color(from, to, eased);
    memcpy(values, &color, sizeof color);
}

static kn_vec2 read_route(const kn_node *node, const kn_route *route, double eased) {
    kn_route_point point = kn_route_at(route, eased * kn_route_length(route));
    return node->width == 1 ? kn_vec2_make(kn_vec2_angle(point.tangent), 0) : point.position;
}

static void follow_route(const kn_animator *a, kn_node *node, double eased, float values[KN_MAX_WIDTH]) {
    const kn_track_state *track = &kn_known_details(a, node)->track;
    kn_vec2 value = read_route(node, track->tween.route, eased);
    if (node->is_relative)
        value = kn_vec2_add((kn_vec2){node->first_channel.from, track->more_channels[0].from},
                            kn_vec2_sub(value, read_route(node, track->tween.route, 0)));
    memcpy(values, &value, sizeof value);
}

void kn_tween_values(const kn_animator *a, kn_node *node, kn_ticks time, float values[KN_MAX_WIDTH]) {
    bool is_at_named_start = time == 0 && node->duration > 0 && node->group < KN_NAMED_CURVE_COUNT;
    double eased = is_at_named_start ? 0 : kn_ease_at(curve_of(a, node), progress_at(node, time));
    if (node->value_type == KN_VALUE_COLOR || node->value_type == KN_VALUE_OKLAB) {
        blend_colors(a, node, eased, values);
    } else if (node->value_type == KN_VALUE_ALONG) {
        follow_route(a, node, eased, values);
    } else {
        bool has_arrived = time == node->duration && eased == 1;
        for (int i = 0; i < node->width; i++) {
            const kn_channel *channel = kn_channel_of(a, node, i);
            values[i] = has_arrived ? channel->to : channel->from + (channel->to - channel->from) * (float)eased;
        }
    }
}

double kn_tween_velocity(const kn_animator *a, kn_node *node, kn_ticks time, int index) {
    if (curve_of(a, node)->kind == KN_CURVE_STEPS)
        return 0;
    kn_ticks reach = node->duration / VELOCITY_SPANS + 1;
    kn_ticks early = kn_ticks_clamp(time - reach, 0, time), late = kn_ticks_clamp(time + reach, time, node->duration);
    float before[KN_MAX_WIDTH] = {0}, after[KN_MAX_WIDTH] = {0};
    kn_tween_values(a, node, early, before);
    kn_tween_values(a, node, late, after);
    double change = (double)after[index] - before[index];
    bool is_heading = node->value_type == KN_VALUE_ALONG && node->width == 1;
    return (is_heading ? kn_angle_wrap(change) : change) / kn_to_seconds(late - early);
}
