// Carries out a batch of calls that JavaScript has written into an array.
#include "addon.h"

#include "commands.h"

#include <pthread.h>

// As in src/batch.ts.
#define MOST_HANDLES 256
#define SELECT 0 // the code that makes the handle named by its one number the target of what follows

#define MOST_COMMANDS 128

// By their codes.
static const kn_js_command *commands[MOST_COMMANDS] = {&(const kn_js_command){"select", .has_operand = true}};
static size_t command_count = 1;

static void number_commands(void) {
    const kn_js_command *const tables[] = {kn_path_commands, kn_drawing_commands, kn_style_commands};
    for (size_t i = 0; i < sizeof tables / sizeof(void *); i++) {
        for (const kn_js_command *command = tables[i]; command->name && command_count < MOST_COMMANDS; command++)
            commands[command_count++] = command;
    }
}

static void know_commands(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, number_commands);
}

napi_value kn_js_commands(kn_call *call) {
    know_commands();
    napi_value names = NULL, name = NULL;
    napi_create_array(call->env, &names);
    for (uint32_t code = 0; code < command_count; code++) {
        napi_create_string_utf8(call->env, commands[code]->name, NAPI_AUTO_LENGTH, &name);
        napi_set_element(call->env, names, code, name);
    }
    return names;
}

typedef struct batch {
    kn_handle *handles[MOST_HANDLES];
    uint32_t handle_count;
    const double *at, *end;
} batch;

static void take_handles(kn_call *call, batch *b) {
    napi_value array = kn_take_value(call), value = NULL;
    bool ok = napi_get_array_length(call->env, array, &b->handle_count) == napi_ok && b->handle_count <= MOST_HANDLES;
    for (uint32_t i = 0; ok && i < b->handle_count; i++)
        ok = napi_get_element(call->env, array, i, &value) == napi_ok && (b->handles[i] = kn_unwrap(call->env, value));
    if (!ok)
        kn_refuse(call, "a short array of handles");
}

static void take_numbers(kn_call *call, batch *b) {
    napi_typedarray_type type = napi_int8_array;
    napi_value buffer = NULL;
    size_t capacity = 0;
    void *data = NULL;
    bool is_unshared = false; // or another thread could change it between a check and a use
    if (napi_get_typedarray_info(call->env, kn_take_value(call), &type, &capacity, &data, &buffer, NULL) == napi_ok)
        napi_is_arraybuffer(call->env, buffer, &is_unshared);
    size_t size = (unsigned)kn_take_int(call);
    if (type != napi_float64_array || !is_unshared || !data || size > capacity) {
        kn_refuse(call, "a length within a Float64Array");
        return;
    }
    b->at = data;
    b->end = b->at + size;
}

static bool read_tail(batch *b, kn_tail tail, kn_step *step) {
    if (b->at == b->end || !kn_is_index(*b->at, (size_t)(b->end - b->at)))
        return false;
    step->list_size = (size_t)*b->at++;
    step->list = b->at;
    step->text = (const char *)b->at;
    b->at += step->list_size;
    return tail == KN_TAIL_LIST || (step->list_size > 0 && ((const char *)b->at)[-1] == '\0');
}

// False if the next command is malformed.
static inline bool run_command(batch *b, kn_step *step) {
    if (!kn_is_index(*b->at, command_count))
        return false;
    int code = (int)*b->at++;
    const kn_js_command *command = commands[code];
    if (b->end - b->at < command->has_operand + command->number_count)
        return false;
    if (command->has_operand) {
        if (!kn_is_index(*b->at, b->handle_count))
            return false;
        step->operand = b->handles[(int)*b->at++];
    }
    const double *numbers = b->at;
    b->at += command->number_count;
    if (command->tail != KN_TAIL_NONE && !read_tail(b, command->tail, step))
        return false;

    if (step->target->canvas && command->on_canvas) {
        command->on_canvas(step->target->canvas, numbers, step);
    } else if (step->target->path && command->on_path) {
        command->on_path(step->target->path, numbers, step);
    } else if (code == SELECT) {
        step->target = step->operand;
        step->target->needs_flush = true;
    } else {
        return false;
    }
    return true;
}

napi_value kn_js_run(kn_call *call) {
    know_commands();
    batch b;
    take_handles(call, &b); // first, as reading an array can run JavaScript, which could detach the numbers
    take_numbers(call, &b);
    if (call->failed)
        return NULL;
    kn_step step = {.target = &(kn_handle){0}, .env = call->env};
    while (b.at < b.end && !step.answer) {
        if (!run_command(&b, &step))
            return kn_throw(call->env, KN_ERROR_ARGUMENT, "a batch of drawing calls is malformed");
    }
    return step.answer;
}
