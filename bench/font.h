// The one font file from which every renderer draws its labels.
#ifndef KN_BENCH_FONT_H
#define KN_BENCH_FONT_H

// The path of DejaVu Sans, or of the system's nearest font. The text is static.
const char *font_file(void);

#endif
