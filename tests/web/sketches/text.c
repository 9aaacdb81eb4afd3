// Text of many kinds, one to a row, in fonts that the tests require. It prints what each measures.
#include <kineo/kineo.h>

#include <stdio.h>

#define ROW_HEIGHT 60

static const struct {
    const char *font, *text;
    double angle, letter_spacing;
    bool is_stroked;
} rows[] = {
    {"14px DejaVu Sans", .text = "Speed 128.4 km/h, AVATAR Toy"},
    {"bold 40px DejaVu Sans", .text = "Waffle office"},
    {"italic 28px DejaVu Serif", .text = "Привет, мир! Ελλάδα e\xcc\x81"},
    {"36px WenQuanYi Micro Hei", .text = "世界，你好"},
    {"32px DejaVu Sans", .text = "مرحبا بالعالم"},
    {"32px DejaVu Sans", .text = "one שלום two"},
    {"24px DejaVu Sans", .text = "spaced out", .letter_spacing = 6},
    {"24px DejaVu Sans", .text = "a little turned", .angle = 0.05},
    {"bold 44px DejaVu Sans", .text = "Stroked", .is_stroked = true},
    {"36px DejaVu Sans, Noto Color Emoji", .text = "Earth 🌍 here"},
};

enum {
    ROW_COUNT = sizeof rows / sizeof *rows
};

static void draw(kn_app *app, kn_canvas *c) {
    (void)app;
    kn_clear(c, kn_rgb(0));
    kn_set_fill_color(c, kn_rgb(0xffffff));
    kn_set_stroke_color(c, kn_rgb(0xffffff));
    kn_set_text_baseline(c, KN_BASELINE_MIDDLE);
    for (int i = 0; i < ROW_COUNT; i++) {
        kn_save(c);
        kn_translate(c, 20, (i + 0.5) * ROW_HEIGHT);
        kn_rotate(c, rows[i].angle);
        kn_set_font(c, rows[i].font);
        kn_set_letter_spacing(c, rows[i].letter_spacing);
        (rows[i].is_stroked ? kn_stroke_text : kn_fill_text)(c, rows[i].text, 0, 0);
        kn_text_metrics m = kn_measure_text(c, rows[i].text);
        (void)fprintf(stderr, "%g %g %g %g %g\n", m.width, m.actual_bounding_box_right, m.actual_bounding_box_ascent,
                      m.font_bounding_box_ascent, m.hanging_baseline);
        kn_restore(c);
    }
}

kn_sketch kn_main(void) {
    return (kn_sketch){.width = 480, .height = ROW_COUNT * ROW_HEIGHT, .draw = draw};
}
