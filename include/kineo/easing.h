// Easing: curves that say how far a motion has come, from 0 to 1, when a part of its time has passed.
#ifndef KINEO_EASING_H
#define KINEO_EASING_H

#include <kineo/status.h>
#include <kineo/vec2.h>

KN_BEGIN_DECLS

#define KN_NAMED_CURVE_COUNT 31

typedef enum kn_curve_kind {
    KN_CURVE_LINEAR,
    KN_CURVE_QUAD,
    KN_CURVE_CUBIC,
    KN_CURVE_QUART,
    KN_CURVE_QUINT,
    KN_CURVE_SINE,
    KN_CURVE_CIRC,
    KN_CURVE_EXPO,
    KN_CURVE_ELASTIC,
    KN_CURVE_BOUNCE,
    KN_CURVE_BACK,
    KN_CURVE_POWER,
    KN_CURVE_BEZIER,
    KN_CURVE_STEPS,
    KN_CURVE_POINTS,
    KN_CURVE_FUNCTION,
} kn_curve_kind;

// Which end of the motion is gentle.
typedef enum kn_curve_mode {
    KN_IN,
    KN_OUT,
    KN_IN_OUT,
} kn_curve_mode;

// At which ends of a staircase it jumps, as in CSS steps().
typedef enum kn_jump {
    KN_JUMP_END,
    KN_JUMP_START,
    KN_JUMP_NONE,
    KN_JUMP_BOTH,
} kn_jump;

// Make one with the functions below.
typedef struct kn_curve {
    const char *name; // of a named curve, such as "in-out-cubic"; else NULL
    kn_curve_kind kind;
    kn_curve_mode mode;
    union {
        double parameters[4];
        struct {
            int count;
            kn_jump jump;
        } steps;
        struct {
            const kn_vec2 *items;
            int count;
        } points;
        struct {
            double (*call)(double t, void *user);
            void *user;
        } function;
    } as;
} kn_curve;

// One of the names below, or the address of a curve of your own. NULL is linear.
// An animation copies the curve and its points, so they need not outlive the call that starts it.
typedef const kn_curve *kn_ease;

// Linear, and then in, out and in-out of each kind from quad to back.
KN_API extern const kn_curve kn_named_curves[KN_NAMED_CURVE_COUNT];

#define KN_EASE_LINEAR (&kn_named_curves[0])
#define KN_EASE_IN_QUAD (&kn_named_curves[1])
#define KN_EASE_OUT_QUAD (&kn_named_curves[2])
#define KN_EASE_IN_OUT_QUAD (&kn_named_curves[3])
#define KN_EASE_IN_CUBIC (&kn_named_curves[4])
#define KN_EASE_OUT_CUBIC (&kn_named_curves[5])
#define KN_EASE_IN_OUT_CUBIC (&kn_named_curves[6])
#define KN_EASE_IN_QUART (&kn_named_curves[7])
#define KN_EASE_OUT_QUART (&kn_named_curves[8])
#define KN_EASE_IN_OUT_QUART (&kn_named_curves[9])
#define KN_EASE_IN_QUINT (&kn_named_curves[10])
#define KN_EASE_OUT_QUINT (&kn_named_curves[11])
#define KN_EASE_IN_OUT_QUINT (&kn_named_curves[12])
#define KN_EASE_IN_SINE (&kn_named_curves[13])
#define KN_EASE_OUT_SINE (&kn_named_curves[14])
#define KN_EASE_IN_OUT_SINE (&kn_named_curves[15])
#define KN_EASE_IN_CIRC (&kn_named_curves[16])
#define KN_EASE_OUT_CIRC (&kn_named_curves[17])
#define KN_EASE_IN_OUT_CIRC (&kn_named_curves[18])
#define KN_EASE_IN_EXPO (&kn_named_curves[19])
#define KN_EASE_OUT_EXPO (&kn_named_curves[20])
#define KN_EASE_IN_OUT_EXPO (&kn_named_curves[21])
#define KN_EASE_IN_ELASTIC (&kn_named_curves[22])
#define KN_EASE_OUT_ELASTIC (&kn_named_curves[23])
#define KN_EASE_IN_OUT_ELASTIC (&kn_named_curves[24])
#define KN_EASE_IN_BOUNCE (&kn_named_curves[25])
#define KN_EASE_OUT_BOUNCE (&kn_named_curves[26])
#define KN_EASE_IN_OUT_BOUNCE (&kn_named_curves[27])
#define KN_EASE_IN_BACK (&kn_named_curves[28])
#define KN_EASE_OUT_BACK (&kn_named_curves[29])
#define KN_EASE_IN_OUT_BACK (&kn_named_curves[30])

// How far the motion has come at t, which is clamped to lie from 0 to 1.
KN_API double kn_ease_at(kn_ease ease, double t);

// Fails, saying why, if a number of the curve is outside what its maker allows. An animation refuses such a curve.
KN_API kn_status kn_ease_check(kn_ease ease);

// t to a power above 0.
KN_API kn_curve kn_curve_power(kn_curve_mode mode, double exponent);

// Doubles this many times on the way, up to 100; the named curve has 10.
KN_API kn_curve kn_curve_expo(kn_curve_mode mode, double doublings);

// Swings with an amplitude of at least 1 and a period above 0. The named curves have 1 and 0.3, or 0.45 for in-out.
KN_API kn_curve kn_curve_elastic(kn_curve_mode mode, double amplitude, double period);

// Bounces three times, each time keeping a part of its speed from 0 to 1; the named curve keeps 0.5.
KN_API kn_curve kn_curve_bounce(kn_curve_mode mode, double restitution);

// Overshoots: by a tenth for the named curve's 1.70158. In-out takes it times 1.525, to overshoot by as much.
KN_API kn_curve kn_curve_back(kn_curve_mode mode, double overshoot);

// CSS cubic-bezier(), with both x from 0 to 1.
KN_API kn_curve kn_curve_bezier(double x1, double y1, double x2, double y2);

// CSS steps(): at least one, or two with KN_JUMP_NONE.
KN_API kn_curve kn_curve_steps(int count, kn_jump jump);

// Straight lines through two or more points whose x never falls, as CSS linear() makes. The curve borrows them.
KN_API kn_curve kn_curve_points(const kn_vec2 *points, int count);

// Any function of t from 0 to 1. It must not call the animator.
KN_API kn_curve kn_curve_function(double (*function)(double t, void *user), void *user);

// Reads a CSS easing function or keyword, or a curve's name. A linear() puts its points, up to `capacity`, in `points`,
// which may be NULL if you expect none. On failure the curve is left alone.
KN_API kn_status kn_curve_parse(const char *text, kn_curve *curve, kn_vec2 *points, int capacity);

KN_END_DECLS

#endif
