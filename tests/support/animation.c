// To add a kind of drawing, write a function that takes all its numbers from vary and pick, and list it in `acts`,
// or in `traces` if it builds a path. Any one of its numbers may then be all that changes in a frame, which is what
// finds a property missing from a hash.
#include "support/animation.h"

#include "support/check.h"
#include "support/random.h"

#define MAX_NESTING 3
#define MAX_READ_SIDE 40

// Something drawn, with a stream of numbers of its own so that a change in one leaves the others as they were.
typedef struct actor {
    kn_canvas *c;
    const animation *animation;
    int frame;
    generator random;
    int nesting;
    uint64_t *digest; // NULL: do not read pixels
} actor;

static void perform(actor *parent);

// A number that holds still, or swings between the limits at anything from a crawl to a leap.
static double vary(actor *a, double low, double high) {
    double phase = random_between(&a->random, 0, 2);
    double rate = exp2(random_between(&a->random, -11, 0));
    if (random_chance(&a->random, a->animation->restlessness))
        phase += rate * a->frame;
    return low + (high - low) * fabs(fmod(phase, 2) - 1);
}

static int pick(actor *a, int count) {
    return (int)vary(a, 0, count) % count;
}

// A length from a fraction of a pixel to most of a small canvas, more often short than long.
static double vary_length(actor *a) {
    double root = vary(a, 0.5, 9);
    return root * root;
}

static kn_point vary_point(actor *a, double reach) {
    double x = vary(a, -reach, reach);
    return (kn_point){x, vary(a, -reach, reach)};
}

static kn_color vary_color(actor *a) {
    kn_color color;
    color.r = (float)vary(a, 0, 1);
    color.g = (float)vary(a, 0, 1);
    color.b = (float)vary(a, 0, 1);
    color.a = (float)fmin(vary(a, 0, 1.5), 1);
    return color;
}

// ---- Paths about the origin ----

static void trace_circle(actor *a, double size) {
    kn_arc(a->c, 0, 0, size, 0, KN_TAU, pick(a, 2));
}

static void trace_ellipse(actor *a, double size) {
    double other_radius = vary_length(a);
    kn_point angles = vary_point(a, KN_TAU);
    kn_ellipse(a->c, 0, 0, size, other_radius, 0.5, angles.x, angles.y, pick(a, 2));
}

static void trace_rect(actor *a, double size) {
    kn_rect(a->c, -size, -size, 2 * size, vary_length(a));
}

static void trace_round_rect(actor *a, double size) {
    double height = vary_length(a);
    kn_round_rect(a->c, -size, -size, 2 * size, height, vary(a, 0, size));
}

static void trace_uneven_round_rect(actor *a, double size) {
    kn_point radii[4];
    for (int i = 0; i < COUNT(radii); i++) {
        radii[i].x = vary(a, 0, size);
        radii[i].y = vary(a, 0, size);
    }
    kn_round_rect_radii(a->c, -size, -size, 2 * size, size, radii, 1 + pick(a, 4));
}

static void trace_segment(actor *a, double size) {
    kn_point end = vary_point(a, 2 * size);
    kn_move_to(a->c, 0, 0);
    kn_line_to(a->c, end.x, end.y);
}

static void trace_scribble(actor *a, double size) {
    kn_move_to(a->c, 0, 0);
    for (int steps = 2 + random_below(&a->random, 6); steps > 0; steps--) {
        kn_point p = vary_point(a, size);
        kn_point q = vary_point(a, size);
        switch (pick(a, 8)) {
        case 0:
            kn_quadratic_curve_to(a->c, q.x, q.y, p.x, p.y);
            break;
        case 1:
            kn_bezier_curve_to(a->c, q.x, q.y, -q.y, q.x, p.x, p.y);
            break;
        case 2:
            kn_arc_to(a->c, q.x, q.y, p.x, p.y, size / 8);
            break;
        case 3:
            kn_close_path(a->c);
            break;
        case 4:
            kn_move_to(a->c, p.x, p.y);
            break;
        default:
            kn_line_to(a->c, p.x, p.y);
        }
    }
}

static void (*const traces[])(actor *a, double size) = {
    trace_circle,  trace_ellipse,  trace_rect,     trace_round_rect, trace_uneven_round_rect,
    trace_segment, trace_scribble, trace_scribble,
};

// Moves the origin somewhere on the canvas or just off it, and may turn, stretch or snap to pixels.
static void place(actor *a) {
    double x = vary(a, -20, a->animation->width + 20);
    double y = vary(a, -20, a->animation->height + 20);
    int manner = random_below(&a->random, 5);
    kn_set_transform(a->c, 1, 0, 0, 1, manner ? x : round(x), manner ? y : round(y));
    if (manner >= 3)
        kn_rotate(a->c, vary(a, 0, KN_TAU));
    if (manner == 4) {
        kn_point stretch = vary_point(a, 2);
        kn_scale(a->c, stretch.x, stretch.y);
    }
}

static void trace(actor *a, double size) {
    place(a);
    kn_begin_path(a->c);
    traces[random_below(&a->random, COUNT(traces))](a, size);
}

static void choose_pen(actor *a) {
    kn_set_stroke_color(a->c, vary_color(a));
    kn_set_line_width(a->c, vary_length(a) / 5);
    kn_set_line_cap(a->c, (kn_line_cap)pick(a, 3));
    kn_set_line_join(a->c, (kn_line_join)pick(a, 3));
    kn_set_miter_limit(a->c, vary(a, 1, 20));
}

