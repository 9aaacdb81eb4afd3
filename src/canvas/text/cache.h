// What a canvas keeps of the text that it has drawn. It saves work and never changes a pixel. Each part is bounded: it
// is emptied whole when it passes its budget, and keeps its memory.
#ifndef KN_CANVAS_TEXT_CACHE_H
#define KN_CANVAS_TEXT_CACHE_H

#include "base/table.h"
#include "canvas/text/font.h"
#include "raster/stamp.h"

#define KN_RECENT_FONTS 16
#define KN_RECENT_FAMILY_BYTES 208 // a font with more is parsed each time

struct kn_glyph_run {
    const kn_allocator *allocator;
    KN_ARRAY(kn_glyph) glyphs;
    bool failed; // memory ran out
};

typedef struct kn_text_cache {
    // Fonts, under the hashes of their CSS text.
    uint64_t recent_hashes[KN_RECENT_FONTS];
    KN_FONT_ROOM(KN_RECENT_FAMILY_BYTES) recent_fonts[KN_RECENT_FONTS];
    size_t parsed_count;

    // The display list never points to pictures, so they can go between any two calls.
    kn_table pictures; // of kn_kept_picture, by glyph id
    kn_arena picture_arena;
    size_t image_bytes; // that the pictures hold references to

    // It does point to stamps.
    kn_table stamp_sets; // of kn_stamp_set, by glyph id and size
    kn_arena stamp_arena;
    kn_arena passing_arena; // stamps for this list alone

    // For the call at hand.
    KN_ARRAY(uint32_t) characters;
    kn_glyph_run run;
    KN_ARRAY(kn_placed_stamp) placed;
    kn_path path;         // of the text
    kn_path glyph_path;   // of one glyph
    kn_arena draft_arena; // for one stamp, until its size is known
    KN_ARRAY(char) reply;
} kn_text_cache;

// The canvas's cache, made on first use. NULL, with the failure reported, if memory ran out.
kn_text_cache *kn_text_cache_of(kn_canvas *c);

// Drops the pictures if they are over their budget.
void kn_text_trim_pictures(kn_text_cache *cache);

// As kn_canvas_make_room, for stamps too. The canvas must have a cache.
void kn_text_make_room(kn_canvas *c);

// Whether another stamp may be made. Only a single call, or a layer, can gather so many that none may.
kn_status kn_text_check_stamp_room(const kn_text_cache *cache);

// Call whenever the display list has restarted: only then can stamps be dropped.
void kn_text_restart(kn_canvas *c);

void kn_text_free(kn_canvas *c);

// Sets the last error, and returns its status.
kn_status kn_text_out_of_memory(void);

#endif
