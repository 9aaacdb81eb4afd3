#include "reloader.h"

#include <errno.h>
#include <string.h>

// Seconds between looks at the files. A build starts at the first look that finds no further change, as an editor may
// save in several steps.
#define LOOK_INTERVAL 0.04

static void close_output(kn_reloader *self) {
    if (self->output)
        (void)fclose(self->output);
    self->output = NULL;
}

static kn_status open_output(kn_reloader *self) {
    close_output(self);
    self->output = tmpfile();
    return self->output ? KN_OK : kn_fail(KN_ERROR_IO, "cannot make a temporary file: %s", strerror(errno));
}

static kn_status start_listing(kn_reloader *self) {
    self->stage = KN_RELOAD_LISTING;
    self->is_stale = false;
    kn_status status = open_output(self);
    return status == KN_OK ? kn_start_listing_includes(&self->lister, self->module, fileno(self->output)) : status;
}

// Whatever made it fail will make the build fail too, with a message. Files stay watched once they have been listed.
static kn_status finish_listing(kn_reloader *self) {
    (void)kn_process_wait(&self->lister);
    kn_process_close(&self->lister);
    rewind(self->output);
    return kn_watch_add_rules(&self->watch, self->output, self->folder);
}

static kn_status start_compiling(kn_reloader *self) {
    self->stage = KN_RELOAD_COMPILING;
    kn_status status = open_output(self);
    return status == KN_OK ? kn_build_start(&self->build, self->module, fileno(self->output)) : status;
}

static void stop_building(kn_reloader *self) {
    kn_process_close(&self->lister);
    kn_build_close(&self->build);
    close_output(self);
    self->stage = KN_RELOAD_WATCHING;
}

// Passes the compiler's messages on to the terminal. If the build failed, keeps their start, or else the cause.
static void end_build(kn_reloader *self, kn_status status) {
    size_t kept = 0;
    if (self->output && self->stage == KN_RELOAD_COMPILING && fseek(self->output, 0, SEEK_SET) == 0) {
        for (int c; (c = getc(self->output)) != EOF; (void)putc(c, stderr))
            if (status != KN_OK && kept + KN_MESSAGE_SIZE < sizeof self->problem)
                self->problem[kept++] = (char)c;
    }
    (void)snprintf(self->problem + kept, KN_MESSAGE_SIZE, "%s", status == KN_OK ? "" : kn_last_error());
    if (status == KN_OK)
        (void)fprintf(stderr, "kineo: reloaded '%s'\n", self->module.sources[0]);
    else
        (void)fprintf(stderr, "kineo: %s; the last good version plays on\n", kn_last_error());
    stop_building(self);
}

// Takes the next step that is due, if any. Sets `is_built` if it writes the sketch.
static kn_status advance(kn_reloader *self, kn_sketch *sketch, bool *is_built) {
    if (self->stage == KN_RELOAD_LISTING && kn_process_has_ended(&self->lister)) {
        kn_status status = finish_listing(self);
        return status == KN_OK ? start_compiling(self) : status;
    }
    if (self->stage == KN_RELOAD_COMPILING && kn_process_has_ended(&self->build.compiler)) {
        self->is_stale |= kn_watch_poll(&self->watch);
        if (self->is_stale) { // it may have read half a save
            stop_building(self);
            return KN_OK;
        }
        kn_status status = kn_build_finish(&self->build, sketch);
        *is_built = status == KN_OK;
        return status;
    }
    double now = kn_seconds_now();
    if (self->stage != KN_RELOAD_WATCHING || now < self->look_time)
        return KN_OK;
    self->look_time = now + LOOK_INTERVAL;
    bool has_changed = kn_watch_poll(&self->watch);
    self->is_stale |= has_changed;
    return self->is_stale && !has_changed ? start_listing(self) : KN_OK;
}

static kn_revision poll_files(kn_sketch_supplier *supplier, kn_sketch *sketch) {
    kn_reloader *self = (kn_reloader *)supplier;
    bool is_built = false;
    kn_status status = advance(self, sketch, &is_built);
    if (is_built && !sketch->assets)
        sketch->assets = self->folder;
    if (is_built || status != KN_OK)
        end_build(self, status);
    return (kn_revision){is_built, *self->problem ? self->problem : NULL};
}

kn_status kn_reloader_open(kn_reloader *reloader, kn_module_desc module, const char *folder, kn_sketch *sketch) {
    *reloader = (kn_reloader){{poll_files}, module, .folder = folder};
    kn_status status = KN_OK;
    for (int i = 0; i < module.source_count && status == KN_OK; i++)
        status = kn_watch_add(&reloader->watch, module.sources[i]);
    if (status == KN_OK)
        status = start_listing(reloader);
    if (status == KN_OK)
        status = finish_listing(reloader);
    stop_building(reloader);
    return status == KN_OK ? kn_load_sketch(module, sketch) : status;
}

void kn_reloader_close(kn_reloader *reloader) {
    stop_building(reloader);
    kn_watch_free(&reloader->watch);
}
