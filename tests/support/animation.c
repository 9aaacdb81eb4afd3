// To add a kind of drawing, write a function that takes all its numbers from vary and pick, and list it in `acts`,
// or in `traces` if it builds a path. Any one of its numbers may then be all that changes in a frame, which is what
// finds a property missing from a hash.
#include "support/animation.h"

#include "support/actor.h"
#include "support/shade.h"

#define MAX_NESTING 3
#define MAX_READ_SIDE 40

static void perform(actor *parent);

static void act_fill(actor *a) {
    trace(a, vary_length(a));
    choose_fill(a);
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
    choose_fill(a);
    kn_point size = vary_point(a, random_chance(&a->random, 0.2) ? 300 : 40);
    calls[pick(a, COUNT(calls))](a->c, 0, 0, round(size.x), round(size.y));
}

static void act_path_object(actor *a) {
    const kn_path *path = trace_object(a, vary_length(a));
    choose_fill(a);
    choose_pen(a);
    kn_fill_path(a->c, path, (kn_fill_rule)pick(a, 2));
    kn_stroke_path(a->c, path);
}

static void draw_image(actor *a, kn_image *image) {
    place(a);
    kn_set_image_smoothing_enabled(a->c, pick(a, 4));
    kn_point size = vary_point(a, random_chance(&a->random, 0.2) ? 300 : 40);
    kn_point source = vary_point(a, 30);
    int form = pick(a, 3);
    if (form == 0)
        kn_draw_image(a->c, image, 0, 0);
    else if (form == 1)
        kn_draw_image_scaled(a->c, image, 0, 0, size.x, size.y);
    else
        kn_draw_image_part(a->c, image, source.x, source.y, vary_length(a), 30, 0, 0, size.x, size.y);
}

static void draw_snapshot(actor *a, kn_canvas *source) {
    kn_image *image = kn_canvas_image(source);
    stage_keep(a->stage, image ? KN_OK : KN_ERROR_MEMORY);
    if (image)
        draw_image(a, image);
}

static void act_image(actor *a) {
    draw_image(a, choose_image(a));
}

static void act_text(actor *a) {
    static const char *const texts[] = {"Kineo", "fig. 12", "*", "a * b = 07", "wavy lines"};
    const char *text = texts[pick(a, COUNT(texts))];
    place(a);
    choose_font(a);
    if (random_chance(&a->random, 0.7)) {
        choose_fill(a);
        kn_fill_text_max_width(a->c, text, 0, 0, vary(a, 5, 400));
    } else {
        choose_pen(a);
        kn_stroke_text(a->c, text, 0, 0);
    }
}

static void act_group(actor *a) {
    a->nesting++;
    for (int members = 1 + random_below(&a->random, 4); members > 0 && a->nesting <= MAX_NESTING; members--)
        perform(a);
}

static void clip(actor *a) {
    double size = 30 + 2 * vary_length(a);
    kn_fill_rule rule = (kn_fill_rule)pick(a, 2);
    if (random_chance(&a->random, 0.2)) {
        kn_clip_path(a->c, trace_object(a, size), rule);
    } else {
        trace(a, size);
        kn_clip_with_rule(a->c, rule);
    }
}

static void act_clip(actor *a) {
    clip(a);
    if (random_chance(&a->random, 0.2))
        kn_clear(a->c, vary_color(a));
    act_group(a);
}

// Some operations wipe out all beyond their shape, which would leave little to compare if they were often unclipped.
static void act_composite(actor *a) {
    if (random_chance(&a->random, a->nesting ? 0.5 : 0.95))
        clip(a);
    kn_set_global_composite_operation(a->c, (kn_composite)pick(a, COMPOSITE_COUNT));
    act_group(a);
}

static void act_layer(actor *a) {
    char filter[FILTER_SIZE];
    choose_filter(a, filter);
    kn_layer_desc desc = {.filter = random_chance(&a->random, 0.3) ? filter : NULL};
    desc.blur = fmax(vary(a, -5, 7), 0);
    kn_begin_layer(a->c, desc);
    a->is_in_layer = true;
    act_group(a);
    kn_end_layer(a->c);
}

static void act_offscreen(actor *a) {
    if (a->c == a->stage->offscreen)
        return;
    animation small = *a->animation;
    small.width = OFFSCREEN_WIDTH;
    small.height = OFFSCREEN_HEIGHT;
    actor painter = {.stage = a->stage, .c = a->stage->offscreen, .animation = &small, .frame = a->frame};
    painter.random = (generator){random_bits(&a->random)};
    kn_clear(painter.c, vary_color(a));
    act_group(&painter);
    draw_snapshot(a, painter.c);
}

