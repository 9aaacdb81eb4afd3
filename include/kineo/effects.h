// How drawing reaches the canvas: through its filter, with its shadow, by its composite operation.
// Lengths here are not scaled by the transform, only by the canvas's density.
#ifndef KINEO_EFFECTS_H
#define KINEO_EFFECTS_H

#include <kineo/canvas.h>
#include <kineo/color.h>

KN_BEGIN_DECLS

#define KN_MAX_FILTER_STEPS 32

#define KN_COMPOSITE_TABLE(X)                                                                                          \
    X(KN_SOURCE_OVER, "source-over")                                                                                   \
    X(KN_SOURCE_IN, "source-in")                                                                                       \
    X(KN_SOURCE_OUT, "source-out")                                                                                     \
    X(KN_SOURCE_ATOP, "source-atop")                                                                                   \
    X(KN_DESTINATION_OVER, "destination-over")                                                                         \
    X(KN_DESTINATION_IN, "destination-in")                                                                             \
    X(KN_DESTINATION_OUT, "destination-out")                                                                           \
    X(KN_DESTINATION_ATOP, "destination-atop")                                                                         \
    X(KN_CLEAR, "clear")                                                                                               \
    X(KN_COPY, "copy")                                                                                                 \
    X(KN_XOR, "xor")                                                                                                   \
    X(KN_LIGHTER, "lighter")                                                                                           \
    X(KN_MULTIPLY, "multiply")                                                                                         \
    X(KN_SCREEN, "screen")                                                                                             \
    X(KN_OVERLAY, "overlay")                                                                                           \
    X(KN_DARKEN, "darken")                                                                                             \
    X(KN_LIGHTEN, "lighten")                                                                                           \
    X(KN_COLOR_DODGE, "color-dodge")                                                                                   \
    X(KN_COLOR_BURN, "color-burn")                                                                                     \
    X(KN_HARD_LIGHT, "hard-light")                                                                                     \
    X(KN_SOFT_LIGHT, "soft-light")                                                                                     \
    X(KN_DIFFERENCE, "difference")                                                                                     \
    X(KN_EXCLUSION, "exclusion")                                                                                       \
    X(KN_HUE, "hue")                                                                                                   \
    X(KN_SATURATION, "saturation")                                                                                     \
    X(KN_COLOR, "color")                                                                                               \
    X(KN_LUMINOSITY, "luminosity")

#define KN_COMPOSITE_ENUMERATOR(name, text) name,
typedef enum kn_composite {
    KN_COMPOSITE_TABLE(KN_COMPOSITE_ENUMERATOR)
} kn_composite;
#undef KN_COMPOSITE_ENUMERATOR

// The operation's name in the standard, or NULL if there is no such operation.
KN_API const char *kn_composite_name(kn_composite operation);

// How drawing mixes with what is there; source-over at first.
KN_API void kn_set_global_composite_operation(kn_canvas *c, kn_composite operation);
KN_API kn_composite kn_get_global_composite_operation(const kn_canvas *c);

// Transparent at first. A shadow is drawn when its colour shows and it has a blur or an offset.
KN_API void kn_set_shadow_color(kn_canvas *c, kn_color color);
KN_API kn_color kn_get_shadow_color(const kn_canvas *c);

// The same in CSS text, as kn_set_fill_style and kn_get_fill_style have it.
KN_API kn_status kn_set_shadow_style(kn_canvas *c, const char *css_color);
KN_API const char *kn_get_shadow_style(kn_canvas *c);

// Twice the standard deviation of the shadow's blur; 0 at first. Less than 0 is ignored.
KN_API void kn_set_shadow_blur(kn_canvas *c, double blur);
KN_API double kn_get_shadow_blur(const kn_canvas *c);

// How far the shadow lies from the drawing; 0 at first. What is drawn over 4,000,000 pixels away casts none.
KN_API void kn_set_shadow_offset_x(kn_canvas *c, double offset);
KN_API double kn_get_shadow_offset_x(const kn_canvas *c);
KN_API void kn_set_shadow_offset_y(kn_canvas *c, double offset);
KN_API double kn_get_shadow_offset_y(const kn_canvas *c);

// CSS filter functions, such as "blur(4px) saturate(150%)", applied to each drawing call; "none" at first.
// Text that is no filter changes nothing, as in the standard, and only returns an error.
KN_API kn_status kn_set_filter(kn_canvas *c, const char *css_filter);

// The text that was set. Valid until the next call on the canvas.
KN_API const char *kn_get_filter(const kn_canvas *c);

KN_END_DECLS

#endif
