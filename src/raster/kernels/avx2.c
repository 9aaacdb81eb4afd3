#define LANES 8
#include "raster/kernels/all.h"

const kn_kernels kn_kernels_avx2 = KERNELS;
