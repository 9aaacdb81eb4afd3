// The browser's fonts as a source of text, in place of src/text.
#include <kineo/fonts.h>

#include "base/fail.h"
#include "base/table.h"
#include "host/web/browser.h"
#include "host/web/outline.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct browser_fonts {
    kn_fonts source;
    kn_allocator allocator;
    bool has_system_fonts;
    kn_table numbers; // of the page's fonts, by the hash of a style
} browser_fonts;

static kn_status out_of_memory(void) {
    return kn_fail(KN_ERROR_MEMORY, "out of memory for fonts");
}

// ---- Shaping ----

// 0 if memory ran out.
static int font_for(browser_fonts *self, const kn_text_style *style) {
    intptr_t number = (intptr_t)kn_table_find(&self->numbers, style->hash);
    if (number || !kn_table_reserve(&self->allocator, &self->numbers, 1))
        return (int)number;
    const char *family = style->families;
    for (int i = 0; i < style->family_count; i++, family += strlen(family) + 1)
        kn_browser_want_family(family, style->generic_families >> i & 1);
    number = kn_browser_make_font(&self->source, self->has_system_fonts, style->weight, style->font_style,
                                  style->stretch, style->caps, style->has_kerning, style->has_ligatures,
                                  style->is_right_to_left, style->lang);
    kn_table_put(&self->numbers, style->hash, (void *)number); // NOLINT(performance-no-int-to-ptr)
    return (int)number;
}

static kn_status shape(kn_fonts *fonts, const kn_text_request *request, kn_glyph_run *run, kn_font_metrics *metrics) {
    int font = font_for((browser_fonts *)fonts, &request->style);
    if (!font)
        return out_of_memory();
    double per_unit = request->size > 0 ? 1 / request->size : 0;
    kn_browser_shape(font, request->characters, request->length, request->letter_spacing * per_unit,
                     request->word_spacing * per_unit, run, metrics);
    return KN_OK;
}

KN_FOR_PAGE void kn_web_add_glyph(kn_glyph_run *run, double id, double advance, uint32_t letters, uint32_t spaces) {
    kn_glyph *glyph = kn_glyph_run_add(run, 1);
    if (glyph)
        *glyph = (kn_glyph){.id = (uint64_t)id, .advance = advance, .letters = letters, .spaces = spaces};
}

// ---- Pictures ----

static kn_status describe(kn_fonts *fonts, const kn_text_request *request, uint64_t id, kn_glyph_picture *picture) {
    (void)fonts;
    (void)request;
    return kn_browser_paint_glyph((double)id, picture);
}

// Takes a glyph as the browser painted it, `per_em` pixels to the em, with its origin at (x, y). NULL pixels stand for
// a lack of memory.
KN_FOR_PAGE kn_status kn_web_take_glyph(kn_glyph_picture *picture, const uint8_t *rgba, int width, int height, double x,
                                        double y, double per_em, bool is_colored) {
    if (!rgba)
        return out_of_memory();
    kn_glyph_box box = {-x / per_em, -y / per_em, width / per_em, height / per_em};
    if (!is_colored)
        return kn_trace_outline(rgba, width, height, box, picture);
    kn_image *image = kn_image_create((kn_image_desc){.width = width, .height = height, .pixels = rgba});
    if (!image)
        return KN_ERROR_MEMORY;
    kn_glyph_set_image(picture, image, box);
    kn_image_release(image);
    return KN_OK;
}

// ---- The source ----

static void destroy(kn_fonts *fonts) {
    browser_fonts *self = (browser_fonts *)fonts;
    kn_browser_forget_fonts(fonts);
    kn_release(&self->allocator, self->numbers.slots);
    free(self);
}

kn_fonts *kn_fonts_create(kn_fonts_desc desc) {
    browser_fonts *self = malloc(sizeof *self);
    if (!self) {
        out_of_memory();
        return NULL;
    }
    *self = (browser_fonts){.source = {shape, describe, destroy},
                            .allocator = kn_allocator_or_default(NULL),
                            .has_system_fonts = !desc.no_system_fonts};
    return &self->source;
}

kn_status kn_fonts_add_memory(kn_fonts *fonts, const void *bytes, size_t size, kn_face_desc desc) {
    if (!fonts || fonts->shape != shape || !bytes)
        return kn_fail(KN_ERROR_ARGUMENT, "adding a font needs its bytes, and fonts from kn_fonts_create");
    if (!kn_browser_add_font(fonts, bytes, size, desc.family, desc.weight, desc.style))
        return kn_fail(KN_ERROR_ARGUMENT, "the browser cannot read the font%s",
                       desc.family ? "" : ", or it is a WOFF, which needs its family named");
    kn_table_clear(&((browser_fonts *)fonts)->numbers);
    return KN_OK;
}

static kn_status add_stream(kn_fonts *fonts, FILE *stream, kn_face_desc desc) {
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    if (size < 0 || fseek(stream, 0, SEEK_SET) != 0)
        return kn_fail(KN_ERROR_IO, "%s", strerror(errno));
    void *bytes = malloc((size_t)size + 1);
    kn_status status =
        bytes ? kn_fonts_add_memory(fonts, bytes, fread(bytes, 1, (size_t)size, stream), desc) : out_of_memory();
    free(bytes);
    return status;
}

kn_status kn_fonts_add_file(kn_fonts *fonts, const char *path, kn_face_desc desc) {
    if (!path)
        return kn_fail(KN_ERROR_ARGUMENT, "adding a font needs a file name");
    FILE *stream = fopen(path, "rbe");
    kn_status status = stream ? add_stream(fonts, stream, desc) : kn_fail(KN_ERROR_IO, "%s", strerror(errno));
    if (stream)
        (void)fclose(stream);
    return status == KN_OK ? KN_OK : kn_fail(status, "cannot add the font '%.800s': %s", path, kn_last_error());
}
