#include <kineo/machine.h>

#include "base/memory.h"
#include "motion/ticks.h"

#include <string.h>

// Room that is taken at the start, so that hooks seldom cause an allocation.
#define USUAL_REQUESTS 8

// An event to send, or with none a state to go to.
typedef struct request {
    const char *event;
    int state;
    double fade;
} request;

struct kn_machine {
    kn_allocator allocator;
    kn_state *states;
    kn_transition *transitions;
    int state_count, transition_count;
    void *user;

    int state, previous;
    double fade;
    kn_stopwatch clock;
    kn_ticks now, entered, previous_entered;

    KN_ARRAY(request) requests;
    bool is_busy; // a hook or predicate may be running
};

// ---- Transitions ----

static void change_state(kn_machine *m, int state, double fade) {
    if (m->state != KN_NO_STATE && m->states[m->state].exit)
        m->states[m->state].exit(m, m->user);
    m->previous = m->state;
    m->previous_entered = m->entered;
    m->state = state;
    m->entered = m->now;
    m->fade = fade;
    if (m->states[state].enter)
        m->states[state].enter(m, m->user);
}

static bool leaves_present_state(const kn_machine *m, const kn_transition *transition) {
    return transition->from == KN_ANY_STATE ? transition->to != m->state : transition->from == m->state;
}

static bool waits_for(const kn_transition *transition, const char *event) {
    return event && transition->event ? strcmp(event, transition->event) == 0 : event == transition->event;
}

// The first whose conditions are met, of those that wait for this event, or for NULL none.
static bool take_transition(kn_machine *m, const char *event) {
    for (const kn_transition *t = m->transitions; t < m->transitions + m->transition_count; t++) {
        if (leaves_present_state(m, t) && waits_for(t, event) && m->now - m->entered >= kn_to_ticks(t->after) &&
            (!t->when || t->when(m, m->user))) {
            change_state(m, t->to, t->fade);
            return true;
        }
    }
    return false;
}

static kn_status serve_requests(kn_machine *m) {
    for (size_t i = 0; i < m->requests.count; i++) {
        request next = m->requests.items[i];
        if (next.event)
            take_transition(m, next.event);
        else
            change_state(m, next.state, next.fade);
    }
    bool is_runaway = m->requests.count >= KN_MAX_REQUESTS;
    m->requests.count = 0;
    return is_runaway ? kn_fail(KN_ERROR_LIMIT, "the machine's hooks keep asking for transitions") : KN_OK;
}

// Takes transitions for as long as any is ready, but stops after as many as there are states: it is then in a cycle.
static kn_status settle(kn_machine *m) {
    kn_status status = serve_requests(m);
    for (int i = 0; i < m->state_count && status == KN_OK && take_transition(m, NULL); i++)
        status = serve_requests(m);
    return status;
}

static kn_status submit(kn_machine *m, request wanted) {
    if (m->requests.count >= KN_MAX_REQUESTS)
        return kn_fail(KN_ERROR_LIMIT, "the machine's hooks keep asking for transitions");
    if (!KN_RESERVE(&m->allocator, &m->requests, 1))
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a transition");
    m->requests.items[m->requests.count++] = wanted;
    if (m->is_busy)
        return KN_OK;
    m->is_busy = true;
    kn_status status = serve_requests(m);
    m->is_busy = false;
    return status;
}

kn_status kn_machine_send(kn_machine *m, const char *event) {
    for (int i = 0; event && i < m->transition_count; i++)
        if (waits_for(&m->transitions[i], event))
            return submit(m, (request){.event = m->transitions[i].event}); // the table's string, which lasts
    return kn_fail(KN_ERROR_ARGUMENT, "no transition has the event '%.200s'", event ? event : "");
}

static kn_status check_state(int state, int state_count) {
    if (state >= 0 && state < state_count)
        return KN_OK;
    return kn_fail(KN_ERROR_ARGUMENT, "there is no state %d in a machine of %d", state, state_count);
}

kn_status kn_machine_go(kn_machine *m, int state, double fade) {
    if (check_state(state, m->state_count) != KN_OK || kn_check_seconds(fade, "a fade") != KN_OK)
        return KN_ERROR_ARGUMENT;
    return submit(m, (request){.state = state, .fade = fade});
}

// ---- Time ----

