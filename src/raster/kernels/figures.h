// Scans a figure within a tile: sorts the blocks into outside, edge and solid, and works out coverage only on the edge.
#ifndef KN_KERNELS_FIGURES_H
#define KN_KERNELS_FIGURES_H

#include "raster/kernels/coverage.h"
#include "raster/kernels/sorting.h"

// A disc or an upright rectangle that reaches no further than this from its centre has so few solid or outside blocks
// that sorting them costs more than it saves.
#define UNSORTED_REACH 10

// (x, y) is the tile's corner, from the figure's centre.
KN_INLINE void scan_band(const sink *to, const kn_figure *figure, kn_formula formula, bool is_hollow, float x, float y,
                         const slope *s, int strip, uint64_t edge, uint64_t solid) {
    const kn_figure hole = kn_figure_hole(*figure);
    EACH_BLOCK (block, strip, edge) {
        EACH_PART (lane) {
            f32v px = (x + pixel_x()) + block_x[block], py = (y + pixel_y(lane)) + block_y[block];
            f32v coverage = outline_coverage(formula, px, py, figure, s);
            if (is_hollow)
                coverage = max(coverage - outline_coverage(formula, px, py, &hole, s), splat(0));
            sink_edge(to, block, lane, coverage);
        }
    }
    sink_band(to, strip, edge, solid);
}

KN_INLINE void scan_formula(const sink *to, const tile *t, const kn_command *command, kn_formula formula,
                            bool is_hollow, bool is_sorted) {
    const kn_figure figure = command->figure, hole = kn_figure_hole(figure);
    const slope s = slope_of(&figure);
    float x = (float)t->x - figure.x, y = (float)t->y - figure.y;
    span blocks = span_of(t, command->bounds);
    for (int strip = blocks.first_strip; !is_sorted && strip < blocks.end_strip; strip += BAND_STRIPS)
        scan_band(to, &figure, formula, is_hollow, x, y, &s, strip, span_band(blocks, strip), 0);

    for (int strip = blocks.first_strip; is_sorted && strip < blocks.end_strip; strip += LANES) {
        float strip_y = y + (float)(strip * KN_BLOCK_SIZE);
        sorted_strips outer = sort_strips(formula, &figure, x, strip_y);
        sorted_strips inner = is_hollow ? sort_strips(formula, &hole, x, strip_y) : (sorted_strips){{0}, {0}};
        bands b;
        make_bands(&b, blocks, strip, outer.touched & ~inner.held, outer.held & ~inner.touched);
        EACH_BAND (band, band_strip, blocks, strip)
            scan_band(to, &figure, formula, is_hollow, x, y, &s, band_strip, b.edge[band], b.solid[band]);
    }
}

KN_INLINE void scan_solid_or_hollow(const sink *to, const tile *t, const kn_command *command, kn_formula formula) {
    const kn_figure *f = &command->figure;
    bool may_skip_sorting = formula == KN_FORMULA_RECT || formula == KN_FORMULA_DISC;
    if (f->thickness > 0)
        scan_formula(to, t, command, formula, true, true);
    else if (may_skip_sorting && f->half_width + f->half_height <= 2 * UNSORTED_REACH)
        scan_formula(to, t, command, formula, false, false);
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
    case KN_FORMULA_BLUNT_BOX:
        scan_formula(to, t, command, KN_FORMULA_BLUNT_BOX, false, true);
        break;
    case KN_FORMULA_ROUND_RECT:
        scan_solid_or_hollow(to, t, command, KN_FORMULA_ROUND_RECT);
        break;
    case KN_FORMULA_ROUND_BOX:
        scan_solid_or_hollow(to, t, command, KN_FORMULA_ROUND_BOX);
        break;
    case KN_FORMULA_DISC:
        scan_solid_or_hollow(to, t, command, KN_FORMULA_DISC);
        break;
    default:
        scan_formula(to, t, command, KN_FORMULA_DOT, false, false);
        break;
    }
}

#endif
