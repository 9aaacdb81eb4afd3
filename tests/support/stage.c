#include "support/stage.h"

#include "canvas/canvas.h"
#include "support/paints.h"

#define BOLD_GLYPH ((uint64_t)1 << 32)

static kn_status shape(__attribute__((unused)) kn_fonts *fonts, const kn_text_request *request, kn_glyph_run *run,
                       kn_font_metrics *metrics) {
    *metrics = (kn_font_metrics){.ascent = 0.9, .descent = 0.3, .em_ascent = 0.8, .hanging = 0.7, .ideographic = -0.1};
    kn_glyph *glyphs = kn_glyph_run_add(run, request->length);
    for (size_t i = 0; glyphs && i < request->length; i++) {
        uint32_t character = request->characters[i];
        glyphs[i] = (kn_glyph){.id = character | (request->style.weight > 400 ? BOLD_GLYPH : 0),
                               .advance = 0.6,
                               .letters = 1,
                               .spaces = character == ' '};
    }
    return KN_OK;
}

static kn_status describe(kn_fonts *fonts, __attribute__((unused)) const kn_text_request *request, uint64_t id,
                          kn_glyph_picture *drawn) {
    const kn_glyph_box box = {0, -0.75, 0.5, 0.75};
    uint32_t character = (uint32_t)id;
    if (character == '*') {
        kn_glyph_set_image(drawn, ((stage *)fonts)->images[1], box);
    } else if (character >= '0' && character <= '9') {
        kn_glyph_set_mask(drawn, (uint8_t[]){255, 0, 255, (uint8_t)(character * 25), 90, 255}, 2, 3, box);
    } else if (character != ' ') {
        double reach = id & BOLD_GLYPH ? 3 : 1;
        kn_glyph_move_to(drawn, 0, 0);
        kn_glyph_line_to(drawn, reach, -1);
        kn_glyph_quadratic_curve_to(drawn, character % 7 / 7.0, 0.6, 0.5, 0.2);
    }
    return KN_OK;
}

bool stage_open(stage *s, kn_canvas_desc desc, kn_simd_level level) {
    static const int sizes[STAGE_IMAGES][2] = {{33, 20}, {16, 16}, {16, 16}, {1, 1}, {150, 100}};
    *s = (stage){.fonts = {.shape = shape, .describe = describe}};
    desc.fonts = &s->fonts;
    s->c = kn_canvas_create_at_level(desc, level);
    desc.width = OFFSCREEN_WIDTH;
    desc.height = OFFSCREEN_HEIGHT;
    desc.pixels = NULL;
    desc.stride = 0;
    desc.threads = 1;
    s->offscreen = kn_canvas_create_at_level(desc, level);
    s->path = kn_path_create(desc.allocator);
    bool is_whole = s->c && s->offscreen && s->path;
    for (int i = 0; i < STAGE_IMAGES; i++) {
        texture noise;
        texture_noise(&noise, i, sizes[i][0], sizes[i][1], i % 4 == 0);
        s->images[i] = texture_image(&noise, desc.allocator);
        is_whole = is_whole && s->images[i];
    }
    return is_whole;
}

void set_stage(stage *s, kn_canvas_desc desc) {
    if (!stage_open(s, with_test_defaults(desc), kn_simd_active()))
        fail_msg("no stage: %s", kn_last_error());
}

void stage_close(stage *s) {
    kn_canvas_destroy(s->offscreen);
    for (int i = 0; i < STAGE_IMAGES; i++)
        kn_image_release(s->images[i]);
    kn_path_destroy(s->path);
    kn_canvas_destroy(s->c);
}

void stage_keep(stage *s, kn_status status) {
    if (s->status == KN_OK)
        s->status = status;
}

kn_damage stage_flush(stage *s) {
    stage_keep(s, kn_canvas_flush(s->offscreen).status);
    kn_damage damage = kn_canvas_flush(s->c);
    stage_keep(s, damage.status);
    damage.status = s->status;
    s->status = KN_OK;
    return damage;
}
