#include "meter.h"

#include <kineo/image.h>

#include <stdatomic.h>
#include <stdlib.h>

// The largest picture and a little more. A path that doubles over and over fails here, not at the kernel's hands.
#define LARGEST_BLOCK ((size_t)KN_MAX_IMAGE_PIXELS * 4 + (1 << 20))

typedef struct meter {
    kn_allocator allocator;
    atomic_size_t bytes; // with the meter's own while its thread lives, so it is also a count of references
    size_t reported;
} meter;

typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static void subtract(meter *counted, size_t size) {
    if (atomic_fetch_sub(&counted->bytes, size) == size)
        free(counted);
}

static void *allocate(void *user, size_t size) {
    header *block = size <= LARGEST_BLOCK ? malloc(sizeof *block + size) : NULL;
    if (!block)
        return NULL;
    block->size = sizeof *block + size;
    atomic_fetch_add(&((meter *)user)->bytes, block->size);
    return block + 1;
}

static void release(void *user, void *memory) {
    header *block = (header *)memory - 1;
    subtract(user, block->size);
    free(block);
}

static void close_meter(napi_env env, void *counted, void *hint) {
    (void)env;
    (void)hint;
    subtract(counted, sizeof(meter));
}

bool kn_meter_open(napi_env env) {
    meter *counted = malloc(sizeof *counted);
    if (!counted)
        return false;
    *counted = (meter){{allocate, release, counted}, sizeof *counted, 0};
    if (napi_set_instance_data(env, counted, close_meter, NULL) == napi_ok)
        return true;
    free(counted);
    return false;
}

static meter *meter_of(napi_env env) {
    void *counted = NULL;
    napi_get_instance_data(env, &counted);
    return counted;
}

const kn_allocator *kn_meter_allocator(napi_env env) {
    return &meter_of(env)->allocator;
}

void kn_meter_report(napi_env env) {
    meter *counted = meter_of(env);
    size_t bytes = counted->bytes;
    int64_t change = (int64_t)bytes - (int64_t)counted->reported, total = 0;
    counted->reported = bytes;
    if (change != 0)
        napi_adjust_external_memory(env, change, &total);
}
