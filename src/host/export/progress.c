#include "host/export/progress.h"

#include "app/profile.h"

#include <math.h>
#include <unistd.h>

#define INTERVAL 0.1      // seconds between lines
#define SETTLING_TIME 0.3 // seconds before the pace means anything

// The cursor goes back to the start, so that whatever a sketch prints replaces the line.
#define END_OF_LINE "\033[K\r"

kn_progress kn_progress_make(int first_frame, int end_frame) {
    return (kn_progress){first_frame, end_frame, .is_shown = isatty(STDERR_FILENO)};
}

void kn_progress_show(kn_progress *progress, int number) {
    if (!progress->is_shown)
        return;
    double now = kn_seconds_now();
    if (number <= progress->first_frame)
        progress->first_time = now;
    if (now < progress->due)
        return;
    progress->due = now + INTERVAL;

    int done = number - progress->first_frame, count = progress->end_frame - progress->first_frame;
    if (done < 0) {
        (void)fprintf(stderr, "running up to frame %d: at %d" END_OF_LINE, progress->first_frame, number);
        return;
    }
    char pace[64] = "";
    double elapsed = now - progress->first_time;
    if (done > 0 && elapsed >= SETTLING_TIME) {
        long left = lround(ceil(elapsed / done * (count - done)));
        (void)snprintf(pace, sizeof pace, ", %.0f fps, %ld:%02ld left", done / elapsed, left / 60, left % 60);
    }
    (void)fprintf(stderr, "frame %d of %d (%d%%)%s" END_OF_LINE, done + 1, count, (int)(100.0 * done / count), pace);
}

void kn_progress_show_finishing(const kn_progress *progress) {
    if (progress->is_shown)
        (void)fputs("finishing the file" END_OF_LINE, stderr);
}

void kn_progress_erase(const kn_progress *progress) {
    if (progress->is_shown)
        (void)fputs(END_OF_LINE, stderr);
}
