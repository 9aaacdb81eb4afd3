// Sprite-sheet clips: which picture of a sheet to show when.
#ifndef KINEO_FLIPBOOK_H
#define KINEO_FLIPBOOK_H

#include <kineo/pixels.h>

#include <stdbool.h>

KN_BEGIN_DECLS

typedef enum kn_flipbook_mode {
    KN_FLIPBOOK_LOOP,      // 0 1 2 0 1 2
    KN_FLIPBOOK_ONCE,      // 0 1 2 2 2 2
    KN_FLIPBOOK_PING_PONG, // 0 1 2 1 0 1
} kn_flipbook_mode;

// A clip holds no time of its own, so any number of sprites may share one. Its times are seconds from its start, such
// as kn_machine_time gives.
typedef struct kn_flipbook {
    int first, count; // frames of the sheet
    double fps;       // with none, it stays on its first frame
    kn_flipbook_mode mode;
} kn_flipbook;

// The frame of the sheet that shows at a time.
KN_API int kn_flipbook_frame(kn_flipbook clip, double time);

// Whether a clip that plays once has shown its last frame for its full time.
KN_API bool kn_flipbook_is_over(kn_flipbook clip, double time);

// Frame events: calls a function for each frame that comes into view in the `dt` seconds up to `time`, in order, so
// that none is missed or doubled at any frame rate. The very first counts in the first update that takes any time.
KN_API void kn_flipbook_events(kn_flipbook clip, double time, double dt, void (*on_frame)(int frame, void *user),
                               void *user);

// Where a frame lies in a sheet of equal cells, which are numbered row by row.
KN_API kn_irect kn_sheet_cell(int frame, int columns, int cell_width, int cell_height);

KN_END_DECLS

#endif
