#include "host/page/page.h"

#include "app/frame_copy.h"
#include "host/page/channel.h"
#include "host/showing.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define DEFAULT_DURATION 5    // seconds
#define DEFAULT_TIME_LIMIT 20 // likewise
#define DEFAULT_WIDTH 800     // of the page's window
#define DEFAULT_HEIGHT 600
#define LONGEST_TITLE 256

typedef struct page_source {
    kn_source source;
    kn_page_channel channel;
    char title[LONGEST_TITLE];
    kn_viewport canvas; // as the page first had it
    bool is_live;
    kn_clock clock;

    kn_pixels shared; // what the child draws
    size_t shared_size;
    uint32_t backdrop[KN_MAX_CANVAS_SIZE]; // a row of the colour beneath that
    kn_frame_copy composed;
} page_source;

// ---- Asking for a frame ----

static const char *const event_names[] = {
    [KN_EVENT_KEY_DOWN] = "keydown",     [KN_EVENT_KEY_UP] = "keyup",
    [KN_EVENT_POINTER_DOWN] = "down",    [KN_EVENT_POINTER_UP] = "up",
    [KN_EVENT_POINTER_MOVE] = "move",    [KN_EVENT_WHEEL] = "wheel",
    [KN_EVENT_FOCUS] = "focus",          [KN_EVENT_BLUR] = "blur",
    [KN_EVENT_RESIZE] = "resize",        [KN_EVENT_TOUCH_DOWN] = "touchstart",
    [KN_EVENT_TOUCH_MOVE] = "touchmove", [KN_EVENT_TOUCH_UP] = "touchend",
};

// As node/page/input.ts has it, with positions in pixels of the frame.
static void describe_event(FILE *json, const kn_event *event, double age, double density) {
    (void)fprintf(json,
                  "{\"type\":\"%s\",\"age\":%.17g,\"code\":\"%s\",\"repeat\":%s,\"x\":%.9g,\"y\":%.9g,\"button\":%d,"
                  "\"scrollX\":%.9g,\"scrollY\":%.9g,\"touch\":%" PRId64 "}",
                  event_names[event->type], age, kn_key_code(event->key), event->repeat ? "true" : "false",
                  event->position.x * density, event->position.y * density, (int)event->button, event->scroll.x,
                  event->scroll.y, event->touch);
}

static kn_status request_frame(page_source *self, kn_viewport viewport, kn_frame_desc input) {
    char *text = NULL;
    size_t size = 0;
    FILE *json = open_memstream(&text, &size);
    if (!json)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a page's events");
    kn_clock_tick(&self->clock, input.timestamp, input.wait);
    (void)fprintf(json, "{\"time\":%.17g,\"isSeen\":%s,\"width\":%d,\"height\":%d,\"density\":%.17g,\"events\":[",
                  self->clock.time, input.unseen ? "false" : "true", self->shared.width, self->shared.height,
                  viewport.density);
    for (int i = 0; i < input.event_count; i++) {
        (void)fputs(i ? "," : "", json);
        describe_event(json, &input.events[i], input.timestamp - input.events[i].timestamp, viewport.density);
    }
    (void)fputs("]}", json);
    kn_status status = fclose(json) == 0 ? kn_page_channel_send(&self->channel, KN_MESSAGE_ADVANCE, text, size)
                                         : kn_fail(KN_ERROR_MEMORY, "out of memory for a page's events");
    free(text);
    return status;
}

// ---- Taking it in ----

static void unmap(page_source *self) {
    if (self->shared.data)
        munmap(self->shared.data, self->shared_size);
    self->shared.data = NULL;
}

static kn_status fit_memory(page_source *self, kn_viewport viewport) {
    size_t size = 4 * (size_t)viewport.width * (size_t)viewport.height;
    if (size > self->shared_size) {
        unmap(self);
        int memory = self->channel.child.memory;
        void *data = ftruncate(memory, (off_t)size) ? MAP_FAILED : mmap(NULL, size, PROT_READ, MAP_SHARED, memory, 0);
        if (data == MAP_FAILED)
            return kn_fail(KN_ERROR_MEMORY, "cannot share a frame of %dx%d with the page: %s", viewport.width,
                           viewport.height, strerror(errno));
        self->shared.data = data;
        self->shared_size = size;
    }
    self->shared =
        (kn_pixels){self->shared.data, viewport.width, viewport.height, 4 * (ptrdiff_t)viewport.width, KN_FORMAT_RGBA};
    return KN_OK;
}

static bool lies_within(kn_irect rect, kn_pixels pixels) {
    return rect.x >= 0 && rect.y >= 0 && rect.width > 0 && rect.height > 0 && rect.width <= pixels.width - rect.x &&
           rect.height <= pixels.height - rect.y;
}

