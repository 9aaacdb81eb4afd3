#include <kineo/kinematics.h>

#include "base/fail.h"
#include "physics/vectors.h"

#include <kineo/angle.h>
#include <kineo/random.h>

#include <string.h>

// How near the tip must come, as a part of the chain's length. Solving aims nearer, to allow for float angles.
#define TOLERANCE 1e-4
#define AIM (TOLERANCE / 4)

// From one pose, solving ends after this many rounds, or when a round takes less than this part off the miss.
#define MOST_ROUNDS 50
#define LEAST_PROGRESS 1e-3

// Limits can trap a chain, and a straight one cannot fold toward a point on its line. It then starts from other poses.
#define MOST_RESTARTS 24

// Keeps a pull from overshooting, as a part of the chain's length.
#define DAMPING 0.25

static kn_point trace(kn_vec2 root, const kn_bone *bones, int count, kn_vec2 *joints) {
    kn_point joint = kn_widen(root);
    double angle = 0;
    for (int i = 0; i < count; i++) {
        if (joints)
            joints[i] = kn_narrow(joint);
        angle += bones[i].angle;
        joint = kn_point_step(joint, kn_direction_at(angle), bones[i].length);
    }
    return joint;
}

kn_vec2 kn_chain_joints(kn_vec2 root, const kn_bone *bones, int count, kn_vec2 *joints) {
    kn_vec2 tip = kn_narrow(trace(root, bones, count, joints));
    if (joints && count >= 0)
        joints[count] = tip;
    return tip;
}

static bool is_solvable(kn_vec2 root, const kn_bone *bones, int count, kn_vec2 target) {
    kn_status status = KN_OK;
    if (count < 0 || count > KN_MAX_BONES)
        status = kn_fail(KN_ERROR_LIMIT, "a chain that reaches has from 0 to %d bones, not %d", KN_MAX_BONES, count);
    else if (!kn_vec2_is_finite(root) || !kn_vec2_is_finite(target))
        status = kn_fail(KN_ERROR_ARGUMENT, "a chain's root and target must be finite");
    for (int i = 0; i < count && status == KN_OK; i++) {
        kn_bone bone = bones[i];
        if (!(bone.length >= 0 && isfinite(bone.length) && isfinite(bone.angle) && bone.min_angle <= bone.max_angle))
            status = kn_fail(KN_ERROR_ARGUMENT, "bone %d cannot have length %g, angle %g and limits from %g to %g", i,
                             bone.length, bone.angle, bone.min_angle, bone.max_angle);
    }
    return status == KN_OK;
}

static double length_of(const kn_bone *bones, int count) {
    double length = 0;
    for (int i = 0; i < count; i++)
        length += bones[i].length;
    return length;
}

static bool has_reached(kn_vec2 root, const kn_bone *bones, int count, kn_vec2 target) {
    kn_point miss = kn_point_sub(trace(root, bones, count, NULL), kn_widen(target));
    return kn_point_length(miss) <= TOLERANCE * length_of(bones, count);
}

// The angle of a direction, within half a turn of another.
static double angle_near(double near, kn_point direction) {
    return near + kn_angle_between(near, kn_point_angle(direction));
}

bool kn_two_bones_reach(kn_vec2 root, kn_bone bones[2], kn_vec2 target, bool clockwise) {
    if (!is_solvable(root, bones, 2, target))
        return false;
    kn_point way = kn_point_sub(kn_widen(target), kn_widen(root));
    double upper = bones[0].length, lower = bones[1].length;
    double cosine = kn_clamp((kn_point_dot(way, way) - upper * upper - lower * lower) / (2 * upper * lower), -1, 1);
    kn_point elbow = {cosine, (clockwise ? 1 : -1) * sqrt(1 - cosine * cosine)};
    kn_point tip = kn_point_step((kn_point){upper, 0}, elbow, lower); // with the first bone along the x axis
    if (kn_point_normalize(&way) && kn_point_normalize(&tip))
        bones[0].angle = (float)angle_near(bones[0].angle, kn_point_unrotate(way, tip));
    bones[1].angle = (float)angle_near(bones[1].angle, elbow);
    return has_reached(root, bones, 2, target);
}

// ---- FABRIK ----

// A joint's range. Angles are kept as directions, so that a round needs no trigonometry.
typedef struct hinge {
    kn_point middle;
    kn_point half; // at half its width from the x axis
} hinge;

