// Showing frames with no GPU: changed rectangles go straight to the X server. An emulated GPU would redraw the whole
// window for each frame, at several times the cost of painting it.
#ifndef KN_HOST_WINDOW_DIRECT_H
#define KN_HOST_WINDOW_DIRECT_H

#include "app/source.h"

#include <SDL.h>

// Whether a window would do better without this renderer. One that the user has named is kept.
bool kn_direct_is_better(SDL_Renderer *renderer);

// Shows the frame's damage, or all of it, in a window that has no renderer. False on failure, with the cause in SDL.
bool kn_direct_show(SDL_Window *window, const kn_frame *frame, bool whole);

#endif