// The child draws all of the frame whenever the colour changes.
static kn_status take_frame(page_source *self, kn_frame *frame) {
    const uint32_t *words = (const uint32_t *)self->channel.message;
    uint32_t color = words[0];
    kn_damage damage = {.count = (int)((self->channel.size - sizeof color) / sizeof(kn_irect)),
                        .rects = (const kn_irect *)(words + 1)};
    for (int i = 0; i < damage.count; i++)
        if (!lies_within(damage.rects[i], self->shared))
            return kn_fail(KN_ERROR_IO, "the page's process drew outside its frame");
    *frame = (kn_frame){.pixels = self->shared, .damage = damage};
    if (color == 0)
        return KN_OK;

    if (color != self->backdrop[0])
        for (int x = 0; x < KN_MAX_CANVAS_SIZE; x++)
            self->backdrop[x] = color;
    kn_status status = kn_frame_copy_follow(&self->composed, self->shared, damage);
    if (status != KN_OK)
        return status;
    frame->damage = kn_frame_copy_compose(&self->composed, self->shared, (kn_pixels){.data = self->backdrop});
    frame->pixels = self->composed.pixels;
    return KN_OK;
}

static kn_status next_frame(kn_source *source, kn_viewport viewport, kn_frame_desc input, kn_frame *frame) {
    page_source *self = (page_source *)source;
    *frame = (kn_frame){0};
    // A render has exactly the canvas's pixels, which a size in units of drawing can miss by rounding.
    kn_status status = fit_memory(self, self->is_live ? viewport : self->canvas);
    if (status == KN_OK)
        status = request_frame(self, viewport, input);
    if (status == KN_OK)
        status = kn_page_channel_await(&self->channel, KN_MESSAGE_FRAME, sizeof(uint32_t));
    return status == KN_OK && !input.unseen ? take_frame(self, frame) : status;
}

static kn_revision revise(kn_source *source) {
    const char *problem = ((page_source *)source)->channel.problem;
    return (kn_revision){.problem = *problem ? problem : NULL};
}

// ---- Loading ----

// The page loads now, ahead of its first frame, since only it knows the size of the output.
static kn_status load(page_source *self, const char *page, const char *package, const kn_options *options) {
    kn_page_channel *channel = &self->channel;
    channel->time_limit = options->time_limit > 0 ? options->time_limit : DEFAULT_TIME_LIMIT;
    int32_t size[2];
    kn_status status = kn_page_files_open(&channel->files, page, options);
    if (status == KN_OK)
        status = kn_page_child_start(&channel->child, package, &channel->files);
    if (status == KN_OK)
        status = kn_page_channel_await(channel, KN_MESSAGE_READY, sizeof size);
    if (status != KN_OK)
        return status;
    memcpy(size, channel->message, sizeof size);
    if (size[0] < 1 || size[1] < 1 || size[0] > KN_MAX_CANVAS_SIZE || size[1] > KN_MAX_CANVAS_SIZE)
        return kn_fail(KN_ERROR_LIMIT, "the page's canvas is %dx%d, and each side must be from 1 to %d", size[0],
                       size[1], KN_MAX_CANVAS_SIZE);
    (void)snprintf(self->title, sizeof self->title, "%s", channel->message + sizeof size);
    double scale = options->scale > 0 ? options->scale : 1;
    self->canvas = (kn_viewport){size[0], size[1], scale};
    self->is_live = !options->output;
    self->clock = kn_clock_make((kn_clock_desc){0});
    self->source = (kn_source){self->title,
                               (int)fmax(1, round(size[0] / scale)),
                               (int)fmax(1, round(size[1] / scale)),
                               DEFAULT_DURATION,
                               .seed = options->seed,
                               .next_frame = next_frame,
                               .revise = self->is_live ? revise : NULL,
                               .keeps_size = true};
    return KN_OK;
}

bool kn_is_page(const char *name) {
    const char *ending = strrchr(name, '.');
    const char *const endings[] = {".html", ".htm", ".js", ".mjs", ".ts", ".mts"};
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

kn_status kn_show_page(const char *page, const char *package, const kn_options *options) {
    page_source *self = calloc(1, sizeof *self);
    if (!self)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a page");
    kn_showing showing;
    kn_status status = kn_showing_open(&showing, options);
    if (!showing.options.width) {
        showing.options.width = DEFAULT_WIDTH;
        showing.options.height = DEFAULT_HEIGHT;
    }
    if (status == KN_OK)
        status = load(self, page, package, &showing.options);
    if (status == KN_OK)
        status = kn_showing_host(&showing, &self->source, self->is_live);
    kn_showing_close(&showing);
    kn_page_channel_close(&self->channel);
    kn_frame_copy_free(&self->composed);
    unmap(self);
    free(self);
    return status;
}
