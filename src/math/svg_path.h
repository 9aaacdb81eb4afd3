// SVG path data.
#ifndef KN_MATH_SVG_PATH_H
#define KN_MATH_SVG_PATH_H

#include "math/path.h"

#include <kineo/status.h>

// Appends the segments of `data`, up to any fault in it. Memory that runs out shows in `path->failed` alone.
kn_status kn_svg_path_parse(const char *data, kn_path *path);

#endif
