// Finding the folder that a file, or this program, lies in.
#ifndef KN_HOST_FOLDERS_H
#define KN_HOST_FOLDERS_H

#include <kineo/status.h>

#include <limits.h>

// The absolute path of the folder that holds a file, with links followed. Fails if there is no such file.
KN_API kn_status kn_folder_of(const char *file, char folder[PATH_MAX]);

// The same for the running program.
KN_API kn_status kn_program_folder(char folder[PATH_MAX]);

#endif
