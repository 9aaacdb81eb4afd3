#include "scene.h"

#include <kineo/affine.h>
#include <kineo/elementary.h>

#include "require.h"
#include "support/random.h"

#include <math.h>

#define SHAPE_ALPHA 0xb0U // 69%, so that nothing hides what lies under it
#define ORBIT_RADIUS 30
#define BLOB_CURVES 8
#define OPEN_CURVES 3

// A shape circles its home and spins. Angles are in radians, and rates in radians a frame.
typedef struct motion {
    kn_point home;
    double phase, orbit_rate;
    double angle, spin_rate;
    kn_point *outline; // a path's points about its centre
} motion;

static kn_point polar(double radius, double angle) {
    kn_sin_cos turn = kn_sincos(angle);
    return (kn_point){radius * turn.cos, radius * turn.sin};
}

static void begin_outline(shape *made, motion *moves, int count) {
    made->path.count = count;
    made->path.points = require_memory(count, sizeof(kn_point));
    moves->outline = require_memory(count, sizeof(kn_point));
}

static void outline_star(kn_point *points, int count, double radius) {
    for (int i = 0; i < count; i++)
        points[i] = polar(i % 2 ? 0.45 * radius : radius, KN_TAU * i / count);
}

// A slow wave with a noisy signal on it.
static void outline_chart(kn_point *points, int count, double width, double height, generator *random) {
    double noise = 0;
    for (int i = 0; i < count; i++) {
        double along = (double)i / (count - 1);
        noise = 0.98 * noise + random_between(random, -0.015, 0.015);
        points[i] = (kn_point){(along - 0.5) * width, (0.35 * kn_sin(3 * KN_TAU * along) + noise) * height};
    }
}

// The Catmull-Rom spline through knots[1] to knots[curves + 1], as Bezier curves.
static void outline_spline(kn_point *points, const kn_point *knots, int curves) {
    *points++ = knots[1];
    for (const kn_point *k = knots; k < knots + curves; k++) {
        *points++ = (kn_point){k[1].x + (k[2].x - k[0].x) / 6, k[1].y + (k[2].y - k[0].y) / 6};
        *points++ = (kn_point){k[2].x - (k[3].x - k[1].x) / 6, k[2].y - (k[3].y - k[1].y) / 6};
        *points++ = k[2];
    }
}

static void outline_blob(kn_point *points, double radius, generator *random) {
    kn_point knots[BLOB_CURVES + 3];
    for (int i = 0; i < BLOB_CURVES; i++)
        knots[i] = polar(radius * random_between(random, 0.6, 1), KN_TAU * i / BLOB_CURVES);
    for (int i = 0; i < 3; i++)
        knots[BLOB_CURVES + i] = knots[i];
    outline_spline(points, knots, BLOB_CURVES);
}

static void outline_curve(kn_point *points, double length, generator *random) {
    kn_point knots[OPEN_CURVES + 3];
    for (int i = 0; i < OPEN_CURVES + 3; i++)
        knots[i] = (kn_point){length * ((i - 1.0) / OPEN_CURVES - 0.5), length * random_between(random, -0.2, 0.2)};
    outline_spline(points, knots, OPEN_CURVES);
}

static int scaled_count(const group *kind, scene_settings settings) {
    return (int)ceil(kind->count * settings.count_factor);
}

static int shape_count(const group *kind, scene_settings settings) {
    return kind->geometry == GEOMETRY_CHART ? 1 : scaled_count(kind, settings);
}

static motion make_motion(const group *kind, scene_settings settings, generator *random) {
    motion moves = {0};
    moves.home.x = random_between(random, 0, settings.width);
    moves.home.y = random_between(random, 0, settings.height);
    moves.phase = random_between(random, 0, KN_TAU);
    moves.angle = random_between(random, 0, KN_TAU);
    if (!kind->still) {
        moves.orbit_rate = random_between(random, 1, 4) / ORBIT_RADIUS; // 1 to 4 pixels a frame
        moves.spin_rate = random_between(random, -0.05, 0.05);
    }
    return moves;
}

