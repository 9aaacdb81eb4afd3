// The pictures of glyphs, as a canvas keeps what its source described.
#ifndef KN_CANVAS_TEXT_PICTURE_H
#define KN_CANVAS_TEXT_PICTURE_H

#include "canvas/text/mask.h"

#include <kineo/text_source.h>

typedef enum kn_picture_kind {
    KN_PICTURE_BLANK,
    KN_PICTURE_OUTLINE,
    KN_PICTURE_MASK,
    KN_PICTURE_IMAGE,
    KN_PICTURE_KINDS,
} kn_picture_kind;

// In ems. Only the member for its kind is set.
typedef struct kn_kept_picture {
    kn_picture_kind kind;
    kn_bounds bounds; // tight
    kn_path_view outline;
    kn_glyph_mask mask;
    kn_image *image;
} kn_kept_picture;

// Finds the picture of one of the request's glyphs, which lasts until kn_text_trim_pictures.
kn_status kn_picture_of(kn_canvas *c, const kn_text_request *request, uint64_t id, const kn_kept_picture **picture);

#endif
