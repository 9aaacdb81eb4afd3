#include "scene.h"

#include <kineo/affine.h>
#include <kineo/elementary.h>

#include "font.h"
#include "require.h"
#include "support/random.h"

#include <math.h>

#define SHAPE_ALPHA 0xb0U // 69%, so that nothing hides what lies under it
#define ORBIT_RADIUS 30
#define BLOB_CURVES 8
#define OPEN_CURVES 3
#define CLUSTER_REACH 100 // how far a shape's home may lie from its cluster's, along either axis
#define FONT_SIZE 14
#define LABEL_VALUES 100000

// A shape circles its home and spins. Angles are in radians, and rates in radians a frame.
typedef struct motion {
    kn_point home;
    double phase, orbit_rate;
    double angle, spin_rate;
    kn_point *outline; // a path's points about its centre
    const char *word;  // a label's, which a value in tenths follows
    int value, value_rate;
} motion;

static kn_point polar(double radius, double angle) {
    kn_sin_cos turn = kn_sincos(angle);
    return (kn_point){radius * turn.cos, radius * turn.sin};
}

static uint32_t random_color(generator *random) {
    return SHAPE_ALPHA << 24 | (uint32_t)random_below(random, 1 << 24);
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

static int scaled_count(int count, scene_settings settings) {
    return (int)ceil(count * settings.count_factor);
}

// In one cluster. Where there are clusters, the count factor multiplies those instead.
static int shape_count(const recipe *from, const group *kind, scene_settings settings) {
    if (from->clusters)
        return kind->count;
    return kind->geometry == GEOMETRY_CHART ? 1 : scaled_count(kind->count, settings);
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

static void make_label(shape *made, motion *moves, const group *kind, generator *random) {
    static const char *const words[] = {"speed", "load", "depth", "signal", "fuel", "angle"};
    // Middle tones, since Skia thickens light text and thins dark text by more than the check of pictures allows.
    made->color = (made->color & 0xff7f7f7fU) + 0x404040;
    moves->word = words[random_below(random, sizeof words / sizeof *words)];
    moves->value = random_below(random, LABEL_VALUES);
    moves->value_rate = kind->still ? 0 : 1 + random_below(random, 100);
}

static void make_shape(shape *made, motion *moves, const group *kind, scene_settings settings, generator *random) {
    *moves = make_motion(kind, settings, random);
    made->geometry = kind->geometry;
    made->action = kind->action;
    made->line_width = kind->line_width;
    made->color = random_color(random);
    double size = settings.size_factor * random_between(random, kind->min_size, kind->max_size);
    kn_point middle = {settings.width / 2.0, settings.height / 2.0};
    switch (kind->geometry) {
    case GEOMETRY_CIRCLE:
        made->circle.radius = size;
        break;
    case GEOMETRY_SQUARE:
    case GEOMETRY_SPRITE:
        made->square.side = size;
        break;
    case GEOMETRY_CARD:
        made->card.width = size;
        made->card.height = size * random_between(random, 0.4, 0.8);
        made->card.radius = made->card.height * random_between(random, 0.1, 0.4);
        break;
    case GEOMETRY_PANEL:
        made->card.width = ceil(size);
        made->card.height = ceil(size * random_between(random, 0.4, 0.8));
        break;
    case GEOMETRY_PHOTO:
        moves->home = middle;
        made->card.width = size;
        made->card.height = size * PHOTO_HEIGHT / PHOTO_WIDTH;
        break;
    case GEOMETRY_LABEL:
        make_label(made, moves, kind, random);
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
        moves->home = middle;
        moves->angle = moves->spin_rate = 0;
        begin_outline(made, moves, scaled_count(kind->count, settings) + 1);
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
    if (kind->action == ACTION_SHADE) {
        made->path.shading = require_memory(1, sizeof(shading));
        *made->path.shading = (shading){.radius = size, .rim_color = random_color(random)};
    }
}

// Makes the shapes from `first` on into a cluster: they gather about the first, and their clips end with the last.
static void gather(scene *made, int first, scene_settings settings, generator *random) {
    kn_point center = made->motions[first].home;
    for (int i = first; i < made->count; i++) {
        bool clips = made->shapes[i].action == ACTION_CLIP;
        double reach = clips ? 0 : CLUSTER_REACH * settings.size_factor;
        made->motions[i].home.x = center.x + random_between(random, -reach, reach);
        made->motions[i].home.y = center.y + random_between(random, -reach, reach);
        made->shapes[made->count - 1].restores += clips;
    }
}

static void add_assets(scene *made, const group *kind, scene_settings settings) {
    if (kind->geometry == GEOMETRY_LABEL) {
        made->font_file = font_file();
        made->font_size = FONT_SIZE * settings.size_factor;
    } else if (kind->geometry == GEOMETRY_SPRITE || kind->geometry == GEOMETRY_PHOTO) {
        require(!made->image.rgba, "catalogue", "a scene has one image at most");
        made->image = kind->geometry == GEOMETRY_SPRITE ? bitmap_sprite() : bitmap_photo(settings.seed);
    }
}

scene scene_create(const recipe *from, scene_settings settings) {
    scene made = {.feature = from->feature};
    int clusters = from->clusters ? scaled_count(from->clusters, settings) : 1;
    size_t total = 0;
    for (const group *kind = from->groups; kind < from->groups + MAX_GROUPS; kind++) {
        total += (size_t)clusters * shape_count(from, kind, settings);
        add_assets(&made, kind, settings);
    }
    made.shapes = require_memory(total, sizeof *made.shapes);
    made.motions = require_memory(total, sizeof *made.motions);

    generator random = {settings.seed};
    for (int cluster = 0; cluster < clusters; cluster++) {
        int first = made.count;
        for (const group *kind = from->groups; kind < from->groups + MAX_GROUPS; kind++) {
            for (int end = made.count + shape_count(from, kind, settings); made.count < end; made.count++)
                make_shape(&made.shapes[made.count], &made.motions[made.count], kind, settings, &random);
        }
        if (from->clusters)
            gather(&made, first, settings, &random);
    }
    return made;
}

static void pose_path(shape *posed, const kn_point *outline, kn_point center, double angle) {
    kn_point axis = polar(1, angle);
    kn_affine placement = {axis.x, axis.y, -axis.y, axis.x, center.x, center.y};
    for (int i = 0; i < posed->path.count; i++)
        posed->path.points[i] = kn_affine_apply(placement, outline[i]);
    if (posed->path.shading)
        posed->path.shading->center = center;
}

static void pose_label(shape *posed, const motion *moves, kn_point origin, int frame) {
    int tenths = (moves->value + moves->value_rate * frame) % LABEL_VALUES;
    posed->label.origin = origin;
    (void)snprintf(posed->label.text, LABEL_SIZE, "%s %d.%d", moves->word, tenths / 10, tenths % 10);
}

static void pose_shape(shape *posed, const motion *moves, int frame) {
    kn_point offset = polar(ORBIT_RADIUS, moves->phase + moves->orbit_rate * frame);
    kn_point center = {moves->home.x + offset.x, moves->home.y + offset.y};
    double angle = moves->angle + moves->spin_rate * frame;
    switch (posed->geometry) {
    case GEOMETRY_CIRCLE:
        posed->circle.center = center;
        break;
    case GEOMETRY_SQUARE:
    case GEOMETRY_SPRITE:
        posed->square.center = center;
        posed->square.angle = angle;
        break;
    case GEOMETRY_CARD:
    case GEOMETRY_PHOTO:
        posed->card.corner = (kn_point){center.x - posed->card.width / 2, center.y - posed->card.height / 2};
        break;
    case GEOMETRY_PANEL:
        posed->card.corner =
            (kn_point){round(center.x - posed->card.width / 2), round(center.y - posed->card.height / 2)};
        break;
    case GEOMETRY_LABEL:
        pose_label(posed, moves, center, frame);
        break;
    default:
        pose_path(posed, moves->outline, center, angle);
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
            free(unwanted->shapes[i].path.shading);
        }
    }
    free(unwanted->shapes);
    free(unwanted->motions);
    free(unwanted->image.rgba);
}
