// Every kernel, for the file of a SIMD level to include once it has defined LANES.
#ifndef KN_KERNELS_ALL_H
#define KN_KERNELS_ALL_H

#include "raster/kernels/blur.h"
#include "raster/kernels/rows.h"
#include "raster/kernels/tile.h"

#define KERNELS                                                                                                        \
    { paint_tile, blur_lines, fill_stamp, read_row, premultiply_row, halve_rows }

#endif
