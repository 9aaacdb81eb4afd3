// A canvas: making one, painting what was drawn on it, and getting at its pixels. The drawing calls are in draw.h.
// One thread at a time may use a canvas; separate canvases share nothing.
#ifndef KINEO_CANVAS_H
#define KINEO_CANVAS_H

#include <kineo/allocator.h>
#include <kineo/pixels.h>
#include <kineo/status.h>

#include <stdbool.h>

KN_BEGIN_DECLS

#define KN_MAX_CANVAS_SIZE 32767 // pixels along either side
#define KN_MAX_THREADS 64

typedef struct kn_canvas kn_canvas;
typedef struct kn_fonts kn_fonts;

typedef struct kn_canvas_desc {
    int width, height; // in pixels
    void *pixels;      // your buffer, which the first flush overwrites whole; NULL: the canvas has its own
    ptrdiff_t stride;  // bytes from a row of `pixels` to the one below; 0: no gap between rows
    kn_format format;
    kn_fonts *fonts;   // for text; they must last while the canvas draws or measures any
    double density;    // pixels per unit of drawing, beneath every transform; 0: one
    int threads;       // how many paint, the caller's included; 0: one per core, up to 16
    bool full_repaint; // no change tracking: each flush paints every pixel
    const kn_allocator *allocator;
} kn_canvas_desc;

// What a flush wrote.
typedef struct kn_damage {
    kn_status status;      // the first failure since the previous flush; kn_last_error has its cause
    int count;             // 0 if the buffer is as it was
    const kn_irect *rects; // in pixels, disjoint; valid until the next flush
} kn_damage;

// A transparent canvas, or NULL with the cause in kn_last_error.
KN_API kn_canvas *kn_canvas_create(kn_canvas_desc desc);

// Frees the canvas and drops what it has not painted. NULL is fine.
KN_API void kn_canvas_destroy(kn_canvas *c);

// Paints all that was drawn since the previous flush, wherever that changes the picture. Ends any open layers.
KN_API kn_damage kn_canvas_flush(kn_canvas *c);

// Ends a frame that nobody will see. Its painting is left to the next flush, which gives the same pixels but skips
// whatever has been covered by then. Returns what a flush would have as its status.
KN_API kn_status kn_canvas_defer(kn_canvas *c);

// Page flipping: paints into `pixels`, of the same size, stride and format, from now on. `age` says how many flushes
// ago it was painted: 1 for the latest, 2 when two pages take turns, 0 if its contents are unknown.
// Keep the previous page readable until the next flush, which copies from it whatever the frame does not paint over.
KN_API kn_status kn_canvas_set_buffer(kn_canvas *c, void *pixels, int age);

// The buffer that the canvas paints into. It holds the picture after a flush. Do not write to it.
KN_API kn_pixels kn_canvas_pixels(const kn_canvas *c);

// Copies width * height pixels as RGBA with straight alpha, including all that was drawn so far. The rectangle is in
// pixels, whatever the transform; what lies outside the canvas reads as transparent. Fails while a layer is open.
KN_API kn_status kn_get_image_data(kn_canvas *c, int x, int y, int width, int height, uint8_t *rgba);

KN_END_DECLS

#endif
