// The calls of text_source.h that are not about a glyph's picture.
#include "base/fail.h"
#include "canvas/text/cache.h"

void kn_fonts_destroy(kn_fonts *fonts) {
    if (fonts && fonts->destroy)
        fonts->destroy(fonts);
}

kn_status kn_fonts_fail(kn_status status, const char *cause) {
    return kn_fail(status, "%s", cause ? cause : kn_status_text(status));
}

kn_glyph *kn_glyph_run_add(kn_glyph_run *run, size_t count) {
    // One to spare, so that no glyphs at all have an address too.
    if (count > PTRDIFF_MAX / sizeof(kn_glyph) || !KN_RESERVE(run->allocator, &run->glyphs, count + 1)) {
        run->failed = true;
        return NULL;
    }
    run->glyphs.count += count;
    return run->glyphs.items + run->glyphs.count - count;
}
