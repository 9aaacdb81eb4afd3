// Timing the contenders on one scene.
#ifndef KN_BENCH_RACE_H
#define KN_BENCH_RACE_H

#include "options.h"

// A figure is NaN where nothing was run to give it.
typedef struct result {
    const recipe *recipe;
    double milliseconds[CONTENDER_COUNT]; // the median frame
    double megabytes;                     // the most that Kineo held beside its pixels
    double difference;                    // the largest share by which a picture departs from the first
    bool pictures_agree;
} result;

result race(const recipe *chosen, const options *settings);

#endif
