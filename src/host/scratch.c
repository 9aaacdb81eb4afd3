#include "host/scratch.h"

#include "base/fail.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

kn_status kn_scratch_open(kn_scratch *scratch, const char *usual_place, const char *const *names, int count) {
    *scratch = (kn_scratch){0};
    const char *place = getenv("TMPDIR");
    place = place && *place ? place : usual_place;
    errno = ENAMETOOLONG;
    if (snprintf(scratch->folder, PATH_MAX, "%s/kineo-XXXXXX", place) >= PATH_MAX || !mkdtemp(scratch->folder))
        return kn_fail(KN_ERROR_IO, "cannot make a folder in '%s': %s", place, strerror(errno));
    scratch->leftovers[0].path = scratch->folder;
    kn_leftover_track(&scratch->leftovers[0]);
    for (int i = 0; i < count; i++) {
        if (snprintf(scratch->files[i], PATH_MAX, "%s/%s", scratch->folder, names[i]) >= PATH_MAX)
            return kn_fail(KN_ERROR_LIMIT, "the path of '%s' is too long for temporary files", place);
        scratch->leftovers[1 + i].path = scratch->files[i];
        kn_leftover_track(&scratch->leftovers[1 + i]);
    }
    return KN_OK;
}

void kn_scratch_close(kn_scratch *scratch) {
    for (int i = KN_SCRATCH_FILES; i >= 0; i--) {
        kn_leftover_clear(&scratch->leftovers[i]);
        scratch->leftovers[i].path = NULL;
    }
}
