// Callbacks on frames: every frame, after some frames, after a time, or at an interval.
// For a callback at an exact moment between frames, use the animator's kn_call.
#ifndef KINEO_SCHEDULER_H
#define KINEO_SCHEDULER_H

#include <kineo/allocator.h>
#include <kineo/clock.h>

KN_BEGIN_DECLS

typedef struct kn_scheduler kn_scheduler;

// Names a callback that is scheduled. It goes stale when that is removed, or just before its last call.
// A call that cannot schedule one returns an id of 0, with the cause in kn_last_error.
typedef struct kn_task {
    uint64_t id;
} kn_task;

// All callbacks of a frame see the same time and delta, whatever one of them does to the clock.
typedef struct kn_tick {
    kn_scheduler *scheduler;
    kn_task task;
    double time, delta; // the clock's
    int64_t count;      // of intervals that have passed since the previous call; 1 for other tasks
} kn_tick;

// It may add and remove tasks, and stop and start the scheduler. What it adds runs from the next frame on.
typedef void kn_task_callback(const kn_tick *tick, void *user);

typedef struct kn_task_desc {
    void *user;
    int priority; // within a frame the highest runs first, and equal ones in the order added
} kn_task_desc;

// A running scheduler on a clock, which must outlive it. NULL on failure. A NULL allocator is the C library's.
KN_API kn_scheduler *kn_scheduler_create(const kn_clock *clock, const kn_allocator *allocator);

// Not from within a callback. NULL is fine.
KN_API void kn_scheduler_destroy(kn_scheduler *s);

// Runs the callbacks that are due. Call it once after each tick of the clock. It fails from within a callback.
KN_API kn_status kn_scheduler_run(kn_scheduler *s);

// While it is stopped, no task runs or comes nearer to being due. A frame that has begun still finishes.
KN_API void kn_scheduler_stop(kn_scheduler *s);
KN_API void kn_scheduler_start(kn_scheduler *s);

// Seconds of the clock's time until a task is due: 0 if one waits for a frame, and infinite if none will be.
KN_API double kn_scheduler_idle_time(const kn_scheduler *s);

// Every frame, even while the clock is paused.
KN_API kn_task kn_each_frame(kn_scheduler *s, kn_task_callback *callback, kn_task_desc desc);

// Once, in the next frame.
KN_API kn_task kn_next_frame(kn_scheduler *s, kn_task_callback *callback, kn_task_desc desc);

// Once, this many frames on: 1 is the next.
KN_API kn_task kn_after_frames(kn_scheduler *s, int frames, kn_task_callback *callback, kn_task_desc desc);

// Once, in the first frame that is this many seconds of the clock's time on.
KN_API kn_task kn_timeout(kn_scheduler *s, double seconds, kn_task_callback *callback, kn_task_desc desc);

// Again and again, on a beat that does not drift; at most once a frame. The interval must be a microsecond or more.
KN_API kn_task kn_interval(kn_scheduler *s, double seconds, kn_task_callback *callback, kn_task_desc desc);

// It will not run again, even in this frame. Given a stale handle, it does nothing and returns KN_ERROR_STATE.
KN_API kn_status kn_task_remove(kn_scheduler *s, kn_task task);

KN_END_DECLS

#endif
