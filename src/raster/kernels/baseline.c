#define LANES 4
#include "raster/kernels/all.h"

const kn_kernels kn_kernels_baseline = KERNELS;
