// Shapes any text, with HarfBuzz.
#ifndef KN_TEXT_SHAPER_H
#define KN_TEXT_SHAPER_H

#include "text/items.h"

#define KN_MOST_FEATURES 12

// Zeroed but for its itemiser's allocator, it is ready.
typedef struct kn_shaper {
    kn_itemiser itemiser;
    hb_buffer_t *buffer;
    KN_ARRAY(kn_glyph) glyphs; // from left to right
} kn_shaper;

// What HarfBuzz is told about an item.
typedef struct kn_shaping_terms {
    hb_segment_properties_t properties;
    hb_feature_t features[KN_MOST_FEATURES];
    unsigned feature_count;
} kn_shaping_terms;

kn_shaping_terms kn_shaping_terms_of(const kn_item *item, const kn_text_style *style);

// Turns a feature, given by its four letters, on or off.
void kn_shaping_terms_set(kn_shaping_terms *terms, const char *feature, bool is_on);

// Sets the items and glyphs. False if memory ran out.
bool kn_shape_text(kn_shaper *shaper, kn_library *library, const kn_selection *selection,
                   const kn_text_request *request);

void kn_shaper_free(kn_shaper *shaper);

#endif
