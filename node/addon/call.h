// A call from JavaScript: taking its arguments in order, and answering it.
#ifndef KN_NODE_CALL_H
#define KN_NODE_CALL_H

#include <kineo/status.h>

#include <node_api.h>
#include <stdbool.h>

#define KN_MOST_ARGUMENTS 10

typedef struct kn_call {
    napi_env env;
    napi_value arguments[KN_MOST_ARGUMENTS]; // undefined where missing
    int taken;
    bool failed; // an argument was wrong, and a TypeError is on its way
} kn_call;

typedef struct kn_bytes {
    uint8_t *data;
    size_t size;
} kn_bytes;

// None of these runs any JavaScript, so what one returns stays valid. After a wrong argument they return zeros.
napi_value kn_take_value(kn_call *call);
int kn_take_int(kn_call *call);
bool kn_take_bool(kn_call *call);
kn_bytes kn_take_bytes(kn_call *call); // of a Uint8Array or Uint8ClampedArray; none if it is detached
char *kn_take_text(kn_call *call);     // UTF-8, for the caller to free

// Fails the call, unless it has failed already, as its latest argument is not what it must be.
void kn_refuse(kn_call *call, const char *expected);

// The exception that stands for a status.
napi_value kn_exception(napi_env env, kn_status status, const char *message);

// These throw it, and return NULL. The second takes the message from kn_last_error, and does nothing for KN_OK.
napi_value kn_throw(napi_env env, kn_status status, const char *message);
napi_value kn_throw_if_failed(napi_env env, kn_status status);

// A Float64Array with a copy of the numbers.
napi_value kn_make_numbers(napi_env env, const double *numbers, size_t count);

#endif
