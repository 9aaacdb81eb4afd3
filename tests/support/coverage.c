#include "support/coverage.h"

#define CHORDS_PER_RADIAN 64

void outline_point(outline *polygon, double x, double y) {
    assert_true(polygon->count < MAX_OUTLINE_POINTS);
    polygon->points[polygon->count++] = (kn_point){x, y};
}

void outline_arc(outline *polygon, double x, double y, double radius_x, double radius_y, double from, double to) {
    int chords = 1 + (int)(fabs(to - from) * CHORDS_PER_RADIAN);
    for (int i = 0; i <= chords; i++) {
        double angle = from + (to - from) * i / chords;
        outline_point(polygon, x + radius_x * cos(angle), y + radius_y * sin(angle));
    }
}

void outline_round_rect(outline *polygon, double x, double y, double width, double height, const kn_point radii[4]) {
    for (int i = 0; i < 4; i++) {
        double center_x = i == 0 || i == 3 ? x + radii[i].x : x + width - radii[i].x;
        double center_y = i < 2 ? y + radii[i].y : y + height - radii[i].y;
        outline_arc(polygon, center_x, center_y, radii[i].x, radii[i].y, (i + 2) * M_PI_2, (i + 3) * M_PI_2);
    }
}

void outline_transform(outline *polygon, kn_affine transform) {
    for (int i = 0; i < polygon->count; i++)
        polygon->points[i] = kn_affine_apply(transform, polygon->points[i]);
}

// Sutherland and Hodgman's step: keeps the part where normal . point >= offset.
static void clip(outline *kept, const kn_point *points, int count, kn_point normal, double offset) {
    kept->count = 0;
    for (int i = 0; i < count; i++) {
        kn_point from = points[i];
        kn_point to = points[(i + 1) % count];
        double from_side = normal.x * from.x + normal.y * from.y - offset;
        double to_side = normal.x * to.x + normal.y * to.y - offset;
        if (from_side >= 0)
            outline_point(kept, from.x, from.y);
        if ((from_side >= 0) != (to_side >= 0)) {
            double t = from_side / (from_side - to_side);
            outline_point(kept, from.x + t * (to.x - from.x), from.y + t * (to.y - from.y));
        }
    }
}

// Keeps the part from `start` to `start + 1` along an axis.
static void clip_to_band(outline *kept, const kn_point *points, int count, kn_point axis, int start) {
    outline half;
    clip(&half, points, count, axis, start);
    clip(kept, half.points, half.count, (kn_point){-axis.x, -axis.y}, -(start + 1));
}

static double area_of(const outline *polygon) {
    double twice = 0;
    for (int i = 0; i < polygon->count; i++) {
        kn_point from = polygon->points[i];
        kn_point to = polygon->points[(i + 1) % polygon->count];
        twice += (from.x - to.x) * (from.y + to.y);
    }
    return fabs(twice) / 2;
}

void cover_points(coverage *areas, const kn_point *points, int count, double weight) {
    outline row;
    outline pixel;
    for (int y = 0; y < HEIGHT; y++) {
        clip_to_band(&row, points, count, (kn_point){0, 1}, y);
        for (int x = 0; x < WIDTH && row.count > 0; x++) {
            clip_to_band(&pixel, row.points, row.count, (kn_point){1, 0}, x);
            areas->at[y][x] += weight * area_of(&pixel);
        }
    }
}

void cover_outline(coverage *areas, const outline *polygon, double weight) {
    cover_points(areas, polygon->points, polygon->count, weight);
}

void cover_rect(coverage *areas, double x, double y, double width, double height, double weight) {
    cover_points(areas, (kn_point[]){{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}, 4, weight);
}

void cover_disc(coverage *areas, double x, double y, double radius, double weight) {
    outline circle = {0};
    outline_arc(&circle, x, y, radius, radius, 0, 2 * M_PI);
    cover_outline(areas, &circle, weight);
}

double coverage_ink(const coverage *areas) {
    double ink = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            ink += areas->at[y][x];
    }
    return ink;
}

mismatch coverage_compare(const coverage *one, const coverage *other) {
    mismatch worst = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            double levels = 255 * fabs(one->at[y][x] - other->at[y][x]);
            if (isnan(levels) || levels > worst.levels)
                worst = (mismatch){levels, x, y};
        }
    }
    return worst;
}