static void act_self_draw(actor *a) {
    if (a->animation->draws_itself && !a->is_in_layer)
        draw_snapshot(a, a->c);
}

static void act_put(actor *a) {
    uint8_t rgba[MAX_READ_SIDE * MAX_READ_SIDE * 4];
    int x = (int)vary(a, -MAX_READ_SIDE, a->animation->width);
    int y = (int)vary(a, -MAX_READ_SIDE, a->animation->height);
    int side = 1 + pick(a, MAX_READ_SIDE);
    for (int i = 0; i < COUNT(rgba); i++)
        rgba[i] = (uint8_t)(i * 37 >> 2);
    rgba[4 * side * side - 1] = (uint8_t)pick(a, 256);
    if (!a->is_in_layer)
        stage_keep(a->stage, kn_put_image_data(a->c, rgba, side, side, x, y));
}

static void act_read(actor *a) {
    int x = (int)vary(a, -MAX_READ_SIDE, a->animation->width);
    int y = (int)vary(a, -MAX_READ_SIDE, a->animation->height);
    int side = 1 + pick(a, MAX_READ_SIDE);
    if (!a->digest || a->is_in_layer)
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
    {act_fill, 12},     {act_stroke, 12}, {act_rectangle, 4}, {act_path_object, 2}, {act_image, 6},
    {act_text, 6},      {act_clip, 3},    {act_composite, 3}, {act_layer, 3},       {act_offscreen, 1},
    {act_self_draw, 1}, {act_put, 1},     {act_read, 2},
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
    choose_effects(&a);
    choose_act(&a.random)->perform(&a);
    kn_restore(a.c);
}

static void draw_backdrop(stage *s, const animation *played, int frame) {
    static const kn_stop dusk[] = {{0, {0.1F, 0.1F, 0.3F, 1}}, {1, {0.6F, 0.3F, 0.2F, 1}}};
    generator random = {played->seed << 16 ^ (uint64_t)frame};
    backdrop kind = played->backdrop == BACKDROP_ANY ? (backdrop)random_below(&random, BACKDROP_ANY) : played->backdrop;
    if (kind == BACKDROP_CLEAR) {
        kn_clear(s->c, kn_rgba(0x203040, played->seed % 5 ? 1 : 0.5F));
    } else if (kind == BACKDROP_CLEAR_RECT) {
        kn_clear_rect(s->c, 0, 0, played->width, played->height);
    } else if (kind == BACKDROP_IMAGE) {
        kn_draw_image_scaled(s->c, s->images[0], 0, 0, played->width, played->height);
    } else if (kind != BACKDROP_NONE) {
        kn_set_fill_color(s->c, kn_rgba(0x403020, kind == BACKDROP_TRAILS ? 0.15F : 1));
        if (kind == BACKDROP_GRADIENT)
            kn_set_fill_gradient(s->c, kn_linear_gradient(0, 0, 50, played->height), dusk, COUNT(dusk));
        kn_fill_rect(s->c, 0, 0, played->width, played->height);
    }
}

void animation_draw(stage *s, const animation *played, int frame, uint64_t *digest) {
    actor all = {.stage = s, .c = s->c, .animation = played, .frame = frame, .random = {~played->seed}};
    all.digest = digest;
    draw_backdrop(s, played, frame);
    for (int i = 0; i < played->actors; i++)
        perform(&all);
}

animation animation_from_seed(uint64_t seed, bool heavy) {
    static const double restlessness[] = {0.01, 1, 0.003, 0.1, 0.03};
    static const kn_format formats[] = {KN_FORMAT_RGBA, KN_FORMAT_RGB565, KN_FORMAT_BGRA};
    generator random = {seed};
    animation made = {
        .seed = seed,
        .format = formats[seed % COUNT(formats)],
        .backdrop = (backdrop)(seed % BACKDROP_COUNT),
        .draws_itself = seed % 7 < 4,
        .restlessness = restlessness[seed % COUNT(restlessness)],
    };
    made.width = (heavy ? 500 : 30) + random_below(&random, 300);
    made.height = (heavy ? 350 : 20) + random_below(&random, 200);
    made.actors = heavy ? 400 : 3 + random_below(&random, 40);
    return made;
}
