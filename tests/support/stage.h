// A canvas with all that a random animation draws on it: images, a path object, a font and an offscreen canvas.
#ifndef KN_TESTS_STAGE_H
#define KN_TESTS_STAGE_H

#include <kineo/kineo.h>

#define STAGE_IMAGES 5
#define OFFSCREEN_WIDTH 90
#define OFFSCREEN_HEIGHT 70

// It must not move while it is open.
typedef struct stage {
    // Digits are masks, `*` is an image, and all else is an outline that overhangs its advance, further when bold.
    kn_fonts fonts;
    kn_canvas *c, *offscreen;
    kn_image *images[STAGE_IMAGES]; // the first is opaque
    kn_path *path;
    kn_status status; // the first failure since the last flush, of the calls that return one
} stage;

// Takes all its memory from the description's allocator. False if that ran out; close it either way.
bool stage_open(stage *s, kn_canvas_desc desc, kn_simd_level level);

// The same with the defaults of new_canvas, and fails the test if it cannot.
void set_stage(stage *s, kn_canvas_desc desc);

void stage_close(stage *s);

// Keeps a status for stage_flush.
void stage_keep(stage *s, kn_status status);

// Flushes both canvases. The damage is that of the main one, and the status is the first failure anywhere.
kn_damage stage_flush(stage *s);

#endif
