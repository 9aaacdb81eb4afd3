#include "host/window/direct.h"

#define GL_RENDERER 0x1f01

// Rectangles go to the server this many at a time.
#define BATCH 64

static bool is_emulated_gl(void) {
    const char *(*get_string)(unsigned) = (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

bool kn_direct_is_better(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || SDL_GetHint(SDL_HINT_RENDER_DRIVER) ||
        SDL_GetRendererInfo(renderer, &info) != 0)
        return false;
    return (info.flags & SDL_RENDERER_SOFTWARE) || (SDL_GL_GetCurrentContext() && is_emulated_gl());
}

// Premultiplied pixels, copied as they are, show the picture over black.
static bool copy_rect(SDL_Surface *surface, kn_pixels pixels, SDL_Rect rect) {
    const uint8_t *from = (const uint8_t *)pixels.data + rect.y * pixels.stride + (ptrdiff_t)rect.x * 4;
    uint8_t *to = (uint8_t *)surface->pixels + (ptrdiff_t)rect.y * surface->pitch +
                  (ptrdiff_t)rect.x * surface->format->BytesPerPixel;
    return SDL_ConvertPixels(rect.w, rect.h, SDL_PIXELFORMAT_RGBA32, from, (int)pixels.stride, surface->format->format,
                             to, surface->pitch) == 0;
}

bool kn_direct_show(SDL_Window *window, const kn_frame *frame, bool whole) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface)
        return false;
    kn_irect all = {0, 0, frame->pixels.width, frame->pixels.height};
    const kn_irect *rects = whole ? &all : frame->damage.rects;
    int count = whole ? 1 : frame->damage.count, batched = 0;
    SDL_Rect batch[BATCH];
    for (int i = 0; i < count; i++) {
        SDL_Rect rect = {rects[i].x, rects[i].y, rects[i].width, rects[i].height};
        // The window may have shrunk since the frame began.
        if (SDL_IntersectRect(&rect, &surface->clip_rect, &batch[batched]) &&
            !copy_rect(surface, frame->pixels, batch[batched++]))
            return false;
        if (batched == BATCH || (batched && i + 1 == count)) {
            if (SDL_UpdateWindowSurfaceRects(window, batch, batched) != 0)
                return false;
            batched = 0;
        }
    }
    return true;
}
