// Threads that share out a run of jobs, and sleep in between.
#ifndef KN_BASE_WORKERS_H
#define KN_BASE_WORKERS_H

#include <kineo/allocator.h>

// NULL stands for the calling thread alone, and every function here takes it.
typedef struct kn_workers kn_workers;

// Does job number `index`. No two jobs run at once with the same `worker`, which is 0 on the calling thread.
typedef void kn_job(void *context, size_t index, int worker);

// How many cores this process may use.
int kn_core_count(void);

// Lets another thread run.
void kn_yield(void);

// A team of up to `count`, the caller included. It makes do with the threads that the system grants.
kn_workers *kn_workers_create(const kn_allocator *allocator, int count);

void kn_workers_destroy(kn_workers *workers);

// Runs jobs 0 to count - 1, and returns when all are done.
void kn_workers_run(kn_workers *workers, kn_job *job, void *context, size_t count);

// One lock for whatever jobs share.
void kn_workers_lock(kn_workers *workers);
void kn_workers_unlock(kn_workers *workers);

#endif
