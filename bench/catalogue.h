// The scenes of the benchmark, as recipes from which scene.h builds them.
#ifndef KN_BENCH_CATALOGUE_H
#define KN_BENCH_CATALOGUE_H

#include <stdbool.h>

#define MAX_GROUPS 4

// With what a group's `size` measures.
typedef enum geometry {
    GEOMETRY_CIRCLE, // radius
    GEOMETRY_SQUARE, // side; it spins
    GEOMETRY_CARD,   // width of an upright rounded rectangle
    GEOMETRY_LINE,   // length
    GEOMETRY_STAR,   // radius of a concave polygon
    GEOMETRY_CHART,  // height of an open polyline that spans the canvas
    GEOMETRY_BLOB,   // radius of a closed chain of cubic curves
    GEOMETRY_CURVE,  // length of an open chain of cubic curves
} geometry;

// Shapes of one kind, with random places, colours and sizes.
typedef struct group {
    geometry geometry;
    int count; // of shapes, or of the points of a chart; 0 ends the list
    double min_size, max_size;
    double line_width; // 0: filled
    bool still;
} group;

// Scenes that share a geometric mean.
typedef enum family {
    FAMILY_SHAPES,
    FAMILY_PATHS,
    FAMILY_STILL,
} family;

typedef struct recipe {
    const char *name;
    family family;
    group groups[MAX_GROUPS]; // back to front
} recipe;

extern const recipe catalogue[];
extern const int catalogue_size;

#endif
