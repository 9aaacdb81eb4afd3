#include "canvas/text/cache.h"

// No call makes a cache yet.
void kn_text_restart(kn_canvas *c) {
    (void)c;
}

void kn_text_free(kn_canvas *c) {
    (void)c;
}
