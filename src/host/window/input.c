#include "host/window/input.h"

static kn_vec2 position_of(double x, double y, double scale) {
    return (kn_vec2){(float)(x / scale), (float)(y / scale)};
}

static kn_event wheel_event(const SDL_MouseWheelEvent *wheel, double scale) {
    int x = 0, y = 0;
    SDL_GetMouseState(&x, &y);
    return (kn_event){KN_EVENT_WHEEL, .position = position_of(x, y, scale),
                      .scroll = {wheel->preciseX, 0 - wheel->preciseY}};
}

// False for a finger on a trackpad, which has no place in the window. SDL sends the first finger as the mouse too.
static bool touch_event(const SDL_TouchFingerEvent *finger, double scale, kn_event *event) {
    SDL_Window *window = SDL_GetWindowFromID(finger->windowID);
    if (!window)
        return false;
    int width = 0, height = 0;
    SDL_GetWindowSize(window, &width, &height);
    kn_event_type type = finger->type == SDL_FINGERDOWN ? KN_EVENT_TOUCH_DOWN
                         : finger->type == SDL_FINGERUP ? KN_EVENT_TOUCH_UP
                                                        : KN_EVENT_TOUCH_MOVE;
    *event = (kn_event){type, .position = position_of((double)finger->x * width, (double)finger->y * height, scale),
                        .touch = finger->fingerId};
    return true;
}

bool kn_event_from_sdl(const SDL_Event *from, double scale, kn_event *event) {
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *event = (kn_event){from->type == SDL_KEYDOWN ? KN_EVENT_KEY_DOWN : KN_EVENT_KEY_UP,
                            .key = kn_key_from_usage(from->key.keysym.scancode), .repeat = from->key.repeat};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = (kn_event){from->type == SDL_MOUSEBUTTONDOWN ? KN_EVENT_POINTER_DOWN : KN_EVENT_POINTER_UP,
                            .position = position_of(from->button.x, from->button.y, scale),
                            .button = (kn_button)(from->button.button - SDL_BUTTON_LEFT)};
        return event->button <= KN_BUTTON_FORWARD;
    case SDL_MOUSEMOTION:
        *event = (kn_event){KN_EVENT_POINTER_MOVE, .position = position_of(from->motion.x, from->motion.y, scale)};
        return true;
    case SDL_MOUSEWHEEL:
        *event = wheel_event(&from->wheel, scale);
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return touch_event(&from->tfinger, scale, event);
    case SDL_WINDOWEVENT: {
        bool gained = from->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
        *event = (kn_event){.type = gained ? KN_EVENT_FOCUS : KN_EVENT_BLUR};
        return gained || from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
    default:
        return false;
    }
}
