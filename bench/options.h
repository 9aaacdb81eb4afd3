// The benchmark's command line.
#ifndef KN_BENCH_OPTIONS_H
#define KN_BENCH_OPTIONS_H

#include "contenders.h"

typedef struct options {
    uint64_t scenes;     // a bit for each chosen recipe of the catalogue
    uint64_t contenders; // a bit for each that is chosen and can run
    scene_settings scene;
    int frames;
    const char *picture_folder; // NULL: save none
} options;

// Exits after --help or a usage error.
options options_parse(int argc, char **argv);

static inline bool is_chosen(uint64_t set, int index) {
    return set >> index & 1;
}

#endif
