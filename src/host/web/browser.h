// What the module asks of its page. The scripts in page/ provide each function under the rest of its name, and call
// those that are marked KN_FOR_PAGE. Only numbers and addresses cross, and a bool is a number.
#ifndef KN_HOST_WEB_BROWSER_H
#define KN_HOST_WEB_BROWSER_H

#include <kineo/image_file.h>
#include <kineo/text_source.h>

#define KN_FOR_PAGE KN_API __attribute__((used))

// ---- player.js ----

// Lays out the canvas, whose size in units of drawing the options may override, and starts to call for frames.
void kn_browser_play(const char *title, int width, int height);

// Asks for a frame, if the page is waiting for input.
void kn_browser_wake(void);

// Copies one rectangle of width * height pixels, with straight alpha, to the page's canvas.
void kn_browser_show(const uint8_t *rgba, int width, int height, int x, int y, int rect_width, int rect_height);

// Tells the visitor why the sketch has stopped.
void kn_browser_report(const char *message);

// ---- images.js ----

// Finds the decoded asset with just these bytes, and writes its width and height. Returns its number, or one of these.
enum {
    KN_BROWSER_NO_ASSET = -1,
    KN_BROWSER_DAMAGED = -2,
};
int kn_browser_find_image(const uint8_t *bytes, size_t size, uint32_t dimensions[2]);

// Copies that image's pixels, with straight alpha.
void kn_browser_read_image(int image, uint8_t *rgba);

// Encodes pixels with straight alpha, and writes the size of the file. Returns its bytes, to free, or NULL if the
// browser cannot write that format or memory ran out.
uint8_t *kn_browser_encode(const uint8_t *rgba, int width, int height, kn_file_format format, int quality,
                           size_t *size);

// Offers a file to the visitor, with the last part of this path for its name.
void kn_browser_download(const uint8_t *bytes, size_t size, const char *path);

// ---- fonts.js ----

// Adds a font file to a source. A NULL or zero is read from the file. False if the browser refuses it, or if it has no
// family and that cannot be read.
bool kn_browser_add_font(const kn_fonts *source, const void *bytes, size_t size, const char *family, int weight,
                         const char *style);

// Drops the fonts that were added to a source.
void kn_browser_forget_fonts(const kn_fonts *source);

// Puts a family next in line for kn_browser_make_font.
void kn_browser_want_family(const char *name, bool is_generic);

// Makes a font of those families and then the source's added ones. Returns its number, which is above 0.
int kn_browser_make_font(const kn_fonts *source, bool has_system_fonts, int weight, kn_font_style style,
                         kn_font_stretch stretch, kn_font_variant_caps caps, bool has_kerning, bool has_ligatures,
                         bool is_right_to_left, const char *lang);

// ---- text.js ----

// Writes the font's metrics, and calls kn_web_add_glyph for each glyph. The spacings are in ems.
void kn_browser_shape(int font, const uint32_t *characters, size_t length, double letter_spacing, double word_spacing,
                      kn_glyph_run *run, kn_font_metrics *metrics);

// Paints a glyph of the latest text, and returns what kn_web_take_glyph makes of that. One with no ink is KN_OK.
kn_status kn_browser_paint_glyph(double id, kn_glyph_picture *picture);

#endif
