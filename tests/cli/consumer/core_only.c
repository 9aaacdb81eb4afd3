// Paints into its own buffer with the core alone.
#include <kineo/kineo.h>

int main(void) {
    uint16_t pixel = 0;
    kn_canvas *c =
        kn_canvas_create((kn_canvas_desc){.width = 1, .height = 1, .pixels = &pixel, .format = KN_FORMAT_RGB565});
    kn_clear(c, kn_rgb(0x00ff00));
    kn_status status = kn_canvas_flush(c).status;
    kn_canvas_destroy(c);
    return status == KN_OK && pixel == 0x07e0 ? 0 : 1;
}
