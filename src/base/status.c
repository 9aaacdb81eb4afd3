#include "base/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#if KN_THREADS
static _Thread_local char last_error[KN_MESSAGE_SIZE];
#else
static char last_error[KN_MESSAGE_SIZE];
#endif

const char *kn_status_text(kn_status status) {
#define TEXT(name, text) [name] = (text),
    static const char *const texts[] = {KN_STATUS_TABLE(TEXT)};
#undef TEXT
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

const char *kn_last_error(void) {
    return last_error;
}

kn_status kn_fail(kn_status status, const char *format, ...) {
    char message[KN_MESSAGE_SIZE]; // apart from last_error, which may be one of the arguments
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(last_error, message, strlen(message) + 1);
    return status;
}
