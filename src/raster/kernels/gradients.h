// Shades gradients, with straight alpha. Colours come from the stops with no table, so a gradient costs nothing to set
// up and a hard stop stays sharp at any size.
#ifndef KN_KERNELS_GRADIENTS_H
#define KN_KERNELS_GRADIENTS_H

#include "raster/kernels/shading.h"

// With no more steps than this, adding up all of them is quicker than finding the ones that matter.
#define FEW_STEPS 4

KN_INLINE channels splat_channels(uint32_t red_blue, uint32_t green_alpha) {
    return (channels){(i16v)(red_blue + (u32v){0}), (i16v)(green_alpha + (u32v){0})};
}

// Adds as much of a step's change as lies before each offset. A whole step adds exactly the way to the next stop, so it
// does not matter at which step the sum starts.
KN_INLINE channels take_step(channels color, const kn_ramp_step *step, f32v offset) {
    i16v weight = weight_of(clamp((offset - step->offset) * step->per_offset, 0, 1), splat(KN_FULL_WEIGHT));
    return add_channels(color, weigh_channels(splat_channels(step->red_blue_change, step->green_alpha_change), weight));
}

// `near` is the step where the last search ended, and where this one starts.
KN_INLINE u32v ramp_color(const kn_ramp_step *steps, int32_t count, const kn_ramp_step **near, f32v offset) {
    const kn_ramp_step *step = *near, *last = steps + count - 1;
    bool searches = count > FEW_STEPS;
    if (searches) {
        offset = clamp(offset, -1, 2);
        while (step > steps && at_most_bits(offset, splat(step->offset)))
            step--;
        while (step + 1 < last && !at_most_bits(offset, splat(step[1].offset)))
            step++;
        *near = step;
    }
    channels color = splat_channels(step->red_blue, step->green_alpha);
    do
        color = take_step(color, step++, offset);
    while (step < last && !(searches && at_most_bits(offset, splat(step->offset)) == ALL_LANES));
    return (u32v)pack(color);
}

// Just one circle with a radius passes through each point.
KN_INLINE f32v nested_offset(f32v x, f32v y, kn_circles c) {
    return (square_root(x * x + y * y) - (x * c.center_x + c.start_radius)) * c.growth;
}

// The later of the circles with a radius that pass through each point, if there is any.
// Their offsets are the roots of  leading t^2 - 2 linear t + constant.
KN_INLINE f32v cone_offset(f32v x, f32v y, kn_circles c, i32v *is_inside) {
    f32v linear = x * c.center_x + c.start_radius * c.growth;
    f32v constant = (x * x + y * y) - c.start_radius * c.start_radius;
    f32v root = linear * linear - constant * c.leading;
    f32v sum = linear + flip_sign(square_root(max(root, splat(0))), linear);
    f32v one = constant / sum, other = c.leading == 0 ? one : sum / c.leading;
    one = choose(sum == 0, other, one);
    f32v later = max(one, other), earlier = min(one, other);
    f32v offset = choose(c.start_radius + later * c.growth >= 0, later, earlier);
    *is_inside = (root >= 0) & (c.start_radius + offset * c.growth >= 0) & (absolute(offset) < INFINITY);
    return offset;
}

// The angle of (x, y) in turns, from 0 to 1. A polynomial fitted to within 0.00001.
KN_INLINE f32v turns_of(f32v x, f32v y) {
    f32v across = absolute(x), down = absolute(y);
    f32v ratio = min(across, down) / max(max(across, down), splat(1e-30f)), s = ratio * ratio;
    f32v turns =
        ratio * (0.15913397f + s * (-0.052574752f + s * (0.028690781f + s * (-0.013569543f + s * 0.0033195468f))));
    turns = choose(down > across, 0.25f - turns, turns);
    turns = choose(x < 0, 0.5f - turns, turns);
    return choose(y < 0, 1 - turns, turns);
}

KN_INLINE void shade_ramp(const tile *t, const kn_paint *paint, const kn_mask *mask, kn_shader shader, int32_t count) {
    const kn_affine *m = &paint->from_pixels;
    kn_point corner = tile_corner_in(paint, t);
    coordinate across, down;
    coordinate_init(&across, moderate(corner.x), moderate(m->a), moderate(m->c));
    coordinate_init(&down, moderate(corner.y), moderate(m->b), moderate(m->d));
    const kn_circles circles = paint->circles;
    const kn_ramp_step first_step = paint->ramp->steps[0]; // a copy, which stores to the source cannot change
    const kn_ramp_step *steps = count == 2 ? &first_step : paint->ramp->steps, *near = steps;
    uint32_t *source = t->memory->source;
    EACH_MASKED_BLOCK (block, mask) {
        EACH_PART (lane) {
            f32v x = coordinate_at(&across, block, lane), y = coordinate_at(&down, block, lane);
            i32v is_inside = splat_int(-1);
            f32v offset = shader == KN_SHADER_LINEAR   ? x
                          : shader == KN_SHADER_NESTED ? nested_offset(x, y, circles)
                          : shader == KN_SHADER_CONE   ? cone_offset(x, y, circles, &is_inside)
                                                       : turns_of(x, y);
            store(source + block * KN_BLOCK_PIXELS + lane, ramp_color(steps, count, &near, offset) & (u32v)is_inside);
        }
    }
}

// Most gradients have two stops, and for those the loop over steps falls away.
KN_INLINE void shade_any_ramp(const tile *t, const kn_paint *paint, const kn_mask *mask, kn_shader shader) {
    if (paint->ramp->count <= 2)
        shade_ramp(t, paint, mask, shader, 2);
    else
        shade_ramp(t, paint, mask, shader, paint->ramp->count);
}

static KN_NOINLINE void shade_gradient(const tile *t, const kn_paint *paint, const kn_mask *mask) {
    if (paint->shader == KN_SHADER_LINEAR)
        shade_any_ramp(t, paint, mask, KN_SHADER_LINEAR);
    else if (paint->shader == KN_SHADER_NESTED)
        shade_any_ramp(t, paint, mask, KN_SHADER_NESTED);
    else if (paint->shader == KN_SHADER_CONE)
        shade_ramp(t, paint, mask, KN_SHADER_CONE, paint->ramp->count);
    else
        shade_ramp(t, paint, mask, KN_SHADER_CONIC, paint->ramp->count);
}

#endif
