// A source's frames over a colour.
#ifndef KN_APP_BACKDROP_H
#define KN_APP_BACKDROP_H

#include "app/frame_copy.h"
#include "app/source.h"

#include <kineo/color.h>

typedef struct kn_backdrop {
    kn_source_filter filter;
    uint8_t (*row)[4]; // the colour, premultiplied, for the widest frame
    kn_frame_copy composed;
} kn_backdrop;

// Close it afterwards even if this fails.
kn_status kn_backdrop_open(kn_backdrop *backdrop, kn_source *inner, kn_color color);

// A zeroed one is fine.
void kn_backdrop_close(kn_backdrop *backdrop);

#endif
