#include "catalogue.h"

const recipe catalogue[] = {
    {"small-circles", FAMILY_SHAPES, {{GEOMETRY_CIRCLE, 10000, .min_size = 2, .max_size = 10}}},
    {"large-circles", FAMILY_SHAPES, {{GEOMETRY_CIRCLE, 500, .min_size = 30, .max_size = 120}}},
    {"squares", FAMILY_SHAPES, {{GEOMETRY_SQUARE, 2000, .min_size = 20, .max_size = 80}}},
    {"lines", FAMILY_SHAPES, {{GEOMETRY_LINE, 5000, .min_size = 20, .max_size = 100, .line_width = 1.5}}},
    {"cards", FAMILY_SHAPES, {{GEOMETRY_CARD, 2000, .min_size = 30, .max_size = 150}}},
    {"rings", FAMILY_SHAPES, {{GEOMETRY_CIRCLE, 2000, .min_size = 8, .max_size = 50, .line_width = 3}}},
    {"particles", FAMILY_SHAPES, {{GEOMETRY_CIRCLE, 30000, .min_size = 0.5, .max_size = 2}}},
    {"blobs", FAMILY_PATHS, {{GEOMETRY_BLOB, 200, .min_size = 40, .max_size = 160}}},
    {"stars", FAMILY_PATHS, {{GEOMETRY_STAR, 2000, .min_size = 10, .max_size = 50}}},
    {"curves", FAMILY_PATHS, {{GEOMETRY_CURVE, 1000, .min_size = 60, .max_size = 300, .line_width = 3}}},
    {"polyline", FAMILY_PATHS, {{GEOMETRY_CHART, 10000, .min_size = 600, .max_size = 600, .line_width = 1.5}}},
    {
        "mostly-still",
        FAMILY_STILL,
        {
            {GEOMETRY_LINE, 5000, .min_size = 20, .max_size = 100, .line_width = 1.5, .still = true},
            {GEOMETRY_BLOB, 200, .min_size = 40, .max_size = 160, .still = true},
            {GEOMETRY_CIRCLE, 20, .min_size = 5, .max_size = 20},
        },
    },
};

const int catalogue_size = sizeof catalogue / sizeof *catalogue;
