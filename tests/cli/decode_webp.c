// Usage: test-decode-webp FILE [times]
// Writes the frames of an animated WebP as raw RGBA, or else the time at which each ends, in milliseconds.
#include <stdio.h>
#include <webp/demux.h>

int main(int argc, char **argv) {
    static uint8_t bytes[1 << 24];
    FILE *file = argc > 1 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 1;
    WebPData data = {bytes, fread(bytes, 1, sizeof bytes, file)};
    (void)fclose(file);
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&data, NULL);
    WebPAnimInfo info;
    int ok = decoder && WebPAnimDecoderGetInfo(decoder, &info) && info.loop_count == 0;
    while (ok && WebPAnimDecoderHasMoreFrames(decoder)) {
        uint8_t *rgba = NULL;
        int end = 0;
        ok = WebPAnimDecoderGetNext(decoder, &rgba, &end) &&
             (argc > 2 ? printf("%d\n", end) > 0
                       : fwrite(rgba, 4 * (size_t)info.canvas_width, info.canvas_height, stdout));
    }
    WebPAnimDecoderDelete(decoder);
    return !ok;
}
