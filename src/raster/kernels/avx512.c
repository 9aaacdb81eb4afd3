#define LANES 16
#include "raster/kernels/all.h"

const kn_kernels kn_kernels_avx512 = KERNELS;
