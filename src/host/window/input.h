// SDL's events as Kineo's.
#ifndef KN_HOST_WINDOW_INPUT_H
#define KN_HOST_WINDOW_INPUT_H

#include <kineo/event.h>

#include <SDL.h>

// `scale` is the desktop's units per unit of drawing. False for an event that sketches do not get.
bool kn_event_from_sdl(const SDL_Event *from, double scale, kn_event *event);

#endif
