#include "environment.h"

#include <stdlib.h>
#include <string.h>

const char *kn_environment_or(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && value[strspn(value, " ")] ? value : otherwise;
}
