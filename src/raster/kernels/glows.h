// Scans a glow within a tile. Each term is a table across times a table down.
#ifndef KN_KERNELS_GLOWS_H
#define KN_KERNELS_GLOWS_H

#include "raster/kernels/sorting.h"

// The share of a Gaussian between its middle and so many deviations out, stretched to reach a half at KN_GLOW_REACH.
// A polynomial fitted to within 0.0015.
KN_INLINE f32v gaussian_half(f32v deviations) {
    f32v x = clamp(deviations, -KN_GLOW_REACH, KN_GLOW_REACH), s = x * x;
    return x * (0.39877412f +
                s * (-0.065904593f +
                     s * (0.009406665f + s * (-0.00093283819f + s * (5.6002438e-05f + s * -1.4953506e-06f)))));
}

// The blur of the band from -half to half. Both arguments are in deviations.
KN_INLINE f32v blurred_band(f32v position, float half) {
    return gaussian_half(position + half) - gaussian_half(position - half);
}

KN_INLINE float *glow_table(const tile *t, int term, bool is_down) {
    return t->memory->glow_tables + (2 * term + is_down) * KN_TILE_SIZE;
}

// (x, y) is the tile's corner, from the figure's centre.
static void fill_glow_tables(const tile *t, const kn_glow *glow, float x, float y) {
    float scale = 1 / glow->deviation;
    for (int i = 0; i < glow->count; i++) {
        kn_glow_term term = glow->terms[i];
        for (int at = 0; at < KN_TILE_SIZE; at += LANES) {
            f32v center = to_float(lane_index() + at) + 0.5f, across = (x + center) * scale,
                 down = (y + center) * scale;
            store(glow_table(t, i, false) + at, (u32v)blurred_band(across, term.half_width * scale));
            store(glow_table(t, i, true) + at,
                  (u32v)(blurred_band(down, term.to * scale) - blurred_band(down, term.from * scale)));
        }
    }
}

KN_INLINE f32v glow_coverage(const tile *t, int term_count, size_t block, int lane) {
    f32v sum = {0};
    for (int i = 0; i < term_count; i++) {
        f32v across = (f32v)repeat_quad(glow_table(t, i, false) + block_left(block));
        sum += across * (f32v)spread_to_quads(glow_table(t, i, true) + block_top(block) + lane / KN_BLOCK_SIZE);
    }
    return clamp(sum, 0, 1);
}

KN_INLINE void scan_glow(const sink *to, const tile *t, const kn_glow_command *command) {
    const kn_glow *glow = &command->glow;
    float x = (float)t->x - glow->figure.x, y = (float)t->y - glow->figure.y, reach = KN_GLOW_REACH * glow->deviation;
    const kn_figure halo = kn_figure_inset(glow->figure, -reach), core = kn_figure_inset(glow->figure, reach);
    bool has_tables = false;
    span blocks = span_of(t, command->command.bounds);

    for (int strip = blocks.first_strip; strip < blocks.end_strip; strip += LANES) {
        float strip_y = y + (float)(strip * KN_BLOCK_SIZE);
        u32v solid =
            glow->figure.thickness == 0 ? sort_strips(KN_FORMULA_ROUND_RECT, &core, x, strip_y).held : (u32v){0};
        bands b;
        make_bands(&b, blocks, strip, sort_strips(KN_FORMULA_ROUND_RECT, &halo, x, strip_y).touched, solid);
        EACH_BAND (band, band_strip, blocks, strip) {
            if (b.edge[band] && !has_tables) {
                fill_glow_tables(t, glow, x, y);
                has_tables = true;
            }
            EACH_BLOCK (block, band_strip, b.edge[band])
                EACH_PART (lane)
                    sink_edge(to, block, lane, glow_coverage(t, glow->count, block, lane));
            sink_band(to, band_strip, b.edge[band], b.solid[band]);
        }
    }
}

#endif
