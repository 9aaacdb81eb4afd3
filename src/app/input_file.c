#include "app/input_file.h"

#include "base/decimal.h"
#include "base/fail.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

#define SIGNATURE "kineo-input"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define SPACE " \t\v\f"
#define MOST_WORDS 8      // more than any line has
#define LATEST_TIME 1e9   // seconds; below this a double holds microseconds
#define MOST_WHOLE 0x1p53 // that a double holds exactly
#define KEY_USAGES 256

// What follows an event's name, in this order. The last two may be left out.
enum {
    KEY = 1,
    TOUCH = 2,
    POSITION = 4,
    SCROLL = 8,
    BUTTON = 16,
    REPEAT = 32,
};

typedef struct event_row {
    const char *name;
    kn_event_type type;
    int fields;
    const char *example;
} event_row;

// The names are the DOM's. A click comes last, so that no event is written as one.
static const event_row event_rows[] = {
    {"keydown", KN_EVENT_KEY_DOWN, KEY | REPEAT, " Space"},
    {"keyup", KN_EVENT_KEY_UP, KEY, " Space"},
    {"pointerdown", KN_EVENT_POINTER_DOWN, POSITION | BUTTON, " 120 80 right"},
    {"pointerup", KN_EVENT_POINTER_UP, POSITION | BUTTON, " 120 80 right"},
    {"pointermove", KN_EVENT_POINTER_MOVE, POSITION, " 120 80"},
    {"wheel", KN_EVENT_WHEEL, POSITION | SCROLL, " 120 80 0 -1"},
    {"touchstart", KN_EVENT_TOUCH_DOWN, TOUCH | POSITION, " 0 120 80"},
    {"touchmove", KN_EVENT_TOUCH_MOVE, TOUCH | POSITION, " 0 120 80"},
    {"touchend", KN_EVENT_TOUCH_UP, TOUCH | POSITION, " 0 120 80"},
    {"focus", KN_EVENT_FOCUS, 0, ""},
    {"blur", KN_EVENT_BLUR, 0, ""},
    {"click", KN_EVENT_POINTER_DOWN, POSITION | BUTTON, " 120 80"},
};
static const event_row *const click_row = &event_rows[COUNT(event_rows) - 1];

static const char *const button_names[] = {"left", "middle", "right", "back", "forward"};
static const char *const setting_names[] = {"seed", "size", "scale", "fps"};

// ---- Reading a line ----

static int index_of(const char *word, const char *const *names, int count) {
    while (count-- > 0 && strcasecmp(word, names[count]) != 0) {
    }
    return count;
}

// Each of these takes its words from a list that ends with NULL, and moves past them if they are right.

static bool take_number(char ***words, double least, double most, double *value) {
    const char *end = **words ? kn_read_decimal(**words, value) : NULL;
    if (!end || *end || *value < least || *value > most)
        return false;
    ++*words;
    return true;
}

static bool take_vector(char ***words, kn_vec2 *vector) {
    double x = 0, y = 0;
    bool ok = take_number(words, -FLT_MAX, FLT_MAX, &x) && take_number(words, -FLT_MAX, FLT_MAX, &y);
    *vector = ok ? (kn_vec2){(float)x, (float)y} : (kn_vec2){0, 0};
    return ok;
}

static bool take_touch(char ***words, int64_t *touch) {
    double id = 0;
    bool ok = take_number(words, -MOST_WHOLE, MOST_WHOLE, &id);
    *touch = ok ? (int64_t)id : 0;
    return ok && id == floor(id);
}

static bool take_key(char ***words, kn_key *key) {
    for (int usage = 0; **words && usage < KEY_USAGES; usage++) {
        *key = kn_key_from_usage(usage);
        if (strcasecmp(**words, kn_key_code(*key)) == 0) {
            ++*words;
            return true;
        }
    }
    return false;
}

// The index of the name, or -1.
static int take_name(char ***words, const char *const *names, int count) {
    int index = **words ? index_of(**words, names, count) : -1;
    *words += index >= 0;
    return index;
}

static kn_status read_fields(const event_row *row, char **words, kn_event *event) {
    bool ok = (!(row->fields & KEY) || take_key(&words, &event->key)) &&
              (!(row->fields & TOUCH) || take_touch(&words, &event->touch)) &&
              (!(row->fields & POSITION) || take_vector(&words, &event->position)) &&
              (!(row->fields & SCROLL) || take_vector(&words, &event->scroll));
    if (!ok && row->fields & KEY && *words)
        return kn_fail(KN_ERROR_ARGUMENT,
                       "'%s' is not a key; keys have names such as KeyA, Digit1, ArrowLeft and Space", *words);
    if (ok && row->fields & BUTTON) {
        int button = take_name(&words, button_names, COUNT(button_names));
        event->button = button < 0 ? KN_BUTTON_LEFT : (kn_button)button;
    }
    if (ok && row->fields & REPEAT)
        event->repeat = take_name(&words, (const char *[]){"repeat"}, 1) == 0;
    if (*words)
        return kn_fail(KN_ERROR_ARGUMENT, "unexpected '%s'; write it like '1.5 %s%s'", *words, row->name, row->example);
    return ok ? KN_OK
              : kn_fail(KN_ERROR_ARGUMENT, "something is missing; write it like '1.5 %s%s'", row->name, row->example);
}

