// The exact area that polygons cover in each pixel. It clips them in double precision, and shares no code or method
// with the rasterizer that it judges.
#ifndef KN_TESTS_COVERAGE_H
#define KN_TESTS_COVERAGE_H

#include <kineo/affine.h>

#include "support/check.h"

// The usual test canvas: more than a tile each way, and a multiple of no vector's size.
#define WIDTH 157
#define HEIGHT 101

#define MAX_OUTLINE_POINTS 2048

// From 0 to 1 in each pixel.
typedef struct coverage {
    double at[HEIGHT][WIDTH];
} coverage;

// A polygon that does not cross itself, in either direction. Zeroed, it is empty.
typedef struct outline {
    int count;
    kn_point points[MAX_OUTLINE_POINTS];
} outline;

// Where two coverages differ most.
typedef struct mismatch {
    double levels; // of 255
    int x, y;
} mismatch;

void outline_point(outline *polygon, double x, double y);

// Adds an elliptical arc, in chords far finer than a pixel can show. It runs backward if `to` is the smaller.
void outline_arc(outline *polygon, double x, double y, double radius_x, double radius_y, double from, double to);

// Adds a rectangle with these radii, clockwise from the top left corner.
void outline_round_rect(outline *polygon, double x, double y, double width, double height, const kn_point radii[4]);

void outline_transform(outline *polygon, kn_affine transform);

// Adds the polygon's area in each pixel, times `weight`: 1 for a shape, -1 for a hole in one.
void cover_points(coverage *areas, const kn_point *points, int count, double weight);
void cover_outline(coverage *areas, const outline *polygon, double weight);
void cover_rect(coverage *areas, double x, double y, double width, double height, double weight);
void cover_disc(coverage *areas, double x, double y, double radius, double weight);

#define COVER_POLYGON(areas, ...) cover_points(areas, (kn_point[]){__VA_ARGS__}, COUNT(((kn_point[]){__VA_ARGS__})), 1)

// The sum over all pixels.
double coverage_ink(const coverage *areas);

mismatch coverage_compare(const coverage *one, const coverage *other);

#endif
