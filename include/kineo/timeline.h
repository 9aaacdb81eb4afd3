// Animations made of others: timelines, keyframes and queues. To put an animation in one, set `in` in its description.
#ifndef KINEO_TIMELINE_H
#define KINEO_TIMELINE_H

#include <kineo/animator.h>
#include <kineo/color.h>
#include <kineo/easing.h>

KN_BEGIN_DECLS

typedef struct kn_timeline_desc {
    double delay;
    int repeat;   // extra plays, or KN_FOREVER. Each starts from the values that the first did
    bool yoyo;    // every other play runs backward
    double speed; // of all that is in it; 0: one
    KN_ANIM_FIELDS;
} kn_timeline_desc;

// An empty timeline, which starts with the next advance: fill it before then, or make it paused. It lasts until its
// last child ends. Fill a nested one before you place anything after it, since what is placed stays where it is.
KN_API kn_anim kn_timeline(kn_animator *a, kn_timeline_desc desc);

// Names the timeline's present end. The name is copied, and hides an earlier label of that name.
KN_API kn_status kn_timeline_label(kn_animator *a, kn_anim timeline, const char *name);

// The same for any time.
KN_API kn_status kn_timeline_label_at(kn_animator *a, kn_anim timeline, const char *name, double seconds);

// The time of a label, as for a seek. NaN, with the cause in kn_last_error, if there is none.
KN_API double kn_timeline_label_time(kn_animator *a, kn_anim timeline, const char *name);

// ---- Keyframes ----

// The value at a time in seconds, and the ease by which it gets there from the keyframe before.
typedef struct kn_keyframe {
    double time;
    float value;
    kn_ease ease;
} kn_keyframe;

typedef struct kn_keyframe_vec2 {
    double time;
    kn_vec2 value;
    kn_ease ease;
} kn_keyframe_vec2;

typedef struct kn_keyframe_color {
    double time;
    kn_color value;
    kn_ease ease;
} kn_keyframe_color;

// Takes a target through keyframes, in order of time, starting from its own value unless the first is at time 0.
// They are copied into a timeline of tweens, which replaces and is replaced as a single tween is.
KN_API kn_anim kn_keyframes(kn_animator *a, float *target, const kn_keyframe *frames, int count, kn_timeline_desc desc);
KN_API kn_anim kn_keyframes_vec2(kn_animator *a, kn_vec2 *target, const kn_keyframe_vec2 *frames, int count,
                                 kn_timeline_desc desc);
KN_API kn_anim kn_keyframes_color(kn_animator *a, kn_color *target, const kn_keyframe_color *frames, int count,
                                  kn_timeline_desc desc);

// ---- Queues ----

typedef struct kn_queue_desc {
    kn_anim_callback *on_empty; // each time that the last step has completed, and its callback has added none
    void *user;
} kn_queue_desc;

// A timeline that plays its steps one after another, drops each that completes, and waits for more. It lasts until it
// is cancelled. Pause it, resume it and set its speed as any animation's; it cannot go back.
KN_API kn_anim kn_queue(kn_animator *a, kn_queue_desc desc);

// How many steps it has, the running one included; 0, with the cause in kn_last_error, if it is no queue.
KN_API size_t kn_queue_length(kn_animator *a, kn_anim queue);

// Cancels all its steps.
KN_API kn_status kn_queue_clear(kn_animator *a, kn_anim queue);

KN_END_DECLS

#endif
