// A scene as plain data, with every position worked out, so that a renderer is timed on drawing alone.
#ifndef KN_BENCH_SCENE_H
#define KN_BENCH_SCENE_H

#include <kineo/vec2.h>

#include "bitmap.h"
#include "catalogue.h"

#include <stdint.h>

#define SCENE_BACKGROUND 0xff101820U // 0xAARRGGBB

// Strokes have the Canvas defaults: butt caps, and miter joins up to this limit.
#define SCENE_MITER_LIMIT 10

#define SCENE_DASH 8
#define SCENE_GAP 5

// A light shadow, since on this background the check of pictures could not see a dark one.
#define SCENE_SHADOW_COLOR 0x9960c0ffU
#define SCENE_SHADOW_BLUR 16
#define SCENE_SHADOW_X 4
#define SCENE_SHADOW_Y 6

#define LABEL_SIZE 16 // bytes, with the terminator

// A radial gradient, from a shape's colour at the centre.
typedef struct shading {
    kn_point center;
    double radius;
    uint32_t rim_color;
} shading;

typedef struct shape {
    geometry geometry;
    action action;
    uint32_t color; // 0xAARRGGBB, with straight alpha
    int restores;   // how many clips end after it
    double line_width;
    union {
        struct {
            kn_point center;
            double radius;
        } circle;
        struct {
            kn_point center;
            double side, angle;
        } square; // or sprite
        struct {
            kn_point corner;
            double width, height, radius;
        } card; // or, with no radius, panel or photo
        struct {
            kn_point origin;
            char text[LABEL_SIZE];
        } label;
        struct {
            kn_point *points; // for curves: the start, then two controls and an end for each
            int count;
            shading *shading; // for ACTION_SHADE
        } path;               // every other geometry
    };
} shape;

typedef struct scene_settings {
    int width, height;
    uint64_t seed;
    double count_factor, size_factor;
} scene_settings;

typedef struct scene {
    int count;
    shape *shapes; // back to front
    struct motion *motions;
    feature feature;
    bitmap image;          // what its sprites or photos show; no pixels if it has none
    const char *font_file; // NULL if it has no labels
    double font_size;
} scene;

scene scene_create(const recipe *from, scene_settings settings);

// Puts every shape where it is in that frame.
void scene_pose(scene *posed, int frame);

void scene_destroy(scene *unwanted);

#endif
