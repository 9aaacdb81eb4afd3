#include "text/glyphs.h"

#include "base/fail.h"

#include FT_COLOR_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

#include <stdlib.h>

// FreeType works in integers, so outlines are first scaled from the font's units to this many times finer ones.
#define SUBUNITS 64

// Close to what browsers do for a missing bold or italic.
#define EMBOLDENING (1.0 / 30) // how much thicker stems get, in ems
#define SKEW 0.25

#define LAYERED_GLYPH_SIZE 192 // pixels to the em of the image of a glyph that has coloured layers
#define MOST_AXES 64
#define FIXED_ONE 0x10000

static kn_status fail_to_load(const kn_cut *cut, unsigned glyph, FT_Error error) {
    const char *family = cut->face->outlines->family_name ? cut->face->outlines->family_name : "";
    if (error == FT_Err_Out_Of_Memory)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a glyph of the font '%s'", family);
    return kn_fail(KN_ERROR_ARGUMENT, "glyph %u of the font '%s' is damaged", glyph, family);
}

// The cuts of a face share its outlines, so those must follow each cut along the axes.
static FT_Error follow_axes(const kn_cut *cut) {
    unsigned count;
    const int *coordinates = hb_font_get_var_coords_normalized(cut->font, &count);
    if (!FT_HAS_MULTIPLE_MASTERS(cut->face->outlines))
        return FT_Err_Ok;
    FT_Fixed fixed[MOST_AXES];
    count = count < MOST_AXES ? count : MOST_AXES;
    for (unsigned i = 0; i < count; i++)
        fixed[i] = coordinates[i] * 4; // from 14 bits of fraction to 16
    return FT_Set_Var_Blend_Coordinates(cut->face->outlines, count, fixed);
}

// ---- Outlines ----

typedef struct pen {
    kn_glyph_picture *picture;
    double per_em, skew;
} pen;

static double x_of(const pen *p, const FT_Vector *point) {
    return ((double)point->x + (double)point->y * p->skew) / p->per_em;
}

static double y_of(const pen *p, const FT_Vector *point) {
    return (double)-point->y / p->per_em;
}

static int move_to(const FT_Vector *to, void *user) {
    const pen *p = user;
    kn_glyph_move_to(p->picture, x_of(p, to), y_of(p, to));
    return 0;
}

static int line_to(const FT_Vector *to, void *user) {
    const pen *p = user;
    kn_glyph_line_to(p->picture, x_of(p, to), y_of(p, to));
    return 0;
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *user) {
    const pen *p = user;
    kn_glyph_quadratic_curve_to(p->picture, x_of(p, control), y_of(p, control), x_of(p, to), y_of(p, to));
    return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *user) {
    const pen *p = user;
    kn_glyph_bezier_curve_to(p->picture, x_of(p, first), y_of(p, first), x_of(p, second), y_of(p, second), x_of(p, to),
                             y_of(p, to));
    return 0;
}

static kn_status describe_outline(const kn_cut *cut, unsigned glyph, kn_glyph_picture *picture) {
    static const FT_Outline_Funcs calls = {move_to, line_to, conic_to, cubic_to, 0, 0};
    FT_Face face = cut->face->outlines;
    FT_Error error = FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE);
    if (error)
        return fail_to_load(cut, glyph, error);
    FT_Outline *outline = &face->glyph->outline;
    FT_Outline_Transform(outline, &(FT_Matrix){.xx = SUBUNITS * FIXED_ONE, .yy = SUBUNITS * FIXED_ONE});
    if (cut->is_emboldened) {
        // It grows up and to the right, and is moved back to grow evenly.
        FT_Pos strength = (FT_Pos)(EMBOLDENING * SUBUNITS * face->units_per_EM);
        if (FT_Outline_Embolden(outline, strength) == FT_Err_Ok)
            FT_Outline_Translate(outline, -strength / 2, -strength / 2);
    }
    pen p = {picture, cut->units_per_em * SUBUNITS, cut->is_skewed ? SKEW : 0};
    error = FT_Outline_Decompose(outline, &calls, &p);
    return error ? fail_to_load(cut, glyph, error) : KN_OK;
}

// ---- Images ----

// Sizes the face for the glyph's colour picture. False if it has none.
static bool size_for_color(FT_Face face, unsigned glyph) {
    FT_UInt layer, color;
    if (FT_Get_Color_Glyph_Layer(face, glyph, &layer, &color, &(FT_LayerIterator){0}))
        return FT_Set_Pixel_Sizes(face, 0, LAYERED_GLYPH_SIZE) == FT_Err_Ok;
    int largest = 0;
    for (int i = 1; i < face->num_fixed_sizes; i++)
        if (face->available_sizes[i].y_ppem > face->available_sizes[largest].y_ppem)
            largest = i;
    return FT_HAS_FIXED_SIZES(face) && FT_Select_Size(face, largest) == FT_Err_Ok;
}

// From the bitmap that the face has just loaded.
static kn_status describe_image(const kn_cut *cut, kn_glyph_picture *picture) {
    FT_Face face = cut->face->outlines;
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    int width = (int)bitmap->width, height = (int)bitmap->rows;
    if (width == 0 || height == 0)
        return KN_OK;
    uint8_t *rgba = calloc((size_t)width * (size_t)height, 4);
    if (!rgba)
        return fail_to_load(cut, 0, FT_Err_Out_Of_Memory);
    kn_pixels_read((kn_pixels){bitmap->buffer, width, height, bitmap->pitch, KN_FORMAT_BGRA},
                   (kn_irect){0, 0, width, height}, rgba, (ptrdiff_t)width * 4);
    kn_image *image = kn_image_create((kn_image_desc){.width = width, .height = height, .pixels = rgba});
    free(rgba);
    if (!image)
        return KN_ERROR_MEMORY;
    double per_em = face->size->metrics.y_ppem * cut->units_per_em / hb_face_get_upem(hb_font_get_face(cut->font));
    kn_glyph_set_image(picture, image,
                       (kn_glyph_box){face->glyph->bitmap_left / per_em, -face->glyph->bitmap_top / per_em,
                                      width / per_em, height / per_em});
    kn_image_release(image);
    return KN_OK;
}

kn_status kn_describe_glyph(const kn_cut *cut, unsigned glyph, kn_glyph_picture *picture) {
    FT_Face face = cut->face->outlines;
    FT_Error error = follow_axes(cut);
    if (error)
        return fail_to_load(cut, glyph, error);
    if (cut->face->is_colored && size_for_color(face, glyph)) {
        error = FT_Load_Glyph(face, glyph, FT_LOAD_COLOR | FT_LOAD_RENDER | FT_LOAD_NO_HINTING);
        if (error == FT_Err_Out_Of_Memory)
            return fail_to_load(cut, glyph, error);
        if (!error && face->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA)
            return describe_image(cut, picture);
    }
    return FT_IS_SCALABLE(face) ? describe_outline(cut, glyph, picture) : KN_OK;
}
