#include "catalogue.h"

#define SIZES(low, high) .min_size = (low), .max_size = (high)
#define STROKED(width) .action = ACTION_STROKE, .line_width = (width)

const recipe catalogue[] = {
    {"small-circles", FAMILY_SHAPES, .groups = {{GEOMETRY_CIRCLE, 10000, SIZES(2, 10)}}},
    {"large-circles", FAMILY_SHAPES, .groups = {{GEOMETRY_CIRCLE, 500, SIZES(30, 120)}}},
    {"squares", FAMILY_SHAPES, .groups = {{GEOMETRY_SQUARE, 2000, SIZES(20, 80)}}},
    {"lines", FAMILY_SHAPES, .groups = {{GEOMETRY_LINE, 5000, SIZES(20, 100), STROKED(1.5)}}},
    {"cards", FAMILY_SHAPES, .groups = {{GEOMETRY_CARD, 2000, SIZES(30, 150)}}},
    {"rings", FAMILY_SHAPES, .groups = {{GEOMETRY_CIRCLE, 2000, SIZES(8, 50), STROKED(3)}}},
    {"particles", FAMILY_SHAPES, .groups = {{GEOMETRY_CIRCLE, 30000, SIZES(0.5, 2)}}},
    {"blobs", FAMILY_PATHS, .groups = {{GEOMETRY_BLOB, 200, SIZES(40, 160)}}},
    {"stars", FAMILY_PATHS, .groups = {{GEOMETRY_STAR, 2000, SIZES(10, 50)}}},
    {"curves", FAMILY_PATHS, .groups = {{GEOMETRY_CURVE, 1000, SIZES(60, 300), STROKED(3)}}},
    {"polyline", FAMILY_PATHS, .groups = {{GEOMETRY_CHART, 10000, SIZES(600, 600), STROKED(1.5)}}},
    {"sprites", FAMILY_PAINTS, .groups = {{GEOMETRY_SPRITE, 5000, SIZES(32, 32)}}},
    {"photo", FAMILY_PAINTS, .groups = {{GEOMETRY_PHOTO, 1, SIZES(2100, 2100)}}},
    {"gradients", FAMILY_PAINTS, .groups = {{GEOMETRY_BLOB, 200, SIZES(40, 160), .action = ACTION_SHADE}}},
    {"labels", FAMILY_PAINTS, .groups = {{GEOMETRY_LABEL, .count = 1000}}},
    {
        "rect-clips",
        FAMILY_EFFECTS,
        {
            {GEOMETRY_PANEL, 1, SIZES(120, 280), .action = ACTION_CLIP},
            {GEOMETRY_CIRCLE, 20, SIZES(10, 40)},
        },
        .clusters = 200,
    },
    {
        "path-clips",
        FAMILY_EFFECTS,
        {
            {GEOMETRY_CARD, 1, SIZES(160, 320), .action = ACTION_CLIP},
            {GEOMETRY_CIRCLE, 10, SIZES(10, 40)},
            {GEOMETRY_BLOB, 1, SIZES(60, 120), .action = ACTION_CLIP},
            {GEOMETRY_SQUARE, 10, SIZES(30, 90)},
        },
        .feature = FEATURE_PATH_CLIPS,
        .clusters = 100,
    },
    {
        "dashes",
        FAMILY_EFFECTS,
        {
            {GEOMETRY_LINE, 1000, SIZES(50, 250), STROKED(1.5)},
            {GEOMETRY_CURVE, 500, SIZES(60, 300), STROKED(3)},
        },
        .feature = FEATURE_DASHES,
    },
    {
        "shadows",
        FAMILY_EFFECTS,
        {
            {GEOMETRY_CARD, 200, SIZES(60, 200)},
            {GEOMETRY_CIRCLE, 300, SIZES(10, 40)},
        },
        .feature = FEATURE_SHADOWS,
    },
    {
        "path-shadows",
        FAMILY_EFFECTS,
        {
            {GEOMETRY_BLOB, 50, SIZES(40, 120)},
            {GEOMETRY_STAR, 150, SIZES(20, 60)},
        },
        .feature = FEATURE_SHADOWS,
    },
    {"screen-blend", FAMILY_EFFECTS, {{GEOMETRY_CIRCLE, 1000, SIZES(15, 60)}}, .feature = FEATURE_SCREEN_BLEND},
    {
        "mostly-still",
        FAMILY_STILL,
        .groups =
            {
                {GEOMETRY_LINE, 5000, SIZES(20, 100), STROKED(1.5), .still = true},
                {GEOMETRY_BLOB, 200, SIZES(40, 160), .action = ACTION_SHADE, .still = true},
                {GEOMETRY_LABEL, 1000, .still = true},
                {GEOMETRY_CIRCLE, 20, SIZES(5, 20)},
            },
    },
};

const int catalogue_size = sizeof catalogue / sizeof *catalogue;
