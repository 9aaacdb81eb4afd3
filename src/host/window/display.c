#include "host/window/display.h"

#include "base/fail.h"
#include "host/window/direct.h"
#include "host/window/interrupt.h"

#define USUAL_REFRESH_RATE 60

static kn_status fail_in_sdl(const char *attempt) {
    return kn_fail(KN_ERROR_IO, "cannot %s: %s", attempt, SDL_GetError());
}

// With no display, SDL falls back on drivers that show nothing, and the sketch would play unseen for ever.
static bool driver_shows_nothing(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return !SDL_getenv("SDL_VIDEODRIVER") && (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0);
}

static SDL_Window *create_hidden_window(const char *title, kn_viewport viewport, Uint32 flags) {
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, viewport.width, viewport.height,
                            flags | SDL_WINDOW_HIDDEN);
}

kn_status kn_display_open(kn_display *display, const char *title, kn_viewport viewport, bool fullscreen) {
    *display = (kn_display){.scale = viewport.density};
    // SDL's defaults suit a game that owns the machine.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, fullscreen ? "0" : "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (kn_start_interruptible_video() != 0)
        return kn_fail(KN_ERROR_UNSUPPORTED, "cannot open a window: there is no display (%s)", SDL_GetError());
    if (driver_shows_nothing())
        return kn_fail(KN_ERROR_UNSUPPORTED, "cannot open a window: there is no display");
    SDL_StopTextInput(); // or an input method might swallow keys

    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    // Hidden until it has a renderer, for which SDL may replace the window.
    display->window = create_hidden_window(title, viewport, flags);
    if (display->window)
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!display->renderer)
        return fail_in_sdl("open a window");
    if (kn_direct_is_better(display->renderer)) {
        SDL_DestroyRenderer(display->renderer);
        SDL_DestroyWindow(display->window);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        display->renderer = NULL;
        display->window = create_hidden_window(title, viewport, flags);
        if (!display->window)
            return fail_in_sdl("open a window");
    }
    SDL_ShowWindow(display->window);
    return KN_OK;
}

static void drop_texture(kn_display *display) {
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->texture = NULL;
}

void kn_display_close(kn_display *display) {
    drop_texture(display);
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    kn_stop_interruptible_video();
}

kn_viewport kn_display_viewport(const kn_display *display) {
    int desktop_width = 0, width = 0, height = 0;
    SDL_GetWindowSize(display->window, &desktop_width, NULL);
    if (display->renderer)
        SDL_GetRendererOutputSize(display->renderer, &width, &height);
    else
        SDL_GetWindowSize(display->window, &width, &height);
    width = SDL_max(width, 1);
    return (kn_viewport){width, SDL_max(height, 1), display->scale * ((double)width / SDL_max(desktop_width, 1))};
}

int kn_display_refresh_rate(const kn_display *display) {
    SDL_DisplayMode mode;
    bool known = SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

bool kn_display_visible(const kn_display *display) {
    return !(SDL_GetWindowFlags(display->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

void kn_display_notice(kn_display *display, const SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET)
        drop_texture(display);
    else if (event->type == SDL_WINDOWEVENT)
        display->exposed = true;
}

static kn_status upload(kn_display *display, kn_pixels pixels, kn_irect rect) {
    const uint8_t *corner = (const uint8_t *)pixels.data + rect.y * pixels.stride + (ptrdiff_t)rect.x * 4;
    SDL_Rect area = {rect.x, rect.y, rect.width, rect.height};
    display->exposed = true;
    return SDL_UpdateTexture(display->texture, &area, corner, (int)pixels.stride) == 0 ? KN_OK
                                                                                       : fail_in_sdl("show a frame");
}

static kn_status upload_whole(kn_display *display, kn_pixels pixels) {
    drop_texture(display);
    display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                         pixels.width, pixels.height);
    if (!display->texture)
        return fail_in_sdl("show a frame");
    // Premultiplied pixels, copied as they are, show the picture over black.
    SDL_SetTextureBlendMode(display->texture, SDL_BLENDMODE_NONE);
    display->width = pixels.width;
    display->height = pixels.height;
    return upload(display, pixels, (kn_irect){0, 0, pixels.width, pixels.height});
}

static kn_status show_directly(kn_display *display, const kn_frame *frame) {
    bool whole = display->exposed || display->width != frame->pixels.width || display->height != frame->pixels.height;
    display->exposed = false;
    display->width = frame->pixels.width;
    display->height = frame->pixels.height;
    return kn_direct_show(display->window, frame, whole) ? KN_OK : fail_in_sdl("show a frame");
}

kn_status kn_display_show(kn_display *display, const kn_frame *frame) {
    if (!display->renderer)
        return show_directly(display, frame);
    kn_pixels pixels = frame->pixels;
    kn_status status = KN_OK;
    if (!display->texture || display->width != pixels.width || display->height != pixels.height)
        status = upload_whole(display, pixels);
    else
        for (int i = 0; i < frame->damage.count && status == KN_OK; i++)
            status = upload(display, pixels, frame->damage.rects[i]);
    if (status != KN_OK || !display->exposed)
        return status;

    if (SDL_RenderCopy(display->renderer, display->texture, NULL, NULL) != 0)
        return fail_in_sdl("show a frame");
    SDL_RenderPresent(display->renderer);
    display->exposed = false;
    return KN_OK;
}
