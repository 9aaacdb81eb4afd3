// One thing that a random animation draws, and the choices that it makes.
#ifndef KN_TESTS_ACTOR_H
#define KN_TESTS_ACTOR_H

#include "support/animation.h"
#include "support/check.h"
#include "support/random.h"

// It has a stream of numbers of its own, so that a change in one actor leaves the others as they were.
typedef struct actor {
    stage *stage;
    kn_canvas *c; // the stage's canvas, or its offscreen one
    const animation *animation;
    int frame;
    generator random;
    int nesting;
    bool is_in_layer;
    uint64_t *digest; // NULL: do not read pixels
} actor;

// A number that holds still, or swings between the limits at anything from a crawl to a leap.
static inline double vary(actor *a, double low, double high) {
    double phase = random_between(&a->random, 0, 2);
    double rate = exp2(random_between(&a->random, -11, 0));
    if (random_chance(&a->random, a->animation->restlessness))
        phase += rate * a->frame;
    return low + (high - low) * fabs(fmod(phase, 2) - 1);
}

static inline int pick(actor *a, int count) {
    return (int)vary(a, 0, count) % count;
}

// A length from a fraction of a pixel to most of a small canvas, more often short than long.
static inline double vary_length(actor *a) {
    double root = vary(a, 0.5, 9);
    return root * root;
}

static inline kn_point vary_point(actor *a, double reach) {
    double x = vary(a, -reach, reach);
    return (kn_point){x, vary(a, -reach, reach)};
}

static inline kn_color vary_color(actor *a) {
    kn_color color;
    color.r = (float)vary(a, 0, 1);
    color.g = (float)vary(a, 0, 1);
    color.b = (float)vary(a, 0, 1);
    color.a = (float)fmin(vary(a, 0, 1.5), 1);
    return color;
}

// Moves the origin somewhere on the canvas or just off it, and may turn, stretch or snap to pixels.
void place(actor *a);

// Places the origin, and makes the current path some shape about it.
void trace(actor *a, double size);

// The same in the stage's path object.
const kn_path *trace_object(actor *a, double size);

// One of the stage's images.
kn_image *choose_image(actor *a);

// These set styles: a paint of any kind, a whole pen, a font, and now and then a shadow, filter or operation.
void choose_fill(actor *a);
void choose_pen(actor *a);
void choose_font(actor *a);
void choose_effects(actor *a);

// Writes CSS filter functions.
#define FILTER_SIZE 256
void choose_filter(actor *a, char css[FILTER_SIZE]);

#endif
