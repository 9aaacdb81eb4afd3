#include "canvas/line_styles.h"

#include <string.h>

void kn_set_line_width(kn_canvas *c, double width) {
    if (width > 0 && isfinite(width))
        c->state.line_width = width;
}

double kn_get_line_width(const kn_canvas *c) {
    return c->state.line_width;
}

void kn_set_line_cap(kn_canvas *c, kn_line_cap cap) {
    if ((unsigned)cap <= KN_CAP_SQUARE)
        c->state.line_cap = (uint8_t)cap;
}

kn_line_cap kn_get_line_cap(const kn_canvas *c) {
    return (kn_line_cap)c->state.line_cap;
}

void kn_set_line_join(kn_canvas *c, kn_line_join join) {
    if ((unsigned)join <= KN_JOIN_BEVEL)
        c->state.line_join = (uint8_t)join;
}

kn_line_join kn_get_line_join(const kn_canvas *c) {
    return (kn_line_join)c->state.line_join;
}

void kn_set_miter_limit(kn_canvas *c, double limit) {
    if (limit > 0 && isfinite(limit))
        c->state.miter_limit = limit;
}

double kn_get_miter_limit(const kn_canvas *c) {
    return c->state.miter_limit;
}

void kn_set_line_dash(kn_canvas *c, const double *lengths, int count) {
    if (count < 0 || count > KN_MAX_DASHES || (count > 0 && !lengths)) {
        kn_canvas_report(c, kn_fail(KN_ERROR_ARGUMENT, "kn_set_line_dash: it takes from 0 to %d lengths, not %d%s",
                                    KN_MAX_DASHES, count, lengths ? "" : " at NULL"));
        return;
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
        if (!(lengths[i] >= 0) || isinf(lengths[i]))
            return;
        sum += lengths[i];
    }
    // The lengths may be the ones in force, whose memory could move.
    const kn_dash_record *old = kn_record(c, KN_TOPIC_DASHES);
    bool are_own = old && (uintptr_t)lengths - (uintptr_t)old->lengths < old->count * sizeof(double);
    ptrdiff_t own_offset = are_own ? (const uint8_t *)lengths - c->records[KN_TOPIC_DASHES].items : 0;

    size_t given = (size_t)count, total = given % 2 ? 2 * given : given;
    kn_dash_record *record = kn_record_replace(c, KN_TOPIC_DASHES, sizeof *record + total * sizeof(double));
    if (!record)
        return;
    if (given)
        memmove(record->lengths, are_own ? (const void *)(c->records[KN_TOPIC_DASHES].items + own_offset) : lengths,
                given * sizeof(double));
    memcpy(record->lengths + given, record->lengths, (total - given) * sizeof(double));
    record->count = total;
    record->has_length = sum > 0;
}

const double *kn_get_line_dash(const kn_canvas *c, int *count) {
    const kn_dash_record *dashes = kn_record(c, KN_TOPIC_DASHES);
    *count = dashes ? (int)dashes->count : 0;
    return *count ? dashes->lengths : NULL;
}

void kn_set_line_dash_offset(kn_canvas *c, double offset) {
    if (isfinite(offset))
        c->state.dash_offset = offset;
}

double kn_get_line_dash_offset(const kn_canvas *c) {
    return c->state.dash_offset;
}
