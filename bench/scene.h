// A scene as plain data, with every position worked out, so that a renderer is timed on drawing alone.
#ifndef KN_BENCH_SCENE_H
#define KN_BENCH_SCENE_H

#include <kineo/vec2.h>

#include "catalogue.h"

#include <stdint.h>

#define SCENE_BACKGROUND 0xff101820U // 0xAARRGGBB

// Strokes have the Canvas defaults: butt caps, and miter joins up to this limit.
#define SCENE_MITER_LIMIT 10

typedef struct shape {
    geometry geometry;
    uint32_t color;    // 0xAARRGGBB, with straight alpha
    double line_width; // 0: filled
    union {
        struct {
            kn_point center;
            double radius;
        } circle;
        struct {
            kn_point center;
            double side, angle;
        } square;
        struct {
            kn_point corner;
            double width, height, radius;
        } card;
        struct {
            kn_point *points; // for curves: the start, then two controls and an end for each
            int count;
        } path; // every other geometry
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
} scene;

scene scene_create(const recipe *from, scene_settings settings);

// Puts every shape where it is in that frame.
void scene_pose(scene *posed, int frame);

void scene_destroy(scene *unwanted);

#endif
