#include "math/svg_path.h"

#include "base/fail.h"
#include "base/scanner.h"

#include <kineo/elementary.h>

#include <float.h>

#define MOST_ARGUMENTS 7

typedef struct parser {
    kn_scanner scanner;
    kn_path *path;
    kn_point pen, start;
    kn_point control; // the last of the previous curve
    char previous;    // command, in lower case; 0 before the first
} parser;

// A letter for each argument of a command in lower case: x or y for a coordinate, n for another number, f for a flag.
static const char *arguments_of(char command) {
    switch (command) {
    case 'm':
    case 'l':
    case 't':
        return "xy";
    case 'h':
        return "x";
    case 'v':
        return "y";
    case 'c':
        return "xyxyxy";
    case 's':
    case 'q':
        return "xyxy";
    case 'a':
        return "nnnffxy";
    case 'z':
        return "";
    default:
        return NULL;
    }
}

static kn_status expected(const parser *p, const char *data, const char *what) {
    const char *at = p->scanner.at;
    if (!*at)
        return kn_fail(KN_ERROR_ARGUMENT, "SVG path data needs %s at its end, byte %td", what, at - data);
    return kn_fail(KN_ERROR_ARGUMENT, "SVG path data needs %s at byte %td, not '%.20s'", what, at - data, at);
}

// Reads arguments, with coordinates measured from `origin`. Returns NULL, or what the scanner stopped short of.
static const char *scan_arguments(kn_scanner *s, const char *kinds, kn_point origin, double *value) {
    for (; *kinds; kinds++, value++) {
        kn_scanner before = *s;
        if (*kinds == 'f') {
            *value = kn_scan_char(s, '1');
            if (*value == 0 && !kn_scan_char(s, '0'))
                return "a flag, 0 or 1,";
        } else if (!kn_scan_decimal(s, value)) {
            return "a number";
        } else if (fabs(*value) > FLT_MAX) { // as in browsers; and so no sum overflows
            *s = before;
            return "a smaller number";
        }
        *value += *kinds == 'x' ? origin.x : *kinds == 'y' ? origin.y : 0;
        kn_scan_char(s, ',');
    }
    return NULL;
}

// The first control point of a smooth curve: that of the one before, mirrored, if it was of either kind.
static kn_point mirrored_control(const parser *p, char kind, char smooth_kind) {
    bool continues = p->previous == kind || p->previous == smooth_kind;
    return continues ? kn_point_lerp(p->control, p->pen, 2) : p->pen;
}

// Returns where the segment ends.
static kn_point add_segment(parser *p, char command, const double *values) {
    kn_point first = {values[0], values[1]}, second = {values[2], values[3]};
    kn_point end = first;
    switch (command) {
    case 'm':
        p->start = end;
        kn_path_add_move(p->path, end);
        break;
    case 'z':
        end = p->start;
        kn_path_add_close(p->path);
        break;
    case 'h':
    case 'v':
        end = command == 'h' ? (kn_point){values[0], p->pen.y} : (kn_point){p->pen.x, values[0]};
        kn_path_add_line(p->path, end);
        break;
    case 'c':
        end = (kn_point){values[4], values[5]};
        kn_path_add_cubic(p->path, first, second, end);
        p->control = second;
        break;
    case 's':
        end = second;
        kn_path_add_cubic(p->path, mirrored_control(p, 'c', 's'), first, end);
        p->control = first;
        break;
    case 'q':
        end = second;
        p->control = first;
        kn_path_add_quadratic(p->path, p->control, end);
        break;
    case 't':
        p->control = mirrored_control(p, 'q', 't');
        kn_path_add_quadratic(p->path, p->control, end);
        break;
    case 'a':
        end = (kn_point){values[5], values[6]};
        kn_path_add_arc_between(p->path, &(kn_endpoint_arc){.to = end,
                                                            .radii = {fabs(first.x), fabs(first.y)},
                                                            .rotation = values[2] * (KN_PI / 180),
                                                            .is_large = values[3] != 0,
                                                            .is_clockwise = values[4] != 0});
        break;
    default:
        kn_path_add_line(p->path, end);
    }
    return end;
}

static bool starts_number(char c) {
    return kn_is_digit(c) || c == '.' || c == '-' || c == '+';
}

kn_status kn_svg_path_parse(const char *data, kn_path *path) {
    parser p = {.scanner = kn_plain_scanner(data), .path = path};
    while (!kn_scan_end(&p.scanner)) {
        char letter = *p.scanner.at, command = kn_lower_case(letter);
        const char *kinds = arguments_of(command);
        if (!p.previous && command != 'm')
            return expected(&p, data, "the command M");
        if (!kinds)
            return expected(&p, data, "a command");
        kn_scan_char(&p.scanner, letter);

        // More numbers repeat the command, but those after a move make lines.
        bool is_relative = letter == command;
        do {
            double values[MOST_ARGUMENTS] = {0};
            const char *missing = scan_arguments(&p.scanner, kinds, is_relative ? p.pen : (kn_point){0, 0}, values);
            if (missing)
                return expected(&p, data, missing);
            p.pen = add_segment(&p, command, values);
            p.previous = command;
            command = command == 'm' ? 'l' : command;
        } while (*kinds && starts_number(*p.scanner.at));
    }
    return KN_OK;
}
