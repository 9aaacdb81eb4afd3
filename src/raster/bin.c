#include "raster/bin.h"

#include "base/hash.h"

// Within this many tiles along each side, a figure seldom misses or covers one, so it is not worth asking.
#define FEW_TILES 2

static __attribute__((noinline)) bool add_chunk(kn_bin *bin, kn_arena *arena) {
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

static bool add_large_figure(const kn_bins *bins, kn_arena *arena, kn_command *command, uint64_t hash, kn_box tiles) {
    bool overwrites = command->weight == KN_FULL_WEIGHT;
    kn_box interior = kn_figure_interior(&command->figure, command->bounds);
    bool ok = true;
    for (int32_t row = tiles.y0; row < tiles.y1; row++) {
        kn_bin *bin = &bins->items[kn_box_index(bins->tiles, tiles.x0, row)];
        for (int32_t column = tiles.x0; column < tiles.x1; column++, bin++) {
            kn_box tile = kn_box_intersection(kn_tile_box(column, row), bins->area);
            kn_overlap overlap =
                kn_box_contains(interior, tile) ? KN_OVERLAP_WHOLE : kn_figure_overlap(&command->figure, tile);
            if (overlap == KN_OVERLAP_WHOLE && overwrites &&
                (!command->clip || kn_box_contains(command->clip->interior, tile)))
                cover(bin, command->pixel);
            else if (overlap != KN_OVERLAP_NONE)
                ok &= append(bin, arena, command, hash);
        }
    }
    return ok;
}

bool kn_bins_add(const kn_bins *bins, kn_arena *arena, kn_command *command, uint64_t hash) {
    kn_box tiles = kn_box_tiles(command->bounds);
    bool is_large = tiles.x1 - tiles.x0 > FEW_TILES || tiles.y1 - tiles.y0 > FEW_TILES ||
                    kn_box_contains(command->bounds, bins->area);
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