// The next moment at which a timed transition could be taken, if that is within this update; else the update's end.
static kn_ticks next_stop(const kn_machine *m) {
    kn_ticks soonest = KN_NEVER;
    for (const kn_transition *t = m->transitions; t < m->transitions + m->transition_count; t++) {
        kn_ticks due = m->entered + kn_to_ticks(t->after);
        if (leaves_present_state(m, t) && due > m->now && due < soonest)
            soonest = due;
    }
    return soonest <= m->clock.ticks + KN_TICK_EPSILON ? soonest : kn_ticks_clamp(m->clock.ticks, m->now, KN_NEVER);
}

kn_status kn_machine_update(kn_machine *m, double dt) {
    if (m->is_busy)
        return kn_fail(KN_ERROR_STATE, "a machine cannot be updated from within its own hook");
    if (kn_check_seconds(dt, "an update") != KN_OK)
        return KN_ERROR_ARGUMENT;
    m->is_busy = true;
    kn_stopwatch_add(&m->clock, dt);
    kn_status status = settle(m);
    for (bool is_first = true; status == KN_OK && (is_first || m->now < m->clock.ticks); is_first = false) {
        kn_ticks start = m->now;
        m->now = next_stop(m);
        if (m->states[m->state].update)
            m->states[m->state].update(m, m->user, kn_to_seconds(m->now - start));
        status = settle(m);
    }
    m->is_busy = false;
    return status;
}

// ---- Making and asking ----

static kn_status check_tables(const kn_machine_desc *desc) {
    if (!desc->states || desc->transition_count < 0 || (desc->transition_count > 0 && !desc->transitions))
        return kn_fail(KN_ERROR_ARGUMENT,
                       "a machine needs a table of states, and as many transitions as it is told of");
    for (int i = 0; i < desc->transition_count; i++) {
        const kn_transition *t = &desc->transitions[i];
        if ((t->from != KN_ANY_STATE && check_state(t->from, desc->state_count) != KN_OK) ||
            check_state(t->to, desc->state_count) != KN_OK || kn_check_seconds(t->after, "`after`") != KN_OK ||
            kn_check_seconds(t->fade, "a fade") != KN_OK)
            return kn_fail(KN_ERROR_ARGUMENT, "transition %d: %s", i, kn_last_error());
    }
    return check_state(desc->initial, desc->state_count);
}

static void *copy_of(const kn_allocator *allocator, const void *items, int count, size_t item_size) {
    void *copy = kn_allocate(allocator, (size_t)count, item_size);
    return copy && count ? memcpy(copy, items, (size_t)count * item_size) : copy;
}

kn_machine *kn_machine_create(kn_machine_desc desc) {
    if (check_tables(&desc) != KN_OK)
        return NULL;
    kn_allocator allocator = kn_allocator_or_default(desc.allocator);
    kn_machine *m = kn_allocate(&allocator, 1, sizeof *m);
    if (m)
        *m = (kn_machine){
            .allocator = allocator,
            .states = copy_of(&allocator, desc.states, desc.state_count, sizeof *desc.states),
            .transitions = copy_of(&allocator, desc.transitions, desc.transition_count, sizeof *desc.transitions),
            .state_count = desc.state_count,
            .transition_count = desc.transition_count,
            .user = desc.user,
            .state = KN_NO_STATE,
        };
    if (!m || !m->states || !m->transitions || !KN_RESERVE(&allocator, &m->requests, USUAL_REQUESTS))
        kn_fail(KN_ERROR_MEMORY, "out of memory for a state machine");
    else if (kn_machine_go(m, desc.initial, 0) == KN_OK)
        return m;
    kn_machine_destroy(m);
    return NULL;
}

void kn_machine_destroy(kn_machine *m) {
    if (!m)
        return;
    kn_allocator allocator = m->allocator;
    kn_release(&allocator, m->requests.items);
    kn_release(&allocator, m->transitions);
    kn_release(&allocator, m->states);
    kn_release(&allocator, m);
}

int kn_machine_state(const kn_machine *m) {
    return m->state;
}

int kn_machine_previous(const kn_machine *m) {
    return m->previous;
}

double kn_machine_time(const kn_machine *m) {
    return kn_to_seconds(m->now - m->entered);
}

double kn_machine_previous_time(const kn_machine *m) {
    return kn_to_seconds(m->now - m->previous_entered);
}

double kn_machine_weight(const kn_machine *m) {
    return m->fade > 0 ? kn_min(kn_machine_time(m) / m->fade, 1) : 1;
}

const char *kn_machine_name(const kn_machine *m, int state) {
    return state >= 0 && state < m->state_count ? m->states[state].name : NULL;
}

void *kn_machine_data(const kn_machine *m, int state) {
    return state >= 0 && state < m->state_count ? m->states[state].data : NULL;
}
