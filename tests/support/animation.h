// Random animations that use every drawing call. A frame depends only on the animation and the frame's number.
#ifndef KN_TESTS_ANIMATION_H
#define KN_TESTS_ANIMATION_H

#include "support/stage.h"

// How a frame begins.
typedef enum backdrop {
    BACKDROP_CLEAR,
    BACKDROP_CLEAR_RECT,
    BACKDROP_OPAQUE_RECT,
    BACKDROP_GRADIENT,
    BACKDROP_IMAGE,
    BACKDROP_TRAILS, // a translucent wash; from here on, a frame builds on the one before
    BACKDROP_NONE,
    BACKDROP_ANY, // another of these in each frame
    BACKDROP_COUNT,
} backdrop;

typedef struct animation {
    uint64_t seed;
    int width, height;
    kn_format format;
    backdrop backdrop;
    int actors;          // at the top level; some hold others
    double restlessness; // the share of all numbers and choices that change from frame to frame
    bool draws_itself;   // which paints in mid-frame, so that even a still frame may have damage
} animation;

// Consecutive seeds run through every backdrop, format and restlessness. A heavy one is enough to wake the workers.
animation animation_from_seed(uint64_t seed, bool heavy);

// Draws a frame but does not flush it. Given `digest`, it also reads pixels along the way and folds them into that.
void animation_draw(stage *s, const animation *played, int frame, uint64_t *digest);

#endif
