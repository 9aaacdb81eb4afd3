// What the user's environment says of where things are.
#ifndef KN_CLI_ENVIRONMENT_H
#define KN_CLI_ENVIRONMENT_H

// A variable's value, unless it is unset or blank.
const char *kn_environment_or(const char *name, const char *otherwise);

#endif
