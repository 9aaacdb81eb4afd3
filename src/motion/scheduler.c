#include <kineo/scheduler.h>

#include "base/heap.h"
#include "base/list.h"
#include "motion/ticks.h"

// What a task waits on.
typedef enum measure {
    FRAMES,
    SECONDS,
    MEASURE_COUNT,
} measure;

typedef struct task {
    kn_heap_item newcomer; // keyed by minus its priority
    kn_list_link link;
    kn_task_callback *callback;
    void *user;
    measure measure;
    double start, wait; // it is due at start + (beats + 1) * wait, which is not summed up and so does not drift
    int64_t beats;
    bool repeats;
} task;

// One of the clock's counts, less what went by while the scheduler was stopped, and never going back.
typedef struct meter {
    double seen, offset;
} meter;

struct kn_scheduler {
    kn_allocator allocator;
    const kn_clock *clock;
    meter meters[MEASURE_COUNT];
    kn_slots slots;
    kn_list_link tasks; // in the order in which they run
    kn_heap newcomers;  // which join them when the next frame begins
    kn_list_link *next; // to run in this frame; NULL between frames
    uint32_t next_order;
    bool is_stopped;
};

static task *task_of(const kn_list_link *link) {
    return KN_CONTAINER(task, link, link);
}

static double reading_of(const kn_scheduler *s, measure which) {
    return s->meters[which].seen + s->meters[which].offset;
}

static void read_clock(kn_scheduler *s) {
    const double counts[] = {[FRAMES] = (double)s->clock->frames, [SECONDS] = s->clock->time};
    bool was_reset = counts[FRAMES] < s->meters[FRAMES].seen || counts[SECONDS] < s->meters[SECONDS].seen;
    for (int i = 0; i < MEASURE_COUNT; i++) {
        meter *count = &s->meters[i];
        count->offset += s->is_stopped ? count->seen - counts[i] : was_reset ? count->seen : 0;
        count->seen = counts[i];
    }
}

kn_scheduler *kn_scheduler_create(const kn_clock *clock, const kn_allocator *allocator) {
    kn_allocator chosen = kn_allocator_or_default(allocator);
    kn_scheduler *s = clock ? kn_allocate(&chosen, 1, sizeof *s) : NULL;
    if (!s) {
        kn_fail(KN_ERROR_MEMORY, "%s", clock ? "out of memory for a scheduler" : "a scheduler needs a clock, not NULL");
        return NULL;
    }
    *s = (kn_scheduler){
        .allocator = chosen, .clock = clock, .slots = {.allocator = &s->allocator, .item_size = sizeof(task)}};
    kn_link_init(&s->tasks);
    return s;
}

void kn_scheduler_destroy(kn_scheduler *s) {
    if (!s)
        return;
    kn_allocator allocator = s->allocator;
    kn_slots_free(&s->slots);
    kn_release(&allocator, s);
}

void kn_scheduler_stop(kn_scheduler *s) {
    read_clock(s);
    s->is_stopped = true;
}

void kn_scheduler_start(kn_scheduler *s) {
    read_clock(s);
    s->is_stopped = false;
}

// ---- Adding and removing ----

static kn_task refuse(kn_status status, const char *cause) {
    kn_fail(status, "%s", cause);
    return (kn_task){0};
}

static kn_task add(kn_scheduler *s, measure which, double wait, bool repeats, kn_task_callback *callback,
                   kn_task_desc desc) {
    if (!s || !callback)
        return refuse(KN_ERROR_ARGUMENT, "a task needs a scheduler and a callback, not NULL");
    task *added = kn_slots_take(&s->slots);
    if (!added)
        return refuse(KN_ERROR_MEMORY, "out of memory for a task");
    read_clock(s);
    *added = (task){.newcomer = {added->newcomer.slot, .key = -(int64_t)desc.priority, .order = s->next_order++},
                    .callback = callback,
                    .user = desc.user,
                    .measure = which,
                    .start = reading_of(s, which),
                    .wait = wait,
                    .repeats = repeats};
    kn_link_init(&added->link);
    kn_heap_add(&s->slots, &s->newcomers, &added->newcomer);
    return (kn_task){kn_slot_handle(&added->newcomer.slot)};
}

kn_task kn_each_frame(kn_scheduler *s, kn_task_callback *callback, kn_task_desc desc) {
    return add(s, FRAMES, 0, true, callback, desc);
}

