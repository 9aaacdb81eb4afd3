// How calls report failure: a code for the program and a message for the person.
#ifndef KINEO_STATUS_H
#define KINEO_STATUS_H

#include <kineo/api.h>

KN_BEGIN_DECLS

#define KN_STATUS_TABLE(X)                                                                                             \
    X(KN_OK, "no error")                                                                                               \
    X(KN_ERROR_ARGUMENT, "invalid argument")                                                                           \
    X(KN_ERROR_STATE, "not possible in this state")                                                                    \
    X(KN_ERROR_MEMORY, "out of memory")                                                                                \
    X(KN_ERROR_LIMIT, "beyond a limit")                                                                                \
    X(KN_ERROR_IO, "input or output failed")                                                                           \
    X(KN_ERROR_UNSUPPORTED, "not available here")

#define KN_STATUS_ENUMERATOR(name, text) name,
typedef enum kn_status {
    KN_STATUS_TABLE(KN_STATUS_ENUMERATOR)
} kn_status;
#undef KN_STATUS_ENUMERATOR

// A few words for the kind of failure. The text is static.
KN_API const char *kn_status_text(kn_status status);

// The cause of this thread's latest failure, or "" if it had none. Valid until the thread's next failure.
KN_API const char *kn_last_error(void);

KN_END_DECLS

#endif
