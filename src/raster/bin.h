// What is waiting to be painted in each tile.
#ifndef KN_RASTER_BIN_H
#define KN_RASTER_BIN_H

#include "base/arena.h"
#include "raster/command.h"

// With its link, a chunk fills two cache lines.
#define KN_CHUNK_COMMANDS 15

typedef struct kn_chunk {
    kn_command *commands[KN_CHUNK_COMMANDS];
    struct kn_chunk *next;
} kn_chunk;

typedef struct kn_bin {
    uint64_t hash;          // of the tile's pixels once the commands are painted
    kn_chunk *first, *last; // NULL with no commands
    uint32_t cover;         // the pixel that fills the tile before them, if it is covered
    uint8_t room;           // in the last chunk
    bool is_covered;        // otherwise the commands paint over what the tile holds
} kn_bin;

// A bin for each tile that holds part of an area.
typedef struct kn_bins {
    kn_box area, tiles;
    kn_bin *items; // row by row
} kn_bins;

// Reads a bin's commands in order.
typedef struct kn_bin_reader {
    const kn_bin *bin;
    const kn_chunk *chunk;
    kn_command *const *next, *const *end;
} kn_bin_reader;

static inline kn_bin_reader kn_bin_read(const kn_bin *bin) {
    return (kn_bin_reader){.bin = bin};
}

// NULL after the last.
static inline kn_command *kn_bin_next(kn_bin_reader *reader) {
    if (reader->next == reader->end) {
        if (reader->chunk == reader->bin->last)
            return NULL;
        reader->chunk = reader->chunk ? reader->chunk->next : reader->bin->first;
        reader->next = reader->chunk->commands;
        reader->end = reader->next + KN_CHUNK_COMMANDS - (reader->chunk == reader->bin->last ? reader->bin->room : 0);
        // A tile's commands lie scattered through the list.
        for (kn_command *const *ahead = reader->next; ahead < reader->end; ahead++)
            __builtin_prefetch(*ahead);
    }
    return *reader->next++;
}

// The command that comes next, if that is known without moving to another chunk, or else NULL.
static inline const kn_command *kn_bin_peek(const kn_bin_reader *reader) {
    return reader->next < reader->end ? *reader->next : NULL;
}

static inline bool kn_bin_is_empty(const kn_bin *bin) {
    return !bin->first && !bin->is_covered;
}

// Adds commands, whose bounds lie within the area, to the bins of the tiles that they reach. Where one overwrites a
// whole tile, it drops what the bin held. With no hashes, those of the bins mean nothing. False if memory ran out.
bool kn_bins_add(const kn_bins *bins, kn_arena *arena, kn_command *const *commands, const uint64_t *hashes,
                 size_t count);

#endif
