// The columns of the table: Kineo set up in several ways, then its peers.
#ifndef KN_BENCH_CONTENDERS_H
#define KN_BENCH_CONTENDERS_H

#include "renderers/renderer.h"

enum {
    KINEO,
    KINEO_AVX2,
    KINEO_TWO_THREADS,
    KINEO_FULL_REPAINT,
    CAIRO,
    BLEND2D,
    SKIA,
    CONTENDER_COUNT,
    FIRST_PEER = CAIRO,
};

typedef struct contender {
    const char *name;
    const renderer *renderer; // NULL if this build lacks it
    renderer_settings settings;
} contender;

extern const contender contenders[CONTENDER_COUNT];

// Why it cannot run here, or NULL if it can.
const char *contender_obstacle(int index);

#endif
