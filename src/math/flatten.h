// Turns a path's curves into short straight pieces, one subpath at a time.
#ifndef KN_MATH_FLATTEN_H
#define KN_MATH_FLATTEN_H

#include "math/path.h"

// How a pen gets from one station to the next.
typedef enum kn_link {
    KN_LINK_START,  // the first station of an open subpath
    KN_LINK_LINE,   // straight on
    KN_LINK_CURVE,  // along a short piece of a curve, turning a little
    KN_LINK_CORNER, // turning on the spot, between two segments
    KN_LINK_CUSP,   // turning on the spot, within a curve
} kn_link;

// A place on a path, with the way that the path runs there.
typedef struct kn_station {
    kn_point position, direction; // the direction has length 1
    double length;                // of the link, if the flattener measures; 0 for a corner
    kn_link link;                 // from the station before; in a closed subpath the last comes before the first
} kn_station;

typedef KN_ARRAY(kn_point) kn_polygon;
typedef KN_ARRAY(kn_station) kn_stations;

typedef struct kn_flattener {
    const kn_allocator *allocator;
    kn_path_view rest;          // what is still to flatten
    const kn_affine *transform; // applied first, unless NULL
    kn_bounds view;             // curves outside it may be cut short by any line that stays outside
    double tolerance;           // how far a chord may lie from its curve
    double least_turn_cos;      // stations only: the cosine of the most that a KN_LINK_CURVE may turn

    bool measures; // stations only

    // One of these takes the result. Stations leave out segments of no length.
    kn_polygon *polygon;
    kn_stations *stations;

    bool failed; // memory ran out
} kn_flattener;

// Replaces the result with the next subpath. False when none is left, or on failure.
bool kn_flatten_next(kn_flattener *flattener);

#endif
