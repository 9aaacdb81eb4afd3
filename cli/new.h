// `kineo new`: a starter project.
#ifndef KN_CLI_NEW_H
#define KN_CLI_NEW_H

#include <kineo/status.h>

// Copies the starter into a folder, which it makes if need be, and prints what to do next. It replaces no file.
kn_status kn_new_project(const char *folder);

#endif
