// The table, printed a row at a time as the results come.
#ifndef KN_BENCH_REPORT_H
#define KN_BENCH_REPORT_H

#include "race.h"

void report_heading(const options *settings);

void report_row(const result *row);

// The geometric means of the ratios, and a key to the columns.
void report_summary(const result *rows, int count);

#endif
