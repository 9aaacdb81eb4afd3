#include "image/decoder.h"

#include "base/fail.h"

#include <stdbool.h>
#include <string.h>
#include <webp/decode.h>
#include <webp/demux.h>

static kn_status outcome(VP8StatusCode code) {
    switch (code) {
    case VP8_STATUS_OK:
        return KN_OK;
    case VP8_STATUS_OUT_OF_MEMORY:
        return kn_fail(KN_ERROR_MEMORY, "out of memory");
    case VP8_STATUS_NOT_ENOUGH_DATA:
    case VP8_STATUS_SUSPENDED:
        return kn_fail(KN_ERROR_IO, "the WebP is damaged: " KN_CUT_SHORT);
    default:
        return kn_fail(KN_ERROR_IO, "the WebP is damaged: its data is not valid");
    }
}

// What a browser draws of an animation. The frame may cover only a part of the picture.
static kn_status decode_first_frame(kn_decoding *decoding) {
    WebPAnimDecoder *animation = WebPAnimDecoderNew(&(WebPData){decoding->bytes, decoding->size}, NULL);
    uint8_t *rgba = NULL;
    int timestamp = 0;
    bool has_frame = animation && WebPAnimDecoderGetNext(animation, &rgba, &timestamp);
    if (has_frame)
        memcpy(decoding->pixels, rgba, (size_t)decoding->width * decoding->height * 4);
    WebPAnimDecoderDelete(animation);
    return has_frame ? KN_OK
                     : kn_fail(KN_ERROR_IO, "the WebP is damaged: " KN_CUT_SHORT ", or its frames are not valid");
}

kn_status kn_decode_webp(kn_decoding *decoding) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return kn_fail(KN_ERROR_UNSUPPORTED, "libwebp is not the version that Kineo was built for");
    kn_status status = outcome(WebPGetFeatures(decoding->bytes, decoding->size, &config.input));
    if (status == KN_OK)
        status = kn_decoding_begin(decoding, (uint32_t)config.input.width, (uint32_t)config.input.height);
    if (status != KN_OK)
        return status;
    if (config.input.has_animation)
        return decode_first_frame(decoding);
    int stride = decoding->width * 4;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = (WebPRGBABuffer){decoding->pixels, stride, (size_t)stride * decoding->height};
    return outcome(WebPDecode(decoding->bytes, decoding->size, &config));
}
