// The commands of a batch. In its array of doubles each is its code, its numbers, and then its tail if it has one.
#ifndef KN_NODE_COMMANDS_H
#define KN_NODE_COMMANDS_H

#include "handle.h"

typedef enum kn_tail {
    KN_TAIL_NONE,
    KN_TAIL_LIST, // a count, and that many doubles
    KN_TAIL_TEXT, // likewise, but they hold UTF-8 and end in a zero byte
} kn_tail;

// A command as it is carried out.
typedef struct kn_step {
    kn_handle *target;  // what the batch last selected
    kn_handle *operand; // what its first number names, if it takes a handle
    const double *list;
    size_t list_size;
    const char *text;
    napi_env env;
    napi_value answer; // for a question, which ends the batch
} kn_step;

typedef struct kn_js_command {
    const char *name;
    void (*on_canvas)(kn_canvas *c, const double *n, kn_step *step); // NULL where the target cannot be of that kind
    void (*on_path)(kn_path *path, const double *n, kn_step *step);
    int number_count;
    kn_tail tail;
    bool has_operand;
} kn_js_command;

// Each ends with a command that has no name.
extern const kn_js_command kn_path_commands[], kn_drawing_commands[], kn_style_commands[];

// Defines a function that carries a command out on the canvas `c`, or on `path`, with the numbers `n`.
#define KN_UNUSED __attribute__((unused))
#define ON_CANVAS(name) static void name(kn_canvas *c, KN_UNUSED const double *n, KN_UNUSED kn_step *step)
#define ON_PATH(name) static void name(kn_path *path, KN_UNUSED const double *n, KN_UNUSED kn_step *step)

// Whether a number is the index of one of `count` things.
static inline bool kn_is_index(double number, size_t count) {
    return number >= 0 && number < (double)count;
}

#endif
