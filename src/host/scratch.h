// A folder for temporary files, which goes with them even if the process is interrupted.
#ifndef KN_HOST_SCRATCH_H
#define KN_HOST_SCRATCH_H

#include "host/leftovers.h"

#include <kineo/status.h>

#include <limits.h>

#define KN_SCRATCH_FILES 4

// It must not move while it is open.
typedef struct kn_scratch {
    char folder[PATH_MAX];
    char files[KN_SCRATCH_FILES][PATH_MAX]; // paths in the folder, for the owner to create
    kn_leftover leftovers[1 + KN_SCRATCH_FILES];
} kn_scratch;

// Makes the folder in $TMPDIR, or else in `usual_place`, and the paths of up to KN_SCRATCH_FILES files with these
// names. Close it afterwards even if this fails.
KN_API kn_status kn_scratch_open(kn_scratch *scratch, const char *usual_place, const char *const *names, int count);

// Removes the files and the folder. A zeroed or closed one is fine.
KN_API void kn_scratch_close(kn_scratch *scratch);

#endif
