// What the readers of image formats share.
#ifndef KN_IMAGE_DECODER_H
#define KN_IMAGE_DECODER_H

#include <kineo/allocator.h>
#include <kineo/status.h>

#include <stdbool.h>
#include <stdint.h>

#define KN_CUT_SHORT "it is cut short"

// A picture on its way out of a file. Whoever called the decoder releases `pixels`, after a failure too.
typedef struct kn_decoding {
    const uint8_t *bytes;
    size_t size;
    const kn_allocator *allocator;
    bool wants_size_only; // then kn_decoding_begin notes the size, and ends the decoding as a failure does
    int width, height;
    uint8_t *pixels; // RGBA with straight alpha, and no gap between rows
} kn_decoding;

// Checks the picture's size against the limits, and allocates its pixels.
kn_status kn_decoding_begin(kn_decoding *decoding, uint32_t width, uint32_t height);

// A failure's message gives the cause alone, as a clause.
kn_status kn_decode_png(kn_decoding *decoding);
kn_status kn_decode_jpeg(kn_decoding *decoding);
kn_status kn_decode_webp(kn_decoding *decoding);
kn_status kn_decode_gif(kn_decoding *decoding);

#endif
