// The library that Kineo is timed beside. If it was not found, all but its name are NULL.
#ifndef KN_BENCH_PHYSICS_PEER_H
#define KN_BENCH_PHYSICS_PEER_H

#include <kineo/shape.h>

#include <stdint.h>

typedef struct peer_index peer_index;
typedef struct peer_shapes peer_shapes;

typedef struct peer_library {
    const char *name;

    // An index that reads the boxes anew each time it counts their pairs: a spatial hash, or with no cell size a tree.
    peer_index *(*create_index)(const kn_aabb *boxes, int count, double cell_size);
    int64_t (*count_pairs)(peer_index *index);
    void (*destroy_index)(peer_index *index);

    // Convex shapes, two by two, of which it finds the contacts.
    peer_shapes *(*create_shapes)(const kn_shape *shapes, int count);
    int64_t (*count_contacts)(peer_shapes *shapes);
    void (*destroy_shapes)(peer_shapes *shapes);
} peer_library;

extern const peer_library peer;

#endif
