// Loads the files that media.test.mjs lays beside it, in the folder "art". Its images stand side by side.
#include <kineo/kineo.h>

#include <stdio.h>

#define CELL 32

static void draw_image(kn_app *app, const char *name, int place) {
    kn_image *image = kn_image_load(kn_app_asset(app, name), NULL);
    if (image)
        kn_draw_image(kn_app_canvas(app), image, place * CELL, 0);
    else
        (void)fprintf(stderr, "%s\n", kn_last_error());
    kn_image_release(image);
}

static void add_font(kn_app *app, const char *name, const char *family) {
    if (kn_fonts_add_file(kn_app_fonts(app), kn_app_asset(app, name), (kn_face_desc){.family = family}) != KN_OK)
        (void)fprintf(stderr, "%s\n", kn_last_error());
}

static void print_width(kn_canvas *c, const char *font) {
    kn_set_font(c, font);
    (void)fprintf(stderr, "%.0f\n", kn_measure_text(c, "Width").width);
}

static void start(kn_app *app) {
    char line[64] = "";
    FILE *file = fopen(kn_app_asset(app, "say \"é\" <&>.txt"), "r");
    if (file && fgets(line, sizeof line, file))
        (void)fputs(line, stderr);
    if (file)
        (void)fclose(file);

    for (int i = 0; i < 2; i++) {
        (void)snprintf(line, sizeof line, "tile%02d.png", i);
        draw_image(app, line, i);
    }
    draw_image(app, "lossless.webp", 2);
    draw_image(app, "photo.jpg", 3);
    draw_image(app, "damaged.png", 0);

    add_font(app, "own.ttf", NULL);
    add_font(app, "own.ttf", "monospace");
    add_font(app, "photo.jpg", "Photo");
    print_width(kn_app_canvas(app), "100px Dejavx Serif");
    print_width(kn_app_canvas(app), "100px monospace");
    print_width(kn_app_canvas(app), "100px DejaVu Sans");
}

kn_sketch kn_main(void) {
    return (kn_sketch){.width = 4 * CELL, .height = CELL, .assets = "art", .start = start};
}
