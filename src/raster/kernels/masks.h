// Coverage kept as a mask, for whatever is not one colour through one shape.
#ifndef KN_KERNELS_MASKS_H
#define KN_KERNELS_MASKS_H

#include "raster/kernels/figures.h"
#include "raster/kernels/glows.h"
#include "raster/kernels/paths.h"
#include "raster/kernels/stamps.h"

// Scans any command but a figure.
KN_INLINE void scan_other(const sink *to, const tile *t, const kn_command *command) {
    if (command->kind == KN_COMMAND_PATH)
        scan_path(to, t, (const kn_path_command *)command);
    else if (command->kind == KN_COMMAND_STAMPS)
        scan_stamps(to, t, (const kn_stamps_command *)command);
    else
        scan_glow(to, t, (const kn_glow_command *)command);
}

// A command's own coverage, without its clip.
static void scan_to_mask(kn_mask *mask, const tile *t, const kn_command *command) {
    sink to = mask_sink(mask);
    if (command->kind == KN_COMMAND_FIGURE)
        scan_figure(&to, t, command);
    else
        scan_other(&to, t, command);
}

static void intersect_masks(kn_mask *mask, const kn_mask *other) {
    for (int strip = 0; strip < KN_TILE_STRIPS; strip += BAND_STRIPS) {
        uint64_t edge = read_band(mask->edge, strip), solid = read_band(mask->solid, strip);
        uint64_t other_edge = read_band(other->edge, strip), other_solid = read_band(other->solid, strip);
        EACH_BLOCK (block, strip, (edge | solid) & other_edge) {
            bool was_solid = solid >> (block - (uint64_t)strip * KN_STRIP_BLOCKS) & 1;
            EACH_PART (lane) {
                size_t at = block * KN_BLOCK_PIXELS + (size_t)lane;
                f32v own = was_solid ? splat(1) : (f32v)load(mask->coverage + at);
                store(mask->coverage + at, (u32v)(own * (f32v)load(other->coverage + at)));
            }
        }
        write_band(mask->edge, strip, (edge & (other_edge | other_solid)) | (solid & other_edge));
        write_band(mask->solid, strip, solid & other_solid);
    }
}

// Leaves a clip's coverage in the tile's clip mask, using its shape mask on the way.
static void scan_clip(const tile *t, const kn_clip_node *clip) {
    scan_to_mask(&t->memory->clip, t, clip->shape);
    for (clip = clip->outer; clip && !kn_box_contains(clip->interior, t->box); clip = clip->outer) {
        scan_to_mask(&t->memory->shape, t, clip->shape);
        intersect_masks(&t->memory->clip, &t->memory->shape);
    }
}

// The blocks of a band that a mask covers any of.
KN_INLINE uint64_t reached_blocks(const kn_mask *mask, int strip) {
    return read_band(mask->edge, strip) | read_band(mask->solid, strip);
}

// Whether a mask covers all of a span, and whether any of it.
typedef struct mask_reach {
    bool all, any;
} mask_reach;

KN_INLINE mask_reach reach_of(const kn_mask *mask, span blocks) {
    uint64_t missed = 0, reached = 0;
    for (int strip = blocks.first_strip; strip < blocks.end_strip; strip += BAND_STRIPS) {
        uint64_t band = span_band(blocks, strip), solid = read_band(mask->solid, strip);
        missed |= band & ~solid;
        reached |= band & reached_blocks(mask, strip);
    }
    return (mask_reach){missed == 0, reached != 0};
}

#endif