typedef struct chain {
    const kn_bone *bones;
    int count;
    double length;
    kn_point target; // from the root, as all positions are
    hinge hinges[KN_MAX_BONES];
    kn_point directions[KN_MAX_BONES];
    kn_point joints[KN_MAX_BONES + 1];
} chain;

static const kn_point x_axis = {1, 0};

static bool is_free(kn_bone bone) {
    return (bone.min_angle == 0 && bone.max_angle == 0) || !((double)bone.max_angle - bone.min_angle < KN_TAU);
}

static double middle_angle(kn_bone bone) {
    return ((double)bone.min_angle + bone.max_angle) / 2;
}

static hinge hinge_of(kn_bone bone) {
    if (is_free(bone))
        return (hinge){x_axis, {-2, 0}}; // no cosine is below that
    return (hinge){kn_direction_at(middle_angle(bone)), kn_direction_at(bone.max_angle - middle_angle(bone))};
}

// The direction nearest to the one wanted that lies within `half` of `middle`.
static kn_point limited(kn_point wanted, kn_point middle, kn_point half) {
    kn_point local = kn_point_unrotate(wanted, middle);
    return local.x >= half.x ? wanted : kn_point_rotate((kn_point){half.x, local.y < 0 ? -half.y : half.y}, middle);
}

static kn_point direction_between(kn_point from, kn_point to, kn_point otherwise) {
    kn_point direction = kn_point_sub(to, from);
    return kn_point_normalize(&direction) ? direction : otherwise;
}

static kn_point direction_before(const chain *c, int i) {
    return i ? c->directions[i - 1] : x_axis;
}

static kn_point middle_direction(const chain *c, int i) {
    return kn_point_rotate(c->hinges[i].middle, direction_before(c, i));
}

// Sets a bone down after the one before it, as near to a direction as its joint allows.
static void place_bone(chain *c, int i, kn_point wanted) {
    c->directions[i] = limited(wanted, middle_direction(c, i), c->hinges[i].half);
    c->joints[i + 1] = kn_point_step(c->joints[i], c->directions[i], c->bones[i].length);
}

// Takes the chain by its tip to the target, and then by its root back to the origin.
static void reach_both_ways(chain *c) {
    c->joints[c->count] = c->target;
    for (int i = c->count - 1; i > 0; i--) {
        c->directions[i] = direction_between(c->joints[i], c->joints[i + 1], c->directions[i]);
        if (i + 1 < c->count) {
            hinge next = c->hinges[i + 1];
            c->directions[i] =
                limited(c->directions[i], kn_point_unrotate(c->directions[i + 1], next.middle), next.half);
        }
        c->joints[i] = kn_point_step(c->joints[i + 1], c->directions[i], -c->bones[i].length);
    }
    for (int i = 0; i < c->count; i++)
        place_bone(c, i, direction_between(c->joints[i], c->joints[i + 1], c->directions[i]));
}

static double miss_of(const chain *c) {
    return kn_point_length(kn_point_sub(c->joints[c->count], c->target));
}

static bool is_blocked(const chain *c, int i, double turn) {
    kn_point local = kn_point_unrotate(c->directions[i], middle_direction(c, i));
    return local.x <= c->hinges[i].half.x + 1e-9 && local.y * turn >= 0;
}

// The pull on the tip that, turning each joint by its torque, would close the miss: one step of damped least squares.
static kn_point pull_for(const chain *c, const kn_point *levers) {
    kn_point miss = kn_point_sub(c->target, c->joints[c->count]);
    double damping = miss_of(c) * (miss_of(c) + DAMPING * c->length), xx = damping, xy = 0, yy = damping;
    for (int i = 0; i < c->count; i++) {
        xx += levers[i].x * levers[i].x;
        xy += levers[i].x * levers[i].y;
        yy += levers[i].y * levers[i].y;
    }
    return kn_point_scale((kn_point){yy * miss.x - xy * miss.y, xx * miss.y - xy * miss.x}, 1 / (xx * yy - xy * xy));
}

