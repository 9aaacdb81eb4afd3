#include "text/installed.h"

#include "base/hash.h"

#include <fontconfig/fontconfig.h>

#include <stdio.h>

const char *installed_path(const char *pattern) {
    static char path[4096];
    FcPattern *wanted = FcNameParse((const FcChar8 *)pattern);
    FcObjectSet *objects = FcObjectSetBuild(FC_FILE, NULL);
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcFontSet *found = FcFontList(config, wanted, objects);
    FcChar8 *file = NULL;
    if (found->nfont == 0 || FcPatternGetString(found->fonts[0], FC_FILE, 0, &file) != FcResultMatch)
        fail_msg("the font %s is not installed; see scripts/setup.sh", pattern);
    (void)snprintf(path, sizeof path, "%s", file);
    FcFontSetDestroy(found);
    FcConfigDestroy(config);
    FcObjectSetDestroy(objects);
    FcPatternDestroy(wanted);
    return path;
}

page new_page(kn_fonts_desc desc) {
    kn_fonts *fonts = kn_fonts_create(desc);
    assert_non_null(fonts);
    return (page){fonts, new_canvas((kn_canvas_desc){.fonts = fonts})};
}

void free_page(page p) {
    assert_flush(p.canvas, KN_OK);
    kn_canvas_destroy(p.canvas);
    kn_fonts_destroy(p.fonts);
}

double width_of(kn_canvas *c, const char *font, const char *text) {
    if (font)
        assert_int_equal(kn_set_font(c, font), KN_OK);
    return kn_measure_text(c, text).width;
}

static void draw(kn_canvas *c, const char *font, const char *text) {
    width_of(c, font, text);
    kn_set_text_align(c, KN_ALIGN_LEFT);
    kn_fill_text(c, text, 4, 70);
}

double ink_of(kn_canvas *c, const char *font, const char *text) {
    coverage alphas;
    draw(c, font, text);
    read_coverage(c, &alphas);
    kn_clear(c, (kn_color){0});
    return coverage_ink(&alphas);
}

uint64_t picture_of(kn_canvas *c, const char *font, const char *text) {
    draw(c, font, text);
    assert_flush(c, KN_OK);
    uint64_t hash = kn_hash(kn_canvas_pixels(c).data, WIDTH * HEIGHT * 4, 0);
    kn_clear(c, (kn_color){0});
    return hash;
}
