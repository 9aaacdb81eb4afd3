#include "raster/dash.h"

// A pattern is stretched until its lengths average this many pixels, and a subpath shows no more than this many of
// them. Finer dashes would only blend into the same tone.
#define LEAST_MEAN_LENGTH 0.05
#define MOST_LENGTHS 1e6

// A dash costs as much again for each so many pixels of half width, so a wide pen gets fewer, down to the second
// figure.
#define COSTLY_HALF_WIDTH 8
#define MOST_WIDE_LENGTHS 2000

typedef struct walk {
    const kn_dasher *dasher;
    double scale, period;
    size_t index; // of the pattern's current length; even ones are dashes
    double left;  // of that length
    size_t first; // of the open dash's stations. Any before it are a closed subpath's first dash, kept for its last.
    bool keeps_next;
    bool failed;
} walk;

// The part of a link that lies within the view, as distances along it.
typedef struct stretch {
    double start, end;
} stretch;

static bool is_dash(const walk *w) {
    return w->index % 2 == 0;
}

static bool is_open(const walk *w) {
    return w->dasher->dashes->count > w->first;
}

static void next_length(walk *w) {
    w->index = w->index + 1 < w->dasher->pen->dash_count ? w->index + 1 : 0;
    w->left = w->dasher->pen->dashes[w->index] * w->scale;
}

static void skip(walk *w, double distance) {
    for (distance = fmod(distance, w->period); distance > 0 && distance >= w->left; next_length(w))
        distance -= w->left;
    w->left -= distance > 0 ? distance : 0;
}

static void add(walk *w, kn_station station) {
    kn_stations *dashes = w->dasher->dashes;
    if (!is_open(w))
        station.link = KN_LINK_START;
    if (KN_RESERVE(w->dasher->allocator, dashes, 1))
        dashes->items[dashes->count++] = station;
    else
        w->failed = true;
}

static void end_dash(walk *w) {
    kn_stations *dashes = w->dasher->dashes;
    if (w->keeps_next)
        w->first = dashes->count;
    else if (dashes->count > w->first + 1)
        w->dasher->take(w->dasher->context, dashes->items + w->first, dashes->count - w->first);
    dashes->count = w->first;
    w->keeps_next = false;
}

static kn_station station_at(const kn_station *to, double distance) {
    const kn_station *from = to - 1;
    kn_station between = *to;
    if (distance >= to->length)
        return between;
    between.position = kn_point_lerp(from->position, to->position, distance / to->length);
    kn_point direction = kn_point_lerp(from->direction, to->direction, distance / to->length);
    if (to->link != KN_LINK_LINE && kn_point_normalize(&direction))
        between.direction = direction;
    return between;
}

// Narrows a share of a link to where one of its coordinates lies from low to high.
static stretch narrowed(stretch share, double from, double to, double low, double high) {
    if (from == to)
        return from >= low && from <= high ? share : (stretch){0, 0};
    double a = (low - from) / (to - from), b = (high - from) / (to - from);
    return (stretch){kn_max(kn_min(a, b), share.start), kn_min(kn_max(a, b), share.end)};
}

static stretch visible_stretch(kn_bounds view, const kn_station *to) {
    kn_point a = to[-1].position, b = to->position;
    if (kn_bounds_hold(view, a) && kn_bounds_hold(view, b))
        return (stretch){0, to->length};
    stretch share =
        narrowed(narrowed((stretch){0, 1}, a.x, b.x, view.min.x, view.max.x), a.y, b.y, view.min.y, view.max.y);
    return share.start < share.end ? (stretch){share.start * to->length, share.end * to->length} : (stretch){0, 0};
}

static void follow_link(walk *w, const kn_station *to) {
    stretch visible = visible_stretch(w->dasher->view, to);
    if (visible.start > 0) {
        end_dash(w);
        skip(w, visible.start);
    }
    // Counting from the stretch's start keeps short lengths from being lost against a long link.
    double length = visible.end - visible.start, done = 0;
    while (length > 0 && !w->failed) {
        if (is_dash(w) && !is_open(w))
            add(w, station_at(to, visible.start + done));
        // A dash that ends with the link ends here, and one that would start there waits for the next link's direction.
        bool ends_here = is_dash(w) ? done + w->left <= length : done + w->left < length;
        if (is_dash(w))
            add(w, station_at(to, ends_here ? visible.start + done + w->left : visible.end));
        if (!ends_here) {
            w->left -= length - done;
            break;
        }
        end_dash(w);
        done += w->left;
        next_length(w);
    }
    if (visible.end < to->length) {
        end_dash(w);
        skip(w, to->length - visible.end);
    }
}

static walk begin_walk(const kn_dasher *dasher, const kn_station *stations, size_t count) {
    const kn_pen *pen = dasher->pen;
    double period = 0, shown = 0;
    for (size_t i = 0; i < pen->dash_count; i++)
        period += pen->dashes[i];
    for (size_t i = 1; i < count; i++) {
        stretch visible = visible_stretch(dasher->view, &stations[i]);
        shown += visible.end - visible.start;
    }
    double most_lengths = kn_max(MOST_LENGTHS / (1 + pen->half_width / COSTLY_HALF_WIDTH), MOST_WIDE_LENGTHS);
    double least_period = (double)pen->dash_count * kn_max(LEAST_MEAN_LENGTH, shown / most_lengths);
    double scale = kn_max(pen->dash_scale, least_period / period);
    walk w = {.dasher = dasher, .scale = scale, .period = period * scale, .left = pen->dashes[0] * scale};
    double offset = fmod(pen->dash_offset, period);
    skip(&w, (offset < 0 ? offset + period : offset) * scale);
    return w;
}

bool kn_dash(const kn_dasher *dasher, const kn_station *stations, size_t count) {
    kn_stations *dashes = dasher->dashes;
    dashes->count = 0;
    walk w = begin_walk(dasher, stations, count);
    if (!isfinite(w.period))
        return true;
    w.keeps_next = stations[0].link != KN_LINK_START && is_dash(&w);
    for (size_t i = 1; i < count; i++) {
        if (stations[i].length > 0)
            follow_link(&w, &stations[i]);
        else if (is_open(&w))
            add(&w, stations[i]);
    }
    if (w.failed)
        return false;

    if (w.keeps_next && is_open(&w)) { // one dash runs all the way round
        dashes->items[0].link = KN_LINK_CORNER;
        w.keeps_next = false;
    }
    for (size_t i = 0; i < w.first; i++) { // the last dash runs on into the first
        kn_station station = dashes->items[i];
        station.link = i == 0 ? KN_LINK_CORNER : station.link;
        add(&w, station);
    }
    if (!w.failed)
        end_dash(&w);
    return !w.failed;
}
