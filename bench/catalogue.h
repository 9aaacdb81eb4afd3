// The scenes of the benchmark, as recipes from which scene.h builds them.
// renderers/skia.js repeats the order of the geometries, actions and features.
#ifndef KN_BENCH_CATALOGUE_H
#define KN_BENCH_CATALOGUE_H

#include <stdbool.h>

#define MAX_GROUPS 4

// With what a group's `size` measures.
typedef enum geometry {
    GEOMETRY_CIRCLE, // radius
    GEOMETRY_SQUARE, // side; it spins
    GEOMETRY_CARD,   // width of an upright rounded rectangle
    GEOMETRY_PANEL,  // width of an upright rectangle on whole pixels
    GEOMETRY_LINE,   // length
    GEOMETRY_STAR,   // radius of a concave polygon
    GEOMETRY_CHART,  // height of an open polyline that spans the canvas
    GEOMETRY_BLOB,   // radius of a closed chain of cubic curves
    GEOMETRY_CURVE,  // length of an open chain of cubic curves
    GEOMETRY_SPRITE, // side of a small image; it spins
    GEOMETRY_PHOTO,  // width of a large upright image, at the middle of the canvas
    GEOMETRY_LABEL,  // nothing: a word and a number, in the scene's font
} geometry;

// What is done with a geometry's outline.
typedef enum action {
    ACTION_FILL,
    ACTION_STROKE,
    ACTION_SHADE, // fills a blob with a radial gradient
    ACTION_CLIP,  // saves the state, and confines the rest of the cluster
} action;

// Shapes of one kind, with random places, colours and sizes.
typedef struct group {
    geometry geometry;
    int count; // of shapes, or of the points of a chart; 0 ends the list
    double min_size, max_size;
    action action;
    double line_width;
    bool still; // a still label keeps its text too
} group;

// What a whole scene is drawn with. Not every renderer has them all.
typedef enum feature {
    FEATURE_NONE,
    FEATURE_PATH_CLIPS,
    FEATURE_DASHES,
    FEATURE_SHADOWS,
    FEATURE_SCREEN_BLEND,
} feature;

// Scenes that share a geometric mean.
typedef enum family {
    FAMILY_SHAPES,
    FAMILY_PATHS,
    FAMILY_PAINTS,
    FAMILY_EFFECTS,
    FAMILY_STILL,
} family;

typedef struct recipe {
    const char *name;
    family family;
    group groups[MAX_GROUPS]; // back to front
    feature feature;
    int clusters; // how often the groups repeat, each time gathered about one place; 0: once, all over the canvas
} recipe;

extern const recipe catalogue[];
extern const int catalogue_size;

#endif
