// An SDL window that shows frames.
#ifndef KN_HOST_WINDOW_DISPLAY_H
#define KN_HOST_WINDOW_DISPLAY_H

#include "app/source.h"

#include <SDL.h>

typedef struct kn_display {
    SDL_Window *window;
    SDL_Renderer *renderer; // NULL where there is no GPU
    SDL_Texture *texture;   // the latest frame; NULL if the next must be uploaded whole
    int width, height;      // of the latest frame
    double scale;           // the desktop's units per unit of drawing
    bool exposed;           // the window has lost what was presented
} kn_display;

// Opens the window, with the viewport's size in the desktop's units. Close it afterwards even if this fails.
kn_status kn_display_open(kn_display *display, const char *title, kn_viewport viewport, bool fullscreen);

void kn_display_close(kn_display *display);

// What a frame must be to fill the window, pixel for pixel.
kn_viewport kn_display_viewport(const kn_display *display);

// Refreshes a second of the screen that the window is on, rounded either way.
int kn_display_refresh_rate(const kn_display *display);

// False while the window is hidden or minimised.
bool kn_display_visible(const kn_display *display);

// Notes an event after which the window needs painting again. Others are ignored.
void kn_display_notice(kn_display *display, const SDL_Event *event);

// Uploads what the frame changed, and presents it at the next refresh. Does nothing if the window shows it already.
kn_status kn_display_show(kn_display *display, const kn_frame *frame);

#endif
