#include "raster/bin.h"

#include "base/compiler.h"
#include "base/hash.h"

// Within this many tiles along each side, a figure seldom misses or covers one, so it is not worth asking.
#define FEW_TILES 2

static KN_NOINLINE bool add_chunk(kn_bin *bin, kn_arena *arena) {
    kn_chunk *chunk = kn_arena_push(arena, sizeof *chunk);
    if (!chunk)
        return false;
    *(bin->last ? &bin->last->next : &bin->first) = chunk;
    bin->last = chunk;
    bin->room = KN_CHUNK_COMMANDS;
    return true;
}

static inline bool append(kn_bin *bin, kn_arena *arena, kn_command *command, uint64_t hash) {
    if (bin->room == 0 && !add_chunk(bin, arena))
        return false;
    bin->last->commands[KN_CHUNK_COMMANDS - bin->room--] = command;
    bin->hash = kn_hash_fold(bin->hash, hash);
    return true;
}

// The hash depends on the colour alone, so the tiles inside a large shape stay as they are while it moves.
static void cover(kn_bin *bin, uint32_t pixel) {
    *bin = (kn_bin){.hash = kn_hash(&pixel, sizeof pixel, 0), .cover = pixel, .is_covered = true};
}

// Whether a command leaves nothing of the pixels that it covers whole.
static bool overwrites(const kn_command *command, kn_style style) {
    if (style.composite == KN_COPY || style.composite == KN_CLEAR)
        return true;
    return style.composite == KN_SOURCE_OVER && command->weight == KN_FULL_WEIGHT &&
           (!style.paint || style.paint->is_opaque);
}

static KN_NOINLINE bool add_large_figure(const kn_bins *bins, kn_arena *arena, kn_command *command, uint64_t hash,
                                         kn_box tiles) {
    kn_style style = command->style ? *command->style : (kn_style){0};
    bool can_cover = overwrites(command, style), is_flat = !style.paint && style.composite == KN_SOURCE_OVER;
    kn_box interior = kn_figure_interior(&command->figure, command->bounds);
    bool ok = true;
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        kn_bin *bin = &bins->items[kn_box_index(bins->tiles, tiles.x0, row)];
        for (int32_t column = tiles.x0; column < tiles.x1; column++, bin++) {
            kn_box tile = kn_box_intersection(kn_tile_box(column, row), bins->area);
            kn_overlap overlap =
                kn_box_contains(interior, tile) ? KN_OVERLAP_WHOLE : kn_figure_overlap(&command->figure, tile);
            bool covers = overlap == KN_OVERLAP_WHOLE && can_cover &&
                          (!style.clip || kn_box_contains(style.clip->interior, tile));
            if (covers)
                cover(bin, is_flat ? command->pixel : 0);
            if (overlap != KN_OVERLAP_NONE && !(covers && is_flat))
                ok &= append(bin, arena, command, hash);
        }
    }
    return ok;
}

static inline bool add_command(const kn_bins *bins, kn_arena *arena, kn_command *command, uint64_t hash) {
    kn_box tiles = kn_box_tiles(command->bounds);
    bool is_large =
        tiles.x1 - tiles.x0 > FEW_TILES || tiles.y1 - tiles.y0 > FEW_TILES ||
        (command->formula == KN_FORMULA_RECT &&
         kn_box_contains(command->bounds, kn_box_intersection(kn_tile_box(tiles.x0, tiles.y0), bins->area)));
    if (is_large && command->kind == KN_COMMAND_FIGURE)
        return add_large_figure(bins, arena, command, hash, tiles);

    bool ok = true;
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        kn_bin *bin = &bins->items[kn_box_index(bins->tiles, tiles.x0, row)];
        for (int32_t column = tiles.x0; column < tiles.x1; column++)
            ok &= append(bin++, arena, command, hash);
    }
    return ok;
}

bool kn_bins_add(const kn_bins *bins, kn_arena *arena, kn_command *const *commands, const uint64_t *hashes,
                 size_t count) {
    const kn_bins grid = *bins; // a copy, which stores to the bins cannot change
    bool ok = true;
    for (size_t i = 0; i < count; i++)
        ok &= add_command(&grid, arena, commands[i], hashes ? hashes[i] : 0);
    return ok;
}
