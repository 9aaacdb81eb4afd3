// Scans a figure within a tile: sorts the blocks into outside, edge and solid, and works out coverage only on the edge.
#ifndef KN_KERNELS_FIGURES_H
#define KN_KERNELS_FIGURES_H

#include "raster/kernels/blocks.h"
#include "raster/kernels/coverage.h"

// Up to this radius a disc has so few solid or outside blocks that sorting them costs more than it saves.
#define UNSORTED_RADIUS 9

// The blocks of a band that an outline touches, and those that it holds whole.
typedef struct band_sort {
    uint64_t touched, held;
} band_sort;

KN_INLINE f32v corner_distance_squared(f32v along, f32v across) {
    along = max(along, splat(0));
    across = max(across, splat(0));
    return along * along + across * across;
}

// (x, y) is the band's top left corner, from the figure's centre.
KN_INLINE band_sort sort_band(kn_formula formula, const kn_figure *f, float x, float y) {
    bool is_upright = formula == KN_FORMULA_RECT || formula == KN_FORMULA_DISC;
    bool is_round = formula == KN_FORMULA_DISC || formula == KN_FORMULA_ROUND_BOX;
    const float half = KN_BLOCK_SIZE / 2.0f;
    float reach = is_upright ? half : half * (__builtin_fabsf(f->cos) + __builtin_fabsf(f->sin));
    band_sort sort = {0};
    KN_UNROLL
    for (int strip = 0; strip < BAND_STRIPS; strip++) {
        EACH_PART (lane) {
            f32v center_x = x + (to_float(lane_index() + lane) * KN_BLOCK_SIZE + half);
            f32v center_y = splat(y) + ((float)strip * KN_BLOCK_SIZE + half);
            f32v along = absolute(is_upright ? center_x : center_x * f->cos + center_y * f->sin);
            f32v across = absolute(is_upright ? center_y : center_y * f->cos - center_x * f->sin);
            if (formula != KN_FORMULA_DISC) {
                along -= f->half_width - f->radius;
                across -= f->half_height - f->radius;
            }
            uint64_t touched, held;
            if (is_round) {
                f32v limit = splat(f->radius * f->radius);
                touched = at_most_bits(corner_distance_squared(along - reach, across - reach), limit);
                held = at_most_bits(corner_distance_squared(along + reach, across + reach), limit);
            } else {
                touched = at_most_bits(max(along, across), splat(reach));
                held = formula == KN_FORMULA_THIN_BOX ? 0 : at_most_bits(max(along, across), splat(-reach));
            }
            sort.touched |= touched << (strip * KN_STRIP_BLOCKS + lane);
            sort.held |= held << (strip * KN_STRIP_BLOCKS + lane);
        }
    }
    return sort;
}

KN_INLINE void scan_formula(const sink *to, const tile *t, const kn_command *command, kn_formula formula,
                            bool is_hollow, bool is_sorted) {
    const kn_figure figure = command->figure, hole = kn_figure_hole(figure);
    const slope s = slope_of(&figure);
    float x = (float)t->x - figure.x, y = (float)t->y - figure.y;
    span blocks = span_of(t, command->bounds);

    for (int strip = blocks.first_strip; strip < blocks.end_strip; strip += BAND_STRIPS) {
        uint64_t edge = span_band(blocks, strip), solid = 0;
        if (is_sorted) {
            float band_y = y + (float)(strip * KN_BLOCK_SIZE);
            band_sort outer = sort_band(formula, &figure, x, band_y);
            band_sort inner = is_hollow ? sort_band(formula, &hole, x, band_y) : (band_sort){0};
            solid = edge & outer.held & ~inner.touched;
            edge &= outer.touched & ~inner.held & ~solid;
        }
        EACH_BLOCK (block, strip, edge) {
            EACH_PART (lane) {
                f32v px = (x + pixel_x()) + block_x[block], py = (y + pixel_y(lane)) + block_y[block];
                f32v coverage = outline_coverage(formula, px, py, &figure, &s);
                if (is_hollow)
                    coverage = max(coverage - outline_coverage(formula, px, py, &hole, &s), splat(0));
                sink_edge(to, block, lane, coverage);
            }
        }
        sink_band(to, strip, edge, solid);
    }
}

KN_INLINE void scan_solid_or_hollow(const sink *to, const tile *t, const kn_command *command, kn_formula formula) {
    if (command->figure.thickness > 0)
        scan_formula(to, t, command, formula, true, true);
    else
        scan_formula(to, t, command, formula, false, true);
}

KN_INLINE void scan_figure(const sink *to, const tile *t, const kn_command *command) {
    switch (command->formula) {
    case KN_FORMULA_RECT:
        scan_solid_or_hollow(to, t, command, KN_FORMULA_RECT);
        break;
    case KN_FORMULA_BOX:
        scan_solid_or_hollow(to, t, command, KN_FORMULA_BOX);
        break;
    case KN_FORMULA_THIN_BOX:
        scan_formula(to, t, command, KN_FORMULA_THIN_BOX, false, true);
        break;
    case KN_FORMULA_ROUND_BOX:
        scan_solid_or_hollow(to, t, command, KN_FORMULA_ROUND_BOX);
        break;
    case KN_FORMULA_DISC:
        if (command->figure.radius <= UNSORTED_RADIUS && command->figure.thickness == 0)
            scan_formula(to, t, command, KN_FORMULA_DISC, false, false);
        else
            scan_solid_or_hollow(to, t, command, KN_FORMULA_DISC);
        break;
    default:
        scan_formula(to, t, command, KN_FORMULA_DOT, false, false);
        break;
    }
}

#endif