kn_task kn_next_frame(kn_scheduler *s, kn_task_callback *callback, kn_task_desc desc) {
    return kn_after_frames(s, 1, callback, desc);
}

kn_task kn_after_frames(kn_scheduler *s, int frames, kn_task_callback *callback, kn_task_desc desc) {
    return frames >= 0 ? add(s, FRAMES, frames, false, callback, desc)
                       : refuse(KN_ERROR_ARGUMENT, "a count of frames cannot be negative");
}

kn_task kn_timeout(kn_scheduler *s, double seconds, kn_task_callback *callback, kn_task_desc desc) {
    return kn_check_seconds(seconds, "a timeout") == KN_OK ? add(s, SECONDS, seconds, false, callback, desc)
                                                           : (kn_task){0};
}

kn_task kn_interval(kn_scheduler *s, double seconds, kn_task_callback *callback, kn_task_desc desc) {
    if (kn_check_seconds(seconds, "an interval") != KN_OK)
        return (kn_task){0};
    return seconds >= KN_TIME_EPSILON ? add(s, SECONDS, seconds, true, callback, desc)
                                      : refuse(KN_ERROR_ARGUMENT, "an interval must be at least a microsecond");
}

static void release(kn_scheduler *s, task *gone) {
    if (s->next == &gone->link)
        s->next = gone->link.next;
    kn_link_remove(&gone->link);
    kn_heap_remove(&s->slots, &s->newcomers, &gone->newcomer);
    kn_slots_release(&s->slots, &gone->newcomer.slot);
}

kn_status kn_task_remove(kn_scheduler *s, kn_task handle) {
    task *found = s ? kn_slots_find(&s->slots, handle.id) : NULL;
    if (!found)
        return kn_fail(KN_ERROR_STATE, "the handle is stale: its task has run or was removed");
    release(s, found);
    return KN_OK;
}

// ---- Running ----

// They come out of the heap in order, so one pass through the list places them all.
static void admit_newcomers(kn_scheduler *s) {
    kn_list_link *place = s->tasks.next;
    for (task *newcomer; (newcomer = kn_heap_top(&s->slots, &s->newcomers));) {
        kn_heap_remove(&s->slots, &s->newcomers, &newcomer->newcomer);
        while (place != &s->tasks && task_of(place)->newcomer.key <= newcomer->newcomer.key)
            place = place->next;
        kn_link_move_before(&newcomer->link, place);
    }
}

// How much is left to wait: 0 or less when it is due.
static double wait_left(const task *waiting, double reading) {
    return waiting->start + (double)(waiting->beats + 1) * waiting->wait - reading;
}

kn_status kn_scheduler_run(kn_scheduler *s) {
    if (s->next)
        return kn_fail(KN_ERROR_STATE, "a scheduler cannot be run from within its own callback");
    read_clock(s);
    if (s->is_stopped)
        return KN_OK;
    admit_newcomers(s);

    const double readings[] = {[FRAMES] = reading_of(s, FRAMES), [SECONDS] = reading_of(s, SECONDS) + KN_TIME_EPSILON};
    kn_tick tick = {.scheduler = s, .time = s->clock->time, .delta = s->clock->delta};
    for (s->next = s->tasks.next; s->next != &s->tasks;) {
        task *due = task_of(s->next);
        s->next = s->next->next;
        double lateness = -wait_left(due, readings[due->measure]);
        if (lateness < 0)
            continue;
        tick.task = (kn_task){kn_slot_handle(&due->newcomer.slot)};
        tick.count = 1 + (due->repeats && due->wait > 0 ? kn_ticks_round(floor(lateness / due->wait)) : 0);
        due->beats += tick.count;
        kn_task_callback *callback = due->callback;
        void *user = due->user;
        if (!due->repeats)
            release(s, due);
        callback(&tick, user);
    }
    s->next = NULL;
    return KN_OK;
}

double kn_scheduler_idle_time(const kn_scheduler *s) {
    double idle = INFINITY;
    for (uint32_t index = s->is_stopped ? 0 : s->slots.last_index; index > 0 && idle > 0; index--) {
        const task *waiting = kn_slots_at(&s->slots, index);
        if (kn_slot_in_use(&waiting->newcomer.slot))
            idle = waiting->measure == FRAMES ? 0 : kn_clamp(wait_left(waiting, reading_of(s, SECONDS)), 0, idle);
    }
    return idle;
}
