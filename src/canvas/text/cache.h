// What a canvas keeps of the text that it has drawn.
#ifndef KN_CANVAS_TEXT_CACHE_H
#define KN_CANVAS_TEXT_CACHE_H

#include <kineo/canvas.h>

// Call whenever the display list has restarted: only then can stamps be dropped.
void kn_text_restart(kn_canvas *c);

void kn_text_free(kn_canvas *c);

#endif
