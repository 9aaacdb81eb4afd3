// Skia, which skia.js drives in a Node process. That file describes what passes through the pipes.
#include "child.h"
#include "renderers/renderer.h"
#include "require.h"

#include <string.h>

typedef struct painter {
    child node;
    picture target;
    double milliseconds;
} painter;

static const char *version(void) {
    static char text[128];
    static bool asked;
    child node;
    if (!asked && child_start(&node, (char *[]){"node", SKIA_SCRIPT, "--version", NULL})) {
        bool answered = fgets(text, sizeof text, node.output);
        if (!child_finish(&node) || !answered)
            *text = '\0';
    }
    asked = true;
    return *text ? text : NULL;
}

// A failure shows when the reply is read.
static void send_bytes(FILE *to, const void *bytes, size_t size) {
    (void)fwrite(bytes, 1, size, to);
}

#define SEND_NUMBERS(to, ...) send_bytes(to, (double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__})

static void send_block(FILE *to, const void *bytes, size_t size) {
    SEND_NUMBERS(to, (double)size);
    if (size > 0)
        send_bytes(to, bytes, size);
}

static void send_text(FILE *to, const char *text) {
    send_block(to, text, text ? strlen(text) : 0);
}

static void receive(const painter *with, void *bytes, size_t size) {
    bool whole = fflush(with->node.input) == 0 && fread(bytes, 1, size, with->node.output) == size;
    require(whole, "Skia", "Node has stopped");
}

static void *create(picture target, const scene *subject, renderer_settings settings) {
    (void)settings;
    painter *made = require_memory(1, sizeof *made);
    made->target = target;
    require(child_start(&made->node, (char *[]){"node", SKIA_SCRIPT, NULL}), "Skia", "cannot start Node");
    FILE *to = made->node.input;
    SEND_NUMBERS(to, target.width, target.height, SCENE_BACKGROUND, SCENE_MITER_LIMIT, subject->feature);
    SEND_NUMBERS(to, SCENE_DASH, SCENE_GAP, SCENE_SHADOW_COLOR, SCENE_SHADOW_BLUR, SCENE_SHADOW_X, SCENE_SHADOW_Y);
    SEND_NUMBERS(to, subject->image.width, subject->image.height, subject->font_size, subject->count);
    send_block(to, subject->image.rgba, (size_t)subject->image.width * subject->image.height * 4);
    send_text(to, subject->font_file);
    for (const shape *sent = subject->shapes; sent < subject->shapes + subject->count; sent++) {
        uint32_t rim_color = sent->action == ACTION_SHADE ? sent->path.shading->rim_color : 0;
        SEND_NUMBERS(to, sent->geometry, sent->action, sent->color, rim_color, sent->line_width, sent->restores);
    }
    // Waiting until it is ready keeps its start-up out of the others' frames.
    receive(made, &made->milliseconds, sizeof made->milliseconds);
    return made;
}

static void send_pose(FILE *to, const shape *sent) {
    switch (sent->geometry) {
    case GEOMETRY_CIRCLE:
        send_block(to, &sent->circle, sizeof sent->circle);
        break;
    case GEOMETRY_SQUARE:
    case GEOMETRY_SPRITE:
        send_block(to, &sent->square, sizeof sent->square);
        break;
    case GEOMETRY_CARD:
    case GEOMETRY_PANEL:
    case GEOMETRY_PHOTO:
        send_block(to, &sent->card, sizeof sent->card);
        break;
    case GEOMETRY_LABEL:
        send_block(to, &sent->label.origin, sizeof sent->label.origin);
        send_text(to, sent->label.text);
        break;
    default:
        send_block(to, sent->path.points, sent->path.count * sizeof(kn_point));
        if (sent->action == ACTION_SHADE)
            SEND_NUMBERS(to, sent->path.shading->center.x, sent->path.shading->center.y, sent->path.shading->radius);
    }
}

static void draw(void *context, const scene *frame) {
    painter *with = context;
    SEND_NUMBERS(with->node.input, true);
    for (int i = 0; i < frame->count; i++)
        send_pose(with->node.input, &frame->shapes[i]);
    receive(with, &with->milliseconds, sizeof with->milliseconds);
}

static double own_time(const void *context) {
    return ((const painter *)context)->milliseconds;
}

static void destroy(void *context) {
    painter *unwanted = context;
    picture target = unwanted->target;
    size_t size = (size_t)target.width * target.height * 4;
    bitmap last = {require_memory(size, 1), target.width, target.height, .opaque = true};
    SEND_NUMBERS(unwanted->node.input, false);
    receive(unwanted, last.rgba, size);
    require(child_finish(&unwanted->node), "Skia", "Node has failed");
    picture_load(target, last);
    free(last.rgba);
    free(unwanted);
}

const renderer skia_renderer = {
    .version = version,
    .create = create,
    .draw = draw,
    .destroy = destroy,
    .own_time = own_time,
};
