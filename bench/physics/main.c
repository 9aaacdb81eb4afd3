// kineo-bench-physics: times collision, bodies and particles. docs/collision.md gives the method.
#include "peer.h"
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

#define EXIT_USAGE 2

int main(int argc, char **argv) {
    char *end = NULL;
    uint64_t seed = argc > 1 ? strtoull(argv[1], &end, 10) : 1;
    if (argc > 2 || (end && (*end || end == argv[1]))) {
        (void)fprintf(stderr, "Usage: kineo-bench-physics [SEED]\n");
        return EXIT_USAGE;
    }
    print_heading(peer.name);
    time_boxes(seed);
    time_contacts(seed);
    time_masks(seed);
    time_motion(seed);
    return EXIT_SUCCESS;
}
