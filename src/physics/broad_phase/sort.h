// Sorting by a float, in time that does not depend on the values, and with no allocation.
#ifndef KN_PHYSICS_BROAD_PHASE_SORT_H
#define KN_PHYSICS_BROAD_PHASE_SORT_H

#include <kineo/broad_phase.h>

#include <stddef.h>

// Up to this many, insertion beats setting up the counts, and needs no spare room.
#define KN_FEW_TO_SORT 48

// Puts matches in order of distance, which may be anything but NaN; equal ones keep their order. `spare` has room for
// as many. Returns whichever of the two arrays ends up with them.
kn_match *kn_sort_matches(kn_match *matches, kn_match *spare, size_t count);

#endif
