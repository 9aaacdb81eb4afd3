// Easing as text, by the rules of CSS Easing Functions Level 2.
#include <kineo/easing.h>

#include "base/fail.h"
#include "base/scanner.h"

#include <limits.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static bool scan_keyword(kn_scanner *s, kn_curve *curve) {
    static const struct {
        const char *keyword;
        kn_curve curve;
    } keywords[] = {
        {"ease", {.kind = KN_CURVE_BEZIER, .as.parameters = {0.25, 0.1, 0.25, 1}}},
        {"ease-in", {.kind = KN_CURVE_BEZIER, .as.parameters = {0.42, 0, 1, 1}}},
        {"ease-out", {.kind = KN_CURVE_BEZIER, .as.parameters = {0, 0, 0.58, 1}}},
        {"ease-in-out", {.kind = KN_CURVE_BEZIER, .as.parameters = {0.42, 0, 0.58, 1}}},
        {"step-start", {.kind = KN_CURVE_STEPS, .as.steps = {1, KN_JUMP_START}}},
        {"step-end", {.kind = KN_CURVE_STEPS, .as.steps = {1, KN_JUMP_END}}},
    };
    const kn_curve *found = NULL;
    for (int i = 0; i < COUNT(keywords) && !found; i++)
        found = kn_scan_keyword(s, keywords[i].keyword) ? &keywords[i].curve : NULL;
    for (int i = 0; i < KN_NAMED_CURVE_COUNT && !found; i++)
        found = kn_scan_keyword(s, kn_named_curves[i].name) ? &kn_named_curves[i] : NULL;
    if (found)
        *curve = *found;
    return found;
}

static bool scan_bezier(kn_scanner *s, kn_curve *curve) {
    *curve = (kn_curve){.kind = KN_CURVE_BEZIER};
    for (int i = 0; i < 4; i++)
        if ((i > 0 && !kn_scan_char(s, ',')) || !kn_scan_number(s, &curve->as.parameters[i]))
            return false;
    return kn_scan_close(s);
}

static bool scan_steps(kn_scanner *s, kn_curve *curve) {
    // In the order of kn_jump, and then the older names of its first two.
    static const char *const jumps[] = {"jump-end", "jump-start", "jump-none", "jump-both", "end", "start"};
    double count = 0;
    if (!kn_scan_number(s, &count) || count != floor(count))
        return false;
    int jump = kn_scan_char(s, ',') ? kn_scan_choice(s, jumps, COUNT(jumps)) : KN_JUMP_END;
    if (jump < 0)
        return false;
    *curve = kn_curve_steps((int)fmin(fmax(count, 0), INT_MAX), (kn_jump)(jump % (KN_JUMP_BOTH + 1)));
    return kn_scan_close(s);
}

// ---- linear() ----

// A number, with up to two percentages before or after it. Returns how many points it makes, or 0 if it is no stop.
// A point with no percentage has an x of NaN.
static int scan_stop(kn_scanner *s, kn_vec2 points[2]) {
    double x[2] = {NAN, NAN}, y = 0;
    bool has_y = kn_scan_number(s, &y);
    int count = kn_scan_percentage(s, &x[0]) && kn_scan_percentage(s, &x[1]) ? 2 : 1;
    if (!has_y && !kn_scan_number(s, &y))
        return 0;
    points[0] = kn_vec2_make(x[0], y);
    points[1] = kn_vec2_make(x[1], y);
    return count;
}

// The ends default to 0 and 1, no x is less than an earlier one, and those without one share out their gap.
static void place_points(kn_vec2 *points, int count) {
    points[0].x = isnan(points[0].x) ? 0 : points[0].x;
    points[count - 1].x = isnan(points[count - 1].x) ? 1 : points[count - 1].x;
    for (int placed = 0, i = 1; i < count; i++) {
        if (isnan(points[i].x))
            continue;
        points[i].x = fmaxf(points[i].x, points[placed].x);
        double gap = (double)points[i].x - points[placed].x;
        for (int between = placed + 1; between < i; between++)
            points[between].x = (float)(points[placed].x + gap * (between - placed) / (i - placed));
        placed = i;
    }
}

// Counts all the points, but stores them only if all fit.
static bool scan_points(kn_scanner *s, kn_curve *curve, kn_vec2 *points, int capacity) {
    int count = 0, stops = 0;
    do {
        kn_vec2 made[2];
        int made_count = scan_stop(s, made);
        if (made_count == 0 || count > INT_MAX - made_count)
            return false;
        if (points && count + made_count <= capacity)
            memcpy(points + count, made, (size_t)made_count * sizeof *made);
        count += made_count;
        stops++;
    } while (kn_scan_char(s, ','));
    if (points && count <= capacity)
        place_points(points, count);
    *curve = kn_curve_points(points, count);
    return stops >= 2 && kn_scan_close(s);
}

kn_status kn_curve_parse(const char *text, kn_curve *curve, kn_vec2 *points, int capacity) {
    if (!text || !curve)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_curve_parse needs text and a curve, not NULL");
    kn_scanner s = kn_css_scanner(text);
    kn_curve read = {0};
    bool is_easing = kn_scan_function(&s, "cubic-bezier") ? scan_bezier(&s, &read)
                     : kn_scan_function(&s, "steps")      ? scan_steps(&s, &read)
                     : kn_scan_function(&s, "linear")     ? scan_points(&s, &read, points, capacity)
                                                          : scan_keyword(&s, &read);
    if (!is_easing || !kn_scan_end(&s))
        return kn_fail(KN_ERROR_ARGUMENT, "'%.200s' is no easing: it goes wrong at byte %d", text, (int)(s.at - text));
    if (read.kind == KN_CURVE_POINTS && (!points || read.as.points.count > capacity))
        return kn_fail(KN_ERROR_LIMIT, "this linear() needs room for %d points", read.as.points.count);
    kn_status status = kn_ease_check(&read);
    if (status == KN_OK)
        *curve = read;
    return status;
}
