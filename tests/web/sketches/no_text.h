// For -include: takes all text out of a sketch, and gives each byte of it the same width.
#include <kineo/kineo.h>

#include <string.h>

static inline void draw_no_text(kn_canvas *c, ...) {
    (void)c;
}

#define kn_fill_text draw_no_text
#define kn_fill_text_max_width draw_no_text
#define kn_stroke_text draw_no_text
#define kn_stroke_text_max_width draw_no_text
#define kn_measure_text(c, text) ((void)(c), (kn_text_metrics){.width = 8.0 * (double)strlen(text)})