static void make_shape(shape *made, motion *moves, const group *kind, scene_settings settings, generator *random) {
    *moves = make_motion(kind, settings, random);
    *made = (shape){.geometry = kind->geometry, .line_width = kind->line_width};
    made->color = SHAPE_ALPHA << 24 | (uint32_t)random_below(random, 1 << 24);
    double size = settings.size_factor * random_between(random, kind->min_size, kind->max_size);
    switch (kind->geometry) {
    case GEOMETRY_CIRCLE:
        made->circle.radius = size;
        break;
    case GEOMETRY_SQUARE:
        made->square.side = size;
        break;
    case GEOMETRY_CARD:
        made->card.width = size;
        made->card.height = size * random_between(random, 0.4, 0.8);
        made->card.radius = made->card.height * random_between(random, 0.1, 0.4);
        break;
    case GEOMETRY_LINE:
        begin_outline(made, moves, 2);
        moves->outline[0].x = -size / 2;
        moves->outline[1].x = size / 2;
        break;
    case GEOMETRY_STAR:
        begin_outline(made, moves, 2 * (5 + random_below(random, 4)));
        outline_star(moves->outline, made->path.count, size);
        break;
    case GEOMETRY_CHART:
        moves->home = (kn_point){settings.width / 2.0, settings.height / 2.0};
        moves->angle = moves->spin_rate = 0;
        begin_outline(made, moves, scaled_count(kind, settings) + 1);
        outline_chart(moves->outline, made->path.count, settings.width, size, random);
        break;
    case GEOMETRY_BLOB:
        begin_outline(made, moves, 3 * BLOB_CURVES + 1);
        outline_blob(moves->outline, size, random);
        break;
    case GEOMETRY_CURVE:
        begin_outline(made, moves, 3 * OPEN_CURVES + 1);
        outline_curve(moves->outline, size, random);
        break;
    }
}

scene scene_create(const recipe *from, scene_settings settings) {
    scene made = {0};
    for (int i = 0; i < MAX_GROUPS; i++)
        made.count += shape_count(&from->groups[i], settings);
    made.shapes = require_memory(made.count, sizeof *made.shapes);
    made.motions = require_memory(made.count, sizeof *made.motions);

    generator random = {settings.seed};
    int next = 0;
    for (int i = 0; i < MAX_GROUPS; i++) {
        for (int end = next + shape_count(&from->groups[i], settings); next < end; next++)
            make_shape(&made.shapes[next], &made.motions[next], &from->groups[i], settings, &random);
    }
    return made;
}

static void pose_shape(shape *posed, const motion *moves, int frame) {
    kn_point offset = polar(ORBIT_RADIUS, moves->phase + moves->orbit_rate * frame);
    kn_point center = {moves->home.x + offset.x, moves->home.y + offset.y};
    double angle = moves->angle + moves->spin_rate * frame;
    if (posed->geometry == GEOMETRY_CIRCLE) {
        posed->circle.center = center;
    } else if (posed->geometry == GEOMETRY_SQUARE) {
        posed->square.center = center;
        posed->square.angle = angle;
    } else if (posed->geometry == GEOMETRY_CARD) {
        posed->card.corner = (kn_point){center.x - posed->card.width / 2, center.y - posed->card.height / 2};
    } else {
        kn_point axis = polar(1, angle);
        kn_affine placement = {axis.x, axis.y, -axis.y, axis.x, center.x, center.y};
        for (int i = 0; i < posed->path.count; i++)
            posed->path.points[i] = kn_affine_apply(placement, moves->outline[i]);
    }
}

void scene_pose(scene *posed, int frame) {
    for (int i = 0; i < posed->count; i++)
        pose_shape(&posed->shapes[i], &posed->motions[i], frame);
}

void scene_destroy(scene *unwanted) {
    for (int i = 0; i < unwanted->count; i++) {
        if (unwanted->motions[i].outline) {
            free(unwanted->motions[i].outline);
            free(unwanted->shapes[i].path.points);
        }
    }
    free(unwanted->shapes);
    free(unwanted->motions);
}
