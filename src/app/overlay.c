#include "app/overlay.h"

#include <kineo/draw.h>
#include <kineo/fonts.h>
#include <kineo/text.h>

#include <math.h>
#include <string.h>

#define FONT "12px monospace"
#define LINE_HEIGHT 16
#define MARGIN 8
#define LONGEST_LINE 512 // bytes; more than a window has room for

#define BAR_WIDTH 2
#define GRAPH_WIDTH (BAR_WIDTH * KN_PROFILE_HISTORY)
#define GRAPH_HEIGHT 48
#define GRAPH_SECONDS (2.0 / 60) // at its top; a line marks half of that
#define AVERAGED_FRAMES 30       // few enough to follow a change, and enough for the digits to be read

static const uint32_t phase_colors[KN_PHASE_COUNT] = {0x81c784, 0xffd54f, 0xff8a65, 0x64b5f6};

static void draw_panel(kn_canvas *c, kn_color color, double x, double y, double width, double height) {
    kn_set_fill_color(c, color);
    kn_fill_rect(c, x, y, width, height);
    kn_set_fill_color(c, kn_rgb(0xffffff));
}

static void outline_damage(kn_canvas *c, kn_damage damage, double density) {
    kn_set_stroke_color(c, kn_rgba(0xff00ff, 0.6f));
    kn_set_line_width(c, 1 / density);
    for (const kn_irect *rect = damage.rects; rect < damage.rects + damage.count; rect++)
        kn_stroke_rect(c, (rect->x + 0.5) / density, (rect->y + 0.5) / density, (rect->width - 1) / density,
                       (rect->height - 1) / density);
}

// A bar for each frame, with the latest on the right and its phases stacked upward.
static void draw_graph(kn_canvas *c, const kn_profile *profile, double left, double top) {
    for (int age = 0; age < KN_PROFILE_HISTORY && age < profile->frames; age++) {
        double room = GRAPH_HEIGHT;
        for (int phase = 0; phase < KN_PHASE_COUNT; phase++) {
            double height = fmin(kn_profile_recent(profile, age)->seconds[phase] * GRAPH_HEIGHT / GRAPH_SECONDS, room);
            room -= height;
            kn_set_fill_color(c, kn_rgb(phase_colors[phase]));
            kn_fill_rect(c, left + GRAPH_WIDTH - BAR_WIDTH * (age + 1), top + room, BAR_WIDTH, height);
        }
    }
    draw_panel(c, kn_rgba(0xffffff, 0.4f), left, top + GRAPH_HEIGHT / 2.0, GRAPH_WIDTH, 1);
}

static void draw_stats(kn_canvas *c, const kn_profile *profile) {
    int count = (int)fmin((double)profile->frames, AVERAGED_FRAMES);
    if (count == 0)
        return;
    const kn_frame_cost *latest = kn_profile_recent(profile, 0);
    double span = latest->start - kn_profile_recent(profile, count - 1)->start;
    double x = 2 * MARGIN, y = 2 * MARGIN;
    draw_panel(c, kn_rgba(0x000000, 0.75f), MARGIN, MARGIN, GRAPH_WIDTH + 2 * MARGIN,
               (1 + KN_PHASE_COUNT) * LINE_HEIGHT + GRAPH_HEIGHT + 2 * MARGIN);

    char text[64];
    (void)snprintf(text, sizeof text, "%5.1f fps %6d of %d tiles", span > 0 ? (count - 1) / span : 0, latest->tiles,
                   latest->all_tiles);
    kn_fill_text(c, text, x, y);
    for (int phase = 0; phase < KN_PHASE_COUNT; phase++) {
        double seconds = 0;
        for (int age = 0; age < count; age++)
            seconds += kn_profile_recent(profile, age)->seconds[phase];
        (void)snprintf(text, sizeof text, "%-8s%8.2f ms", kn_phase_names[phase], 1000 * seconds / count);
        kn_set_fill_color(c, kn_rgb(phase_colors[phase]));
        kn_fill_text(c, text, x, y += LINE_HEIGHT);
    }
    draw_graph(c, profile, x, y + LINE_HEIGHT);
}

