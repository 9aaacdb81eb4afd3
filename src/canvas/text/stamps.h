// The stamps of glyphs: for each size, one for each quarter of a pixel across and down.
#ifndef KN_CANVAS_TEXT_STAMPS_H
#define KN_CANVAS_TEXT_STAMPS_H

#include "canvas/text/picture.h"

#define KN_PHASE_BITS 2
#define KN_PHASES (1 << KN_PHASE_BITS) // along each axis

// Sizes that have stamps are whole numbers of these steps to a pixel. That takes in whole points and pixels at the
// usual densities, and leaves out nearly every size that a zoom passes through.
#define KN_SIZE_STEPS 12

// One glyph at one size. Stamps are made when first needed, but their memory comes with the set, so that a known glyph
// can move anywhere with no allocation.
typedef struct kn_stamp_set {
    const kn_stamp *stamps[KN_PHASES * KN_PHASES];
    uint8_t *room; // for the next one; NULL if the glyph has no stamps
    size_t room_size;
    kn_picture_kind kind;
} kn_stamp_set;

// The size, in steps, at which text has stamps when `m` takes its ems to pixels; 0 if it has none.
int kn_stamp_size(kn_affine m);

// Whether a picture has stamps at a size: it is an outline or a mask, and not a vast one.
bool kn_has_stamps(const kn_kept_picture *picture, int size);

// Of a set in the cache's table.
static inline uint64_t kn_stamp_set_key(uint64_t id, int size) {
    const uint64_t odd_scatterer = 0xd6e8feb86659fd93;
    return id + (uint64_t)size * odd_scatterer;
}

// Adds a set to the cache. It lasts until the display list restarts.
kn_status kn_stamp_set_create(kn_canvas *c, const kn_text_request *request, uint64_t id, int size, kn_stamp_set **set);

// Makes the stamp at `phase`, which counts across and then down, in a set that has room.
kn_status kn_stamp_set_fill(kn_canvas *c, const kn_text_request *request, uint64_t id, int size, int phase,
                            kn_stamp_set *set);

#endif