// FABRIK crawls when a chain is nearly straight or folded, and can circle when limits bind. This finishes its work.
static void pull_tip(chain *c) {
    kn_point levers[KN_MAX_BONES]; // how the tip moves as each joint turns
    kn_point tip = c->joints[c->count], miss = kn_point_sub(c->target, tip);
    for (int i = 0; i < c->count; i++) {
        levers[i] = kn_point_turn(kn_point_sub(tip, c->joints[i]));
        if (is_blocked(c, i, kn_point_dot(levers[i], miss)))
            levers[i] = (kn_point){0, 0};
    }
    kn_point pull = pull_for(c, levers);
    for (int i = 0; i < c->count; i++) {
        if (is_blocked(c, i, kn_point_dot(levers[i], pull)))
            levers[i] = (kn_point){0, 0};
    }
    pull = pull_for(c, levers);

    kn_point old_before = x_axis;
    for (int i = 0; i < c->count; i++) {
        kn_point bend = kn_point_unrotate(c->directions[i], old_before);
        old_before = c->directions[i];
        bend = kn_point_rotate(bend, (kn_point){1, kn_point_dot(levers[i], pull)});
        place_bone(c, i, kn_direction_or_up(kn_point_rotate(bend, direction_before(c, i))));
    }
}

// Repeats a method for as long as it helps, and undoes the round that did not.
static void improve(chain *c, void (*method)(chain *), double aim) {
    kn_point before[KN_MAX_BONES];
    for (int round = 0; round < MOST_ROUNDS && miss_of(c) > aim; round++) {
        double miss = miss_of(c);
        memcpy(before, c->directions, (size_t)c->count * sizeof *before);
        method(c);
        if (miss_of(c) < miss * (1 - LEAST_PROGRESS))
            continue;
        for (int i = 0; i < c->count; i++)
            place_bone(c, i, before[i]);
        return;
    }
}

static void stretch(chain *c) {
    for (int i = 0; i < c->count; i++)
        place_bone(c, i, kn_direction_or_up(kn_point_sub(c->target, c->joints[i])));
}

// Attempt 0 is the present pose. Later ones stray from it ever farther, toward poses that are random but always the
// same.
static void pose(chain *c, int attempt) {
    kn_random random = {(uint64_t)attempt};
    double stray = kn_min(attempt * attempt / 16.0, 1);
    for (int i = 0; i < c->count; i++) {
        kn_bone bone = c->bones[i];
        double other = is_free(bone) ? bone.angle + kn_random_between(&random, -KN_PI, KN_PI)
                                     : kn_random_between(&random, bone.min_angle, bone.max_angle);
        place_bone(c, i,
                   kn_point_rotate(kn_direction_at(bone.angle + (other - bone.angle) * stray), direction_before(c, i)));
    }
}

static void store_angles(kn_bone *bones, const kn_point *directions, int count) {
    for (int i = 0; i < count; i++) {
        kn_bone *bone = &bones[i];
        kn_point bend = kn_point_unrotate(directions[i], i ? directions[i - 1] : x_axis);
        bone->angle =
            (float)(is_free(*bone) ? angle_near(bone->angle, bend)
                                   : kn_clamp(angle_near(middle_angle(*bone), bend), bone->min_angle, bone->max_angle));
    }
}

bool kn_chain_reach(kn_vec2 root, kn_bone *bones, int count, kn_vec2 target) {
    if (!is_solvable(root, bones, count, target))
        return false;
    chain c; // too large to zero
    c.bones = bones;
    c.count = count;
    c.target = kn_point_sub(kn_widen(target), kn_widen(root));
    c.joints[0] = (kn_point){0, 0};
    for (int i = 0; i < count; i++)
        c.hinges[i] = hinge_of(bones[i]);

    double length = c.length = length_of(bones, count), aim = AIM * length;
    double good_enough = kn_max(kn_point_length(c.target) - length, 0) + TOLERANCE * length;
    kn_point best[KN_MAX_BONES];
    double least_miss = INFINITY;
    for (int attempt = 0; attempt == 0 || (attempt <= MOST_RESTARTS && least_miss > good_enough); attempt++) {
        if (attempt == 0 && kn_point_length(c.target) >= length)
            stretch(&c);
        else
            pose(&c, attempt);
        improve(&c, reach_both_ways, aim);
        improve(&c, pull_tip, aim);
        // A pose that is hardly better is not worth the jump.
        if (attempt == 0 || miss_of(&c) < 0.99 * least_miss - aim || miss_of(&c) <= good_enough) {
            least_miss = miss_of(&c);
            memcpy(best, c.directions, (size_t)count * sizeof *best);
        }
    }
    store_angles(bones, best, count);
    return has_reached(root, bones, count, target);
}