// Copies the text's first line, or as much of it as `columns` characters hold, and returns what follows.
static const char *cut_line(const char *text, int columns, char line[LONGEST_LINE]) {
    size_t length = 0;
    for (; text[length] && text[length] != '\n' && length + 1 < LONGEST_LINE; length++)
        if ((text[length] & 0xc0) != 0x80 && columns-- == 0) // a byte of UTF-8 that starts a character
            break;
    memcpy(line, text, length);
    line[length] = '\0';
    return text + length + (text[length] == '\n');
}

// At the bottom, over no more than half the window: a compiler's first lines are those that matter.
static void draw_problem(kn_canvas *c, const char *problem, double width, double height) {
    int columns = (int)fmax((width - 2 * MARGIN) / fmax(kn_measure_text(c, "0").width, 1), 1);
    char line[LONGEST_LINE];
    int count = 0;
    for (const char *rest = problem; *rest && count * LINE_HEIGHT < height / 2; count++)
        rest = cut_line(rest, columns, line);
    double top = height - count * LINE_HEIGHT - 2 * MARGIN;
    draw_panel(c, kn_rgb(0x7f1d1d), 0, top, width, height - top);
    for (int i = 0; i < count; i++) {
        problem = cut_line(problem, columns, line);
        kn_fill_text(c, line, MARGIN, top + MARGIN + i * LINE_HEIGHT);
    }
}

static void draw_notice(kn_canvas *c, const char *notice, double width) {
    double length = kn_measure_text(c, notice).width, left = width - length - 3 * MARGIN;
    draw_panel(c, kn_rgba(0x000000, 0.75f), left, MARGIN, length + 2 * MARGIN, LINE_HEIGHT + MARGIN);
    kn_fill_text(c, notice, left + MARGIN, 1.75 * MARGIN);
}

static void drop_canvas(kn_overlay *overlay) {
    kn_canvas_destroy(overlay->canvas);
    overlay->canvas = NULL;
    kn_frame_copy_free(&overlay->composed);
}

static kn_status fit_canvas(kn_overlay *overlay, kn_pixels like, double density) {
    if (overlay->canvas && overlay->density == density && overlay->whole.width == like.width &&
        overlay->whole.height == like.height)
        return KN_OK;
    drop_canvas(overlay);
    if (!overlay->fonts)
        overlay->fonts = kn_fonts_create((kn_fonts_desc){0});
    overlay->canvas = kn_canvas_create((kn_canvas_desc){
        .width = like.width, .height = like.height, .fonts = overlay->fonts, .density = density, .threads = 1});
    if (!overlay->canvas)
        return KN_ERROR_MEMORY;
    overlay->density = density;
    overlay->whole = (kn_irect){0, 0, like.width, like.height};
    (void)kn_set_font(overlay->canvas, FONT);
    kn_set_text_baseline(overlay->canvas, KN_BASELINE_TOP);
    return KN_OK;
}

kn_status kn_overlay_apply(kn_overlay *overlay, kn_overlay_content content, double density, kn_frame *frame) {
    if (!content.stats && !content.problem && !content.notice) {
        if (overlay->canvas) {
            drop_canvas(overlay);
            overlay->whole = (kn_irect){0, 0, frame->pixels.width, frame->pixels.height};
            frame->damage = (kn_damage){KN_OK, 1, &overlay->whole};
        }
        return KN_OK;
    }
    kn_status status = fit_canvas(overlay, frame->pixels, density);
    if (status == KN_OK)
        status = kn_frame_copy_follow(&overlay->composed, frame->pixels, frame->damage);
    if (status != KN_OK)
        return status;

    kn_canvas *c = overlay->canvas;
    double width = frame->pixels.width / density, height = frame->pixels.height / density;
    kn_clear(c, (kn_color){0});
    if (content.stats) {
        outline_damage(c, frame->damage, density);
        draw_stats(c, content.stats);
    }
    if (content.problem)
        draw_problem(c, content.problem, width, height);
    if (content.notice)
        draw_notice(c, content.notice, width);
    kn_tile_set_add(&overlay->composed.stale, kn_canvas_flush(c)); // with no font it fails, but shows all the rest
    frame->damage = kn_frame_copy_compose(&overlay->composed, kn_canvas_pixels(c), frame->pixels);
    frame->pixels = overlay->composed.pixels;
    return KN_OK;
}

void kn_overlay_free(kn_overlay *overlay) {
    drop_canvas(overlay);
    kn_fonts_destroy(overlay->fonts);
}