static kn_status add_event(kn_input_file *file, double time, char **words) {
    const event_row *row = event_rows;
    while (row <= click_row && strcasecmp(*words, row->name) != 0)
        row++;
    if (row > click_row) {
        kn_fail(KN_ERROR_ARGUMENT, "'%s' is not an event; use", *words);
        for (row = event_rows; row <= click_row; row++)
            kn_fail(KN_ERROR_ARGUMENT, "%s %s,", kn_last_error(), row->name);
        return kn_fail(KN_ERROR_ARGUMENT, "%s or end", kn_last_error());
    }
    kn_event event = {.type = row->type, .timestamp = time};
    kn_status status = read_fields(row, words + 1, &event);
    if (status != KN_OK)
        return status;

    kn_allocator allocator = kn_allocator_or_default(NULL);
    if (!KN_RESERVE(&allocator, &file->events, 3))
        return kn_fail(KN_ERROR_MEMORY, "out of memory for events");
    if (row == click_row) { // as a hand makes it: the pointer arrives, presses and lets go
        file->events.items[file->events.count++] =
            (kn_event){KN_EVENT_POINTER_MOVE, .position = event.position, .timestamp = time};
        file->events.items[file->events.count++] = event;
        event.type = KN_EVENT_POINTER_UP;
    }
    file->events.items[file->events.count++] = event;
    return KN_OK;
}

static kn_status check_version(char **words) {
    double version = 0;
    if (!take_number(&words, 1, DBL_MAX, &version) || *words)
        return kn_fail(KN_ERROR_ARGUMENT, "write it like '" SIGNATURE " %d'", KN_INPUT_FILE_VERSION);
    if (version > KN_INPUT_FILE_VERSION)
        return kn_fail(KN_ERROR_ARGUMENT,
                       "the file has format version %g, and this Kineo reads up to %d; use a newer one", version,
                       KN_INPUT_FILE_VERSION);
    return KN_OK;
}

static kn_status read_words(kn_input_file *file, char **words) {
    if (strcasecmp(*words, SIGNATURE) == 0)
        return check_version(words + 1);
    int setting = take_name(&words, setting_names, COUNT(setting_names));
    if (setting >= 0 && *words && words[1])
        return kn_fail(KN_ERROR_ARGUMENT, "%s takes one word, as its option does", setting_names[setting]);
    if (setting >= 0)
        return kn_options_set(&file->settings, setting_names[setting], *words ? *words : "");

    double time = 0;
    if (!take_number(&words, 0, LATEST_TIME, &time))
        return kn_fail(KN_ERROR_ARGUMENT, "'%s' is not a time; start with seconds, as in '1.5 keydown Space'", *words);
    if (!*words)
        return kn_fail(KN_ERROR_ARGUMENT, "an event must follow the time, as in '1.5 keydown Space'");
    if (strcasecmp(*words, "end") != 0)
        return add_event(file, time, words);
    file->has_end = true;
    file->end = time;
    return words[1] ? kn_fail(KN_ERROR_ARGUMENT, "unexpected '%s' after 'end'", words[1]) : KN_OK;
}

kn_status kn_input_file_add_line(kn_input_file *file, const char *line) {
    char text[KN_INPUT_LINE_SIZE];
    (void)snprintf(text, sizeof text, "%s", line);
    char *words[MOST_WORDS + 1] = {0}, *rest = NULL;
    words[0] = strtok_r(text, SPACE, &rest);
    for (int i = 1; i < MOST_WORDS && words[i - 1]; i++)
        words[i] = strtok_r(NULL, SPACE, &rest);
    return *words ? read_words(file, words) : KN_OK;
}

// ---- Reading a file ----

// Reads up to a line feed, a carriage return or both. Drops a comment, and keeps one space of each run.
static kn_status read_line(FILE *stream, char line[KN_INPUT_LINE_SIZE]) {
    size_t length = 0;
    bool in_comment = false;
    int c = 0;
    while ((c = getc(stream)) != EOF && c != '\n' && c != '\r') {
        if (c == '\0')
            return kn_fail(KN_ERROR_ARGUMENT, "this is not plain text; save the file as UTF-8");
        bool after_slash = c == '/' && length && line[length - 1] == '/';
        length -= after_slash && !in_comment;
        in_comment |= c == '#' || after_slash;
        if (in_comment || (strchr(SPACE, c) && length && strchr(SPACE, line[length - 1])))
            continue;
        if (length + 1 == KN_INPUT_LINE_SIZE)
            return kn_fail(KN_ERROR_LIMIT, "the line is longer than any event");
        line[length++] = (char)c;
    }
    line[length] = '\0';
    if (c == '\r' && (c = getc(stream)) != '\n' && c != EOF)
        (void)ungetc(c, stream);
    return ferror(stream) ? kn_fail(KN_ERROR_IO, "%s", strerror(errno)) : KN_OK;
}

