#define _GNU_SOURCE // for sched_getaffinity
#include "base/workers.h"

#include "base/memory.h"

static void run_alone(kn_job *job, void *context, size_t count) {
    for (size_t index = 0; index < count; index++)
        job(context, index, 0);
}

#if KN_THREADS

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

// How often the caller yields while the last jobs finish, before it sleeps. They usually take less than a wake-up.
#define FINISH_YIELDS 200

typedef struct member {
    kn_workers *team;
    pthread_t thread;
} member;

struct kn_workers {
    _Alignas(KN_CACHE_LINE) atomic_size_t next_job;
    _Alignas(KN_CACHE_LINE) pthread_mutex_t jobs_lock;
    pthread_mutex_t lock; // guards all below
    pthread_cond_t started, finished;
    kn_job *job; // NULL once the run admits no more helpers
    void *context;
    size_t job_count;
    unsigned run;
    atomic_int busy; // helpers inside the run
    bool stopping;
    const kn_allocator *allocator;
    int helper_count;
    member helpers[];
};

int kn_core_count(void) {
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#ifdef _WIN32
    long count = pthread_num_processors_np();
#else
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return count > 1 ? (int)count : 1;
}

void kn_yield(void) {
    sched_yield();
}

static void take_jobs(kn_workers *team, kn_job *job, int worker) {
    for (size_t index; (index = atomic_fetch_add_explicit(&team->next_job, 1, memory_order_relaxed)) < team->job_count;)
        job(team->context, index, worker);
}

static void *help(void *argument) {
    member *self = argument;
    kn_workers *team = self->team;
    unsigned last_run = 0;
    pthread_mutex_lock(&team->lock);
    while (!team->stopping) {
        if (!team->job || team->run == last_run) {
            pthread_cond_wait(&team->started, &team->lock);
            continue;
        }
        kn_job *job = team->job;
        last_run = team->run;
        team->busy++;
        pthread_mutex_unlock(&team->lock);
        take_jobs(team, job, (int)(self - team->helpers) + 1);
        pthread_mutex_lock(&team->lock);
        if (--team->busy == 0)
            pthread_cond_signal(&team->finished);
    }
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

static void start_helpers(kn_workers *team, int count) {
#ifndef _WIN32
    // Helpers inherit this mask, which leaves the program's signals to the program's own threads.
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
#endif
    for (; team->helper_count < count; team->helper_count++) {
        member *helper = &team->helpers[team->helper_count];
        helper->team = team;
        if (pthread_create(&helper->thread, NULL, help, helper) != 0)
            break;
    }
#ifndef _WIN32
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
#endif
}

kn_workers *kn_workers_create(const kn_allocator *allocator, int count) {
    kn_workers *team = kn_allocate_zeroed(allocator, 1, sizeof *team + (size_t)count * sizeof(member));
    if (!team)
        return NULL;
    team->allocator = allocator;
    pthread_mutex_init(&team->jobs_lock, NULL);
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->started, NULL);
    pthread_cond_init(&team->finished, NULL);
    start_helpers(team, count - 1);
    return team;
}

void kn_workers_destroy(kn_workers *workers) {
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->started);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->helper_count; i++)
        pthread_join(workers->helpers[i].thread, NULL);
    pthread_cond_destroy(&workers->finished);
    pthread_cond_destroy(&workers->started);
    pthread_mutex_destroy(&workers->lock);
    pthread_mutex_destroy(&workers->jobs_lock);
    kn_release(workers->allocator, workers);
}

void kn_workers_run(kn_workers *workers, kn_job *job, void *context, size_t count) {
    if (!workers || count < 2) {
        run_alone(job, context, count);
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->context = context;
    workers->job_count = count;
    workers->next_job = 0;
    workers->run++;
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_broadcast(&workers->started);

    take_jobs(workers, job, 0);

    // A helper that has yet to wake is not waited for.
    for (int i = 0; i < FINISH_YIELDS && workers->busy > 0; i++)
        sched_yield();
    pthread_mutex_lock(&workers->lock);
    workers->job = NULL;
    while (workers->busy > 0)
        pthread_cond_wait(&workers->finished, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

void kn_workers_lock(kn_workers *workers) {
    if (workers)
        pthread_mutex_lock(&workers->jobs_lock);
}

void kn_workers_unlock(kn_workers *workers) {
    if (workers)
        pthread_mutex_unlock(&workers->jobs_lock);
}

#else

int kn_core_count(void) {
    return 1;
}

void kn_yield(void) {
}

kn_workers *kn_workers_create(const kn_allocator *allocator, int count) {
    (void)allocator;
    (void)count;
    return NULL;
}

void kn_workers_destroy(kn_workers *workers) {
    (void)workers;
}

void kn_workers_run(kn_workers *workers, kn_job *job, void *context, size_t count) {
    (void)workers;
    run_alone(job, context, count);
}

void kn_workers_lock(kn_workers *workers) {
    (void)workers;
}

void kn_workers_unlock(kn_workers *workers) {
    (void)workers;
}

#endif
