// Plays an animation on canvases that are set up in different ways, and checks that none shows any difference.
#ifndef KN_TESTS_PLAYER_H
#define KN_TESTS_PLAYER_H

#include "support/animation.h"

#define MAX_PAGES 4

typedef struct setup {
    int threads;
    kn_simd_level level;
    bool full_repaint;
    bool reads; // reads pixels in mid-frame
    int pages;  // if more than one, each frame goes to any of them, some with their contents lost
} setup;

// Fails, naming the seed, frame and setup, unless after every frame and in each setup:
// - the bytes are those of a full repaint on one thread at the baseline level, with no reads;
// - the damage is disjoint, lies on the canvas and covers every pixel that changed in the buffer;
// - mid-frame reads saw what they saw in the other setups.
void assert_setups_agree(animation played, int frames, const setup *setups, int count);

#endif
