// What the animator's tests share: a fresh animator for each, and a log of callbacks.
#ifndef KN_TESTS_MOTION_FIXTURE_H
#define KN_TESTS_MOTION_FIXTURE_H

#include "support/check.h"

#include <kineo/spring.h>
#include <kineo/timeline.h>
#include <kineo/tween.h>

#include <string.h>

static kn_animator *a;
static char heard[256];

// Replaces the animator, and empties the log.
static inline void start_afresh(void) {
    kn_animator_destroy(a);
    a = kn_animator_create(NULL);
    heard[0] = '\0';
}

// Like TEST, with a fresh animator.
#define ANIMATOR_TEST(name)                                                                                            \
    static void name##_body(void);                                                                                     \
    TEST(name) {                                                                                                       \
        start_afresh();                                                                                                \
        name##_body();                                                                                                 \
    }                                                                                                                  \
    static void name##_body(void)

static inline void hear(const char *text) {
    strncat(heard, text, sizeof heard - strlen(heard) - 1);
}

// Logs its `user`, which is a string.
static inline void say(__attribute__((unused)) kn_animator *animator, void *user) {
    hear(user);
}

static inline void advance(double seconds) {
    assert_int_equal(kn_animator_advance(a, seconds), KN_OK);
}

// Advances by whole frames.
static inline void play(double seconds, double hertz) {
    for (long frames = lround(seconds * hertz); frames > 0; frames--)
        advance(1 / hertz);
}

static inline bool exists(kn_anim anim) {
    return kn_anim_get(a, anim).exists;
}

// The call started nothing, and its error has this word in it.
#define assert_refused(call, word)                                                                                     \
    do {                                                                                                               \
        size_t count_before = kn_animator_count(a);                                                                    \
        assert_true((call).id == 0);                                                                                   \
        assert_non_null(strstr(kn_last_error(), word));                                                                \
        assert_int_equal(kn_animator_count(a), count_before);                                                          \
    } while (0)

#endif
