// Recording the cause of a failure for kn_last_error.
#ifndef KN_BASE_FAIL_H
#define KN_BASE_FAIL_H

#include <kineo/status.h>

// Room for a sentence that quotes a long file name.
#define KN_MESSAGE_SIZE 1024

// Sets this thread's last error, printf style, and returns `status`. The arguments may include kn_last_error().
// Exported for Kineo's other libraries.
KN_API __attribute__((format(printf, 2, 3))) kn_status kn_fail(kn_status status, const char *format, ...);

#endif
