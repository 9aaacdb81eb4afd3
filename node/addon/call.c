#include "call.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

napi_value kn_take_value(kn_call *call) {
    return call->arguments[call->taken++];
}

void kn_refuse(kn_call *call, const char *expected) {
    char message[128];
    (void)snprintf(message, sizeof message, "argument %d must be %s", call->taken, expected);
    if (!call->failed)
        napi_throw_type_error(call->env, NULL, message);
    call->failed = true;
}

int kn_take_int(kn_call *call) {
    int32_t number = 0;
    if (napi_get_value_int32(call->env, kn_take_value(call), &number) != napi_ok)
        kn_refuse(call, "a number");
    return number;
}

bool kn_take_bool(kn_call *call) {
    bool truth = false;
    if (napi_get_value_bool(call->env, kn_take_value(call), &truth) != napi_ok)
        kn_refuse(call, "a boolean");
    return truth;
}

kn_bytes kn_take_bytes(kn_call *call) {
    napi_typedarray_type type = napi_int8_array;
    void *data = NULL;
    size_t size = 0;
    napi_get_typedarray_info(call->env, kn_take_value(call), &type, &size, &data, NULL, NULL);
    if (type == napi_uint8_array || type == napi_uint8_clamped_array)
        return (kn_bytes){data, data ? size : 0};
    kn_refuse(call, "an array of bytes");
    return (kn_bytes){0};
}

char *kn_take_text(kn_call *call) {
    napi_value value = kn_take_value(call);
    size_t size = 0;
    char *text = napi_get_value_string_utf8(call->env, value, NULL, 0, &size) == napi_ok ? malloc(size + 1) : NULL;
    if (text)
        napi_get_value_string_utf8(call->env, value, text, size + 1, NULL);
    else
        kn_refuse(call, "a string that fits in memory");
    return text;
}

napi_value kn_exception(napi_env env, kn_status status, const char *message) {
    napi_value text = NULL, exception = NULL;
    napi_create_string_utf8(env, message, NAPI_AUTO_LENGTH, &text);
    if (status == KN_ERROR_ARGUMENT || status == KN_ERROR_LIMIT || status == KN_ERROR_MEMORY)
        napi_create_range_error(env, NULL, text, &exception);
    else
        napi_create_error(env, NULL, text, &exception);
    return exception;
}

napi_value kn_throw(napi_env env, kn_status status, const char *message) {
    napi_throw(env, kn_exception(env, status, message));
    return NULL;
}

napi_value kn_throw_if_failed(napi_env env, kn_status status) {
    return status == KN_OK ? NULL : kn_throw(env, status, kn_last_error());
}

napi_value kn_make_numbers(napi_env env, const double *numbers, size_t count) {
    napi_value buffer = NULL, array = NULL;
    void *copy = NULL;
    if (napi_create_arraybuffer(env, count * sizeof *numbers, &copy, &buffer) != napi_ok)
        return NULL;
    if (count)
        memcpy(copy, numbers, count * sizeof *numbers);
    napi_create_typedarray(env, napi_float64_array, count, buffer, 0, &array);
    return array;
}