// Events at one time stay in the order of their lines.
static int compare_events(const void *first, const void *second) {
    const kn_event *a = *(const kn_event *const *)first, *b = *(const kn_event *const *)second;
    if (a->timestamp != b->timestamp)
        return a->timestamp < b->timestamp ? -1 : 1;
    return (a > b) - (a < b);
}

static kn_status sort_events(kn_input_file *file) {
    kn_allocator allocator = kn_allocator_or_default(NULL);
    size_t count = file->events.count;
    if (count == 0)
        return KN_OK;
    const kn_event **order = calloc(count, sizeof(const kn_event *));
    kn_event *sorted = order ? kn_allocate(&allocator, count, sizeof *sorted) : NULL;
    if (sorted) {
        for (size_t i = 0; i < count; i++)
            order[i] = &file->events.items[i];
        qsort(order, count, sizeof(const kn_event *), compare_events);
        for (size_t i = 0; i < count; i++)
            sorted[i] = *order[i];
        kn_release(&allocator, file->events.items);
        file->events.items = sorted;
        file->events.capacity = count;
    }
    free(order);
    return sorted ? KN_OK : kn_fail(KN_ERROR_MEMORY, "out of memory for events");
}

kn_status kn_input_file_load(kn_input_file *file, const char *path) {
    *file = (kn_input_file){0};
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return kn_fail(KN_ERROR_IO, "cannot read '%s': %s", path, strerror(errno));
    kn_status status = KN_OK;
    for (size_t number = 1; status == KN_OK && !feof(stream); number++) {
        char line[KN_INPUT_LINE_SIZE] = "";
        status = read_line(stream, line);
        size_t mark = strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
        if (status == KN_OK)
            status = kn_input_file_add_line(file, line + mark);
        if (status != KN_OK)
            kn_fail(status, "'%s', line %zu: %s", path, number, kn_last_error());
    }
    (void)fclose(stream);
    return status == KN_OK ? sort_events(file) : status;
}

void kn_input_file_free(kn_input_file *file) {
    kn_allocator allocator = kn_allocator_or_default(NULL);
    kn_release(&allocator, file->events.items);
    *file = (kn_input_file){0};
}

// ---- Writing ----

void kn_input_file_write_settings(FILE *stream, const kn_options *settings) {
    char scale[KN_DECIMAL_SIZE];
    kn_format_decimal(settings->scale, DBL_DECIMAL_DIG, scale);
    (void)fprintf(stream, SIGNATURE " %d\nseed %" PRIu64 "\nsize %dx%d\nscale %s\nfps %d", KN_INPUT_FILE_VERSION,
                  settings->seed, settings->width, settings->height, scale, settings->fps.numerator);
    if (settings->fps.denominator != 1)
        (void)fprintf(stream, "/%d", settings->fps.denominator);
    (void)fputc('\n', stream);
}

static void append(char line[KN_INPUT_LINE_SIZE], const char *word) {
    size_t length = strlen(line);
    (void)snprintf(line + length, KN_INPUT_LINE_SIZE - length, length ? " %s" : "%s", word);
}

static void append_number(char line[KN_INPUT_LINE_SIZE], double number, int digits) {
    char text[KN_DECIMAL_SIZE];
    kn_format_decimal(number, digits, text);
    append(line, text);
}

static void append_vector(char line[KN_INPUT_LINE_SIZE], kn_vec2 vector) {
    append_number(line, vector.x, FLT_DECIMAL_DIG);
    append_number(line, vector.y, FLT_DECIMAL_DIG);
}

// To the microsecond, which is near enough to count as the same time.
static void start_line(char line[KN_INPUT_LINE_SIZE], double time, const char *name) {
    line[0] = '\0';
    append_number(line, round(time * 1e6) / 1e6, DBL_DIG);
    append(line, name);
}

bool kn_input_file_format_event(const kn_event *event, char line[KN_INPUT_LINE_SIZE]) {
    const event_row *row = event_rows;
    while (row < click_row && row->type != event->type)
        row++;
    start_line(line, event->timestamp, row->name);
    if (row->fields & KEY)
        append(line, kn_key_code(event->key));
    if (row->fields & TOUCH)
        append_number(line, (double)(event->touch % (int64_t)MOST_WHOLE), DBL_DECIMAL_DIG);
    if (row->fields & POSITION)
        append_vector(line, event->position);
    if (row->fields & SCROLL)
        append_vector(line, event->scroll);
    if (row->fields & BUTTON && event->button != KN_BUTTON_LEFT)
        append(line, button_names[event->button]);
    if (row->fields & REPEAT && event->repeat)
        append(line, "repeat");
    return row != click_row;
}

void kn_input_file_write_end(FILE *stream, double time) {
    char line[KN_INPUT_LINE_SIZE];
    start_line(line, time, "end");
    (void)fprintf(stream, "%s\n", line);
}
