// A state machine, described by two tables. States are named by their index, so give them an enum.
#ifndef KINEO_MACHINE_H
#define KINEO_MACHINE_H

#include <kineo/allocator.h>
#include <kineo/clock.h>

KN_BEGIN_DECLS

#define KN_ANY_STATE (-1)      // as the `from` of a transition: every state but its `to`
#define KN_NO_STATE (-1)       // as the previous state, before the first transition
#define KN_MAX_REQUESTS 100000 // that hooks may make within one call

typedef struct kn_machine kn_machine;

// Every field is optional. The hooks get the machine's `user`. They may ask for transitions, which then run in order
// as soon as the hook's own transition or update is over.
typedef struct kn_state {
    const char *name;
    void (*enter)(kn_machine *m, void *user);
    void (*update)(kn_machine *m, void *user, double dt); // dt is the part of the update that was spent in this state
    void (*exit)(kn_machine *m, void *user);
    void *data; // for kn_machine_data
} kn_state;

// It is taken when all the conditions that it has are met. Of several, the earliest in the table is.
typedef struct kn_transition {
    int from, to;
    const char *event;                       // this is sent
    bool (*when)(kn_machine *m, void *user); // this is true
    double after;                            // this many seconds have passed in the state
    double fade;                             // seconds over which kn_machine_weight then rises to 1
} kn_transition;

// The tables are copied. The strings in them must outlive the machine.
typedef struct kn_machine_desc {
    const kn_state *states;
    int state_count;
    const kn_transition *transitions;
    int transition_count;
    int initial;
    void *user;
    const kn_allocator *allocator;
} kn_machine_desc;

// Enters the initial state. NULL, with the cause in kn_last_error, if a table is wrong or memory ran out.
KN_API kn_machine *kn_machine_create(kn_machine_desc desc);

// Calls no hook, and is not for a hook to call. NULL is fine.
KN_API void kn_machine_destroy(kn_machine *m);

// Moves time on. Predicates are tried before and after; a timed transition happens at its exact moment, and the rest of
// the time goes to the next state. It fails from within a hook.
KN_API kn_status kn_machine_update(kn_machine *m, double dt);

// Takes the first transition from the present state that waits for this event, if there is one.
// Fails if no transition at all names it.
KN_API kn_status kn_machine_send(kn_machine *m, const char *event);

// Goes to a state, even the present one, whatever the transitions say. Fails, changing nothing, if there is none such.
KN_API kn_status kn_machine_go(kn_machine *m, int state, double fade);

// The present state, and the one before it. In an exit hook they have not changed yet.
KN_API int kn_machine_state(const kn_machine *m);
KN_API int kn_machine_previous(const kn_machine *m);

// Seconds in the present state; in its update hook, at the end of `dt`.
KN_API double kn_machine_time(const kn_machine *m);

// The same for the previous state, as if it had gone on.
KN_API double kn_machine_previous_time(const kn_machine *m);

// How much of the present state to show, from 0 to 1 across the fade. The rest is the previous state's.
KN_API double kn_machine_weight(const kn_machine *m);

// A state's name and data; NULL if there is no such state.
KN_API const char *kn_machine_name(const kn_machine *m, int state);
KN_API void *kn_machine_data(const kn_machine *m, int state);

KN_END_DECLS

#endif