// ---- Acts ----

static void act_fill(actor *a) {
    trace(a, vary_length(a));
    kn_set_fill_color(a->c, vary_color(a));
    kn_fill_with_rule(a->c, (kn_fill_rule)pick(a, 2));
}

static void act_stroke(actor *a) {
    trace(a, vary_length(a));
    choose_pen(a);
    kn_stroke(a->c);
}

// Some are large enough to cover whole tiles.
static void act_rectangle(actor *a) {
    static void (*const calls[])(kn_canvas *, double, double, double, double) = {kn_fill_rect, kn_stroke_rect,
                                                                                 kn_clear_rect};
    place(a);
    choose_pen(a);
    kn_set_fill_color(a->c, vary_color(a));
    kn_point size = vary_point(a, random_chance(&a->random, 0.2) ? 300 : 40);
    calls[pick(a, COUNT(calls))](a->c, 0, 0, round(size.x), round(size.y));
}

static void act_group(actor *a) {
    a->nesting++;
    for (int members = 1 + random_below(&a->random, 4); members > 0 && a->nesting <= MAX_NESTING; members--)
        perform(a);
}

static void act_clip(actor *a) {
    trace(a, 30 + 2 * vary_length(a));
    kn_clip_with_rule(a->c, (kn_fill_rule)pick(a, 2));
    if (random_chance(&a->random, 0.2))
        kn_clear(a->c, vary_color(a));
    act_group(a);
}

static void act_layer(actor *a) {
    kn_begin_layer(a->c, (kn_layer_desc){.blur = fmax(vary(a, -5, 7), 0)});
    a->digest = NULL; // an open layer cannot be read
    act_group(a);
    kn_end_layer(a->c);
}

static void act_read(actor *a) {
    int x = (int)vary(a, -MAX_READ_SIDE, a->animation->width);
    int y = (int)vary(a, -MAX_READ_SIDE, a->animation->height);
    int side = 1 + pick(a, MAX_READ_SIDE);
    if (!a->digest)
        return;
    uint8_t rgba[MAX_READ_SIDE * MAX_READ_SIDE * 4];
    assert_int_equal(kn_get_image_data(a->c, x, y, side, side, rgba), KN_OK);
    for (int i = 0; i < side * side * 4; i++)
        *a->digest = *a->digest * 257 + rgba[i];
}

static const struct act {
    void (*perform)(actor *a);
    int weight; // how often, beside the others
} acts[] = {
    {act_fill, 12}, {act_stroke, 12}, {act_rectangle, 4}, {act_clip, 3}, {act_layer, 2}, {act_read, 1},
};

static const struct act *choose_act(generator *random) {
    int total = 0;
    for (int i = 0; i < COUNT(acts); i++)
        total += acts[i].weight;
    int index = 0;
    for (int ticket = random_below(random, total); ticket >= acts[index].weight; index++)
        ticket -= acts[index].weight;
    return &acts[index];
}

static void perform(actor *parent) {
    actor a = *parent;
    a.random = (generator){random_bits(&parent->random)};
    if (pick(&a, 8) == 0) // actors come and go
        return;
    kn_save(a.c);
    kn_set_global_alpha(a.c, fmin(vary(&a, 0, 3), 1));
    choose_act(&a.random)->perform(&a);
    kn_restore(a.c);
}

static void draw_backdrop(kn_canvas *c, const animation *played, int frame) {
    generator random = {played->seed << 16 ^ (uint64_t)frame};
    backdrop kind = played->backdrop == BACKDROP_ANY ? (backdrop)random_below(&random, BACKDROP_ANY) : played->backdrop;
    if (kind == BACKDROP_CLEAR) {
        kn_clear(c, kn_rgba(0x203040, played->seed % 5 ? 1 : 0.5F));
    } else if (kind == BACKDROP_CLEAR_RECT) {
        kn_clear_rect(c, 0, 0, played->width, played->height);
    } else if (kind != BACKDROP_NONE) {
        kn_set_fill_color(c, kn_rgba(0x403020, kind == BACKDROP_TRAILS ? 0.15F : 1));
        kn_fill_rect(c, 0, 0, played->width, played->height);
    }
}

void animation_draw(kn_canvas *c, const animation *played, int frame, uint64_t *digest) {
    actor stage = {.c = c, .animation = played, .frame = frame, .random = {~played->seed}};
    stage.digest = digest;
    draw_backdrop(c, played, frame);
    for (int i = 0; i < played->actors; i++)
        perform(&stage);
}

animation animation_from_seed(uint64_t seed, bool heavy) {
    static const double restlessness[] = {0.01, 1, 0.003, 0.1, 0.03};
    static const kn_format formats[] = {KN_FORMAT_RGBA, KN_FORMAT_RGB565, KN_FORMAT_BGRA};
    generator random = {seed};
    animation made = {
        .seed = seed,
        .format = formats[(seed + seed / BACKDROP_COUNT) % COUNT(formats)],
        .backdrop = (backdrop)(seed % BACKDROP_COUNT),
        .restlessness = restlessness[seed % COUNT(restlessness)],
    };
    made.width = (heavy ? 500 : 30) + random_below(&random, 300);
    made.height = (heavy ? 350 : 20) + random_below(&random, 200);
    made.actors = heavy ? 400 : 3 + random_below(&random, 40);
    return made;
}
