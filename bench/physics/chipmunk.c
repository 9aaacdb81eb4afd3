#include "peer.h"
#include "require.h"

#include <chipmunk/chipmunk.h>

// The size of table that Chipmunk's manual advises.
#define CELLS_PER_BOX 10

#define MOST_VERTICES 16

struct peer_index {
    cpSpatialIndex *index;
};

static cpBB bounds_of(void *object) {
    const kn_aabb *box = object;
    return cpBBNew(box->min.x, box->min.y, box->max.x, box->max.y);
}

static peer_index *create_index(const kn_aabb *boxes, int count, double cell_size) {
    peer_index *made = require_memory(1, sizeof *made);
    made->index = cell_size > 0 ? cpSpaceHashNew(cell_size, CELLS_PER_BOX * count, bounds_of, NULL)
                                : cpBBTreeNew(bounds_of, NULL);
    for (int i = 0; i < count; i++)
        cpSpatialIndexInsert(made->index, (void *)&boxes[i], (cpHashValue)i);
    return made;
}

// Chipmunk offers all that share a cell, and leaves the test to its caller.
static cpCollisionID count_pair(void *a, void *b, cpCollisionID id, void *total) {
    *(int64_t *)total += cpBBIntersects(bounds_of(a), bounds_of(b));
    return id;
}

static int64_t count_pairs(peer_index *index) {
    int64_t total = 0;
    cpSpatialIndexReindexQuery(index->index, count_pair, &total);
    return total;
}

static void destroy_index(peer_index *index) {
    cpSpatialIndexFree(index->index);
    free(index);
}

struct peer_shapes {
    cpBody *body;
    int count;
    cpShape *items[];
};

static cpShape *convert(cpBody *body, const kn_shape *shape) {
    cpVect vertices[MOST_VERTICES] = {{0, 0}};
    require(shape->count <= MOST_VERTICES, "Chipmunk", "too many vertices");
    for (int i = 0; i < shape->count; i++)
        vertices[i] = cpv(kn_shape_vertex(shape, i).x, kn_shape_vertex(shape, i).y);
    if (shape->count == 1)
        return cpCircleShapeNew(body, shape->radius, vertices[0]);
    if (shape->count == 2)
        return cpSegmentShapeNew(body, vertices[0], vertices[1], shape->radius);
    return cpPolyShapeNew(body, shape->count, vertices, cpTransformIdentity, 0);
}

static peer_shapes *create_shapes(const kn_shape *shapes, int count) {
    peer_shapes *made = require_memory(1, sizeof *made + (size_t)count * sizeof(cpShape *));
    made->body = cpBodyNewStatic();
    made->count = count;
    for (int i = 0; i < count; i++) {
        made->items[i] = convert(made->body, &shapes[i]);
        cpShapeCacheBB(made->items[i]);
    }
    return made;
}

// Its vertices are already placed, and bounds reject first, as in its own step. Kineo places them in each call.
static int64_t count_contacts(peer_shapes *shapes) {
    int64_t total = 0;
    for (int i = 0; i < shapes->count; i += 2) {
        const cpShape *a = shapes->items[i], *b = shapes->items[i + 1];
        total += cpBBIntersects(cpShapeGetBB(a), cpShapeGetBB(b)) && cpShapesCollide(a, b).count > 0;
    }
    return total;
}

static void destroy_shapes(peer_shapes *shapes) {
    for (int i = 0; i < shapes->count; i++)
        cpShapeFree(shapes->items[i]);
    cpBodyFree(shapes->body);
    free(shapes);
}

const peer_library peer = {
    "Chipmunk", create_index, count_pairs, destroy_index, create_shapes, count_contacts, destroy_shapes,
};
