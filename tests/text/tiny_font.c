#include "text/tiny_font.h"

#include "support/metered_allocator.h"

static kn_status shape(kn_fonts *fonts, const kn_text_request *request, kn_glyph_run *run, kn_font_metrics *metrics) {
    tiny_font *font = (tiny_font *)fonts;
    font->length = request->length;
    font->style = request->style;
    *metrics = TINY_METRICS;
    kn_glyph *glyphs = kn_glyph_run_add(run, request->length);
    for (size_t i = 0; glyphs && i < request->length; i++) {
        uint32_t character = request->characters[i];
        if (character == '!')
            return kn_fonts_fail(KN_ERROR_UNSUPPORTED, "no shouting");
        if (i < COUNT(font->characters))
            font->characters[i] = character;
        bool is_narrow = character == ' ' || character == 'L' || character == '0';
        glyphs[i] =
            (kn_glyph){.id = character, .advance = is_narrow ? 0.5 : 1, .letters = 1, .spaces = character == ' '};
    }
    return KN_OK;
}

static void describe_bitmap(kn_glyph_picture *picture, const char *rows) {
    uint8_t mask[3 * 5];
    for (int i = 0; i < COUNT(mask); i++)
        mask[i] = rows[i] == '#' ? 255 : 0;
    kn_glyph_set_mask(picture, mask, 3, 5, (kn_glyph_box){0, -5.0 / 8, 3.0 / 8, 5.0 / 8});
}

static kn_status describe(kn_fonts *fonts, const kn_text_request *request, uint64_t id, kn_glyph_picture *picture) {
    (void)request;
    tiny_font *font = (tiny_font *)fonts;
    font->described++;
    switch (id) {
    case ' ':
        break;
    case '?':
        return kn_fonts_fail(KN_ERROR_IO, "no answer");
    case 'A':
        kn_glyph_move_to(picture, 0.125, -0.75);
        kn_glyph_line_to(picture, 0.875, -0.75);
        kn_glyph_line_to(picture, 0.875, 0);
        kn_glyph_line_to(picture, 0.125, 0);
        break;
    case 'n':
        kn_glyph_move_to(picture, 0, 0);
        kn_glyph_quadratic_curve_to(picture, 0.5, -1, 1, 0);
        break;
    case 'L':
        describe_bitmap(picture, "#..#..#..#..###");
        break;
    case '0':
        describe_bitmap(picture, "####.##.##.####");
        break;
    case '*':
        kn_glyph_set_image(picture, font->image, (kn_glyph_box){0, -1, 1, 1});
        break;
    default:
        kn_glyph_move_to(picture, 0, 0);
        kn_glyph_line_to(picture, (double)(id % 97) / 97, -1);
        kn_glyph_bezier_curve_to(picture, 1, -1, 1, -0.5, 1, 0);
    }
    return KN_OK;
}

static void destroy(kn_fonts *fonts) {
    kn_image_release(((tiny_font *)fonts)->image);
    free(fonts);
}

tiny_font *new_tiny_font(void) {
    static const uint8_t green[] = {0, 255, 0, 255};
    tiny_font *font = calloc(1, sizeof *font);
    assert_non_null(font);
    font->source = (kn_fonts){shape, describe, destroy};
    font->image = kn_image_create((kn_image_desc){.width = 1, .height = 1, .pixels = green});
    assert_non_null(font->image);
    return font;
}

void run_tiny_test(void (*body)(kn_canvas *c, tiny_font *font, coverage *expected)) {
    coverage expected = {0};
    meter memory = {0};
    kn_allocator allocator = metered_allocator(&memory);
    tiny_font *font = new_tiny_font();
    kn_canvas *c = new_canvas((kn_canvas_desc){.fonts = &font->source, .allocator = &allocator});
    assert_int_equal(kn_set_font(c, "16px tiny"), KN_OK);
    body(c, font, &expected);
    assert_flush(c, KN_OK);
    kn_canvas_destroy(c);
    kn_fonts_destroy(&font->source);
    assert_int_equal(memory.bytes, 0);
}
