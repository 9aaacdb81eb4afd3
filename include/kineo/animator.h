// The animator, which runs tweens, springs and timelines, and the controls that they share. It needs no canvas or app.
// One thread at a time may use an animator.
#ifndef KINEO_ANIMATOR_H
#define KINEO_ANIMATOR_H

#include <kineo/allocator.h>
#include <kineo/clock.h>

#include <stdbool.h>
#include <stdint.h>

KN_BEGIN_DECLS

#define KN_FOREVER (-1)           // as a count of repeats
#define KN_MAX_SPEED 1e6          // either way
#define KN_MAX_TIMELINE_DEPTH 64  // timelines within timelines
#define KN_MAX_CALLBACK_DEPTH 256 // callbacks that seek, and so run callbacks
#define KN_MAX_AUTO_REFRESH 256   // see kn_animator_refresh

typedef struct kn_animator kn_animator;

// Names an animation. It goes stale when the animation completes or is cancelled, before the callback that says so.
// A call that cannot start an animation returns an id of 0, with the cause in kn_last_error, and changes nothing.
typedef struct kn_anim {
    uint64_t id;
} kn_anim;

// Runs with the animator's time at the very moment of its cause. It may call anything but kn_animator_advance and
// kn_animator_destroy.
typedef void kn_anim_callback(kn_animator *a, void *user);

// Where an animation goes in its timeline. Its `delay` counts from there, and may be negative.
typedef enum kn_placement {
    KN_AT_END,         // after everything so far
    KN_AT_START,       // so that `delay` is its time. In a queue: ahead of every step that has not begun
    KN_WITH_PREVIOUS,  // at the start of the one that was added last
    KN_AFTER_PREVIOUS, // at that one's end
} kn_placement;

// The fields with which the description of every animation ends. One that plays backward starts at its end, and
// completes at its start.
#define KN_ANIM_FIELDS                                                                                                 \
    kn_anim_callback *on_start;    /* after its delay */                                                               \
    kn_anim_callback *on_update;   /* after each advance or seek while it runs, and at its end */                      \
    kn_anim_callback *on_repeat;   /* between two plays */                                                             \
    kn_anim_callback *on_complete; /* with the target at its end value */                                              \
    kn_anim_callback *on_cancel;   /* if it is cancelled or replaced before that */                                    \
    void *user;                    /* for the callbacks */                                                             \
    kn_anim in;                    /* a timeline or queue to play in; zeroed: on its own */                            \
    kn_placement at;               /* where in that */                                                                 \
    const char *label;             /* or at this label of the timeline */                                              \
    bool paused;                   /* wait for kn_anim_resume or kn_anim_seek; implies `keep` */                       \
    bool keep                      /* stay until it is cancelled, so that it can be played again */

// ---- The animator ----

// NULL, with the cause in kn_last_error, if memory ran out. A NULL allocator is the C library's.
KN_API kn_animator *kn_animator_create(const kn_allocator *allocator);

// Drops every animation, with no callbacks and no writing to targets. NULL is fine.
KN_API void kn_animator_destroy(kn_animator *a);

// Moves time on, runs the callbacks that fall due, in order, and writes the targets. How time is split into advances
// changes no value and no callback but on_update. It allocates nothing. Fails, changing nothing, unless `seconds` is
// from 0 to KN_MAX_SECONDS; also fails, after cancelling it, if an animation starts others without end at one moment.
KN_API kn_status kn_animator_advance(kn_animator *a, double seconds);

// The sum of the advances; within a callback, the moment of its cause.
KN_API double kn_animator_time(const kn_animator *a);

// For callbacks: brings every target up to the present moment. That happens before each callback anyway while at most
// KN_MAX_AUTO_REFRESH animations have hold of targets. With more, the others' targets may be as the last advance left
// them.
KN_API void kn_animator_refresh(kn_animator *a);

// Seconds for which nothing will move or be called: 0 while something moves, and infinite if nothing is to come.
KN_API double kn_animator_idle_time(const kn_animator *a);

// How many animations there are, counting timelines and all that is in them.
KN_API size_t kn_animator_count(const kn_animator *a);

// How fast a value is being moved, in its units a second; 0 if it is not.
KN_API float kn_animator_velocity(const kn_animator *a, const float *target);

// Cancels every animation that writes this value or is yet to, and every timeline that this leaves empty. The value
// stays where it is.
KN_API void kn_animator_cancel_target(kn_animator *a, const float *target);

// Call this before freeing an object. It cancels every animation whose target, goal or `user` lies in that memory, and
// every timeline that this leaves empty. Once it returns, nothing reads, writes or passes on those addresses.
KN_API void kn_animator_cancel_memory(kn_animator *a, const void *memory, size_t size);

// Cancels everything but what the on_cancel callbacks start.
KN_API void kn_animator_cancel_all(kn_animator *a);

// ---- One animation. Given a stale handle, a call does nothing and returns KN_ERROR_STATE. ----

typedef struct kn_anim_info {
    bool exists;  // if not, the rest is zero
    bool running; // it has started and not completed, whether it is paused or not
    bool paused;
    double speed;    // negative when it is reversed
    double time;     // seconds from its start, across all its plays
    double duration; // of all its plays; infinite if it has no end
    double progress; // time / duration
} kn_anim_info;

// Where an animation stands.
KN_API kn_anim_info kn_anim_get(kn_animator *a, kn_anim anim);

// Ends an animation, and all that is in it. Its target stays where it is.
KN_API kn_status kn_anim_cancel(kn_animator *a, kn_anim anim);

// The rest are for an animation that is in no timeline or queue, as those control what is in them.

// Holds it still, its delay too. Pausing twice is pausing once.
KN_API kn_status kn_anim_pause(kn_animator *a, kn_anim anim);

// Lets it go on.
KN_API kn_status kn_anim_resume(kn_animator *a, kn_anim anim);

// 2 is twice as fast, and a negative speed plays it backward.
KN_API kn_status kn_anim_set_speed(kn_animator *a, kn_anim anim, double speed);

// Turns it round where it is.
KN_API kn_status kn_anim_reverse(kn_animator *a, kn_anim anim);

// Jumps to a time within it, and writes the values that playing to that time would. Of the callbacks, only on_update
// runs. It stays paused or playing.
KN_API kn_status kn_anim_seek(kn_animator *a, kn_anim anim, double seconds);

// The same, but runs the callbacks on the way, whichever way that is.
KN_API kn_status kn_anim_seek_with_events(kn_animator *a, kn_anim anim, double seconds);

// Puts its targets back as they were, and plays it forward from its start, with no delay.
KN_API kn_status kn_anim_restart(kn_animator *a, kn_anim anim);

KN_END_DECLS

#endif
