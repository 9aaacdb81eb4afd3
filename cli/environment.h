// What the user's environment says of where things are.
#ifndef KN_CLI_ENVIRONMENT_H
#define KN_CLI_ENVIRONMENT_H

#include <kineo/status.h>

#include <limits.h>

// A variable's value, unless it is unset or blank.
const char *kn_environment_or(const char *name, const char *otherwise);

// Makes a new, private folder in $TMPDIR.
kn_status kn_make_temporary_folder(char folder[PATH_MAX]);

#endif
