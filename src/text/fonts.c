// Font files as a text source: its life, its lock, and the order in which its caches are tried.
#include "text/fonts.h"

#include "base/fail.h"
#include "base/hash.h"
#include "text/glyphs.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define MOST_SELECTIONS 1024
#define SELECTION_BYTES ((size_t)128 << 10)
#define MOST_RUNS 8192
#define RUN_BYTES ((size_t)4 << 20)

#define LARGEST_FILE ((size_t)1 << 30)
#define READING_STEP ((size_t)1 << 16)

typedef struct shaped_run {
    size_t count;
    kn_glyph glyphs[];
} shaped_run;

// ---- As a source ----

static kn_status out_of_memory(void) {
    return kn_fail(KN_ERROR_MEMORY, "out of memory while shaping text");
}

static kn_status find_selection(kn_font_files *files, const kn_text_style *style, const kn_selection **selection) {
    *selection = kn_memo_find(&files->selections, style->hash);
    if (*selection)
        return KN_OK;
    kn_selection made;
    kn_status status = kn_select(&files->library, style, &made);
    if (status != KN_OK)
        return status;
    void *record = kn_memo_add(&files->selections, style->hash, kn_selection_bytes(&made));
    if (!record)
        return out_of_memory();
    *selection = memcpy(record, &made, kn_selection_bytes(&made));
    return KN_OK;
}

static kn_status hand_over(kn_glyph_run *run, const kn_glyph *glyphs, size_t count) {
    kn_glyph *room = kn_glyph_run_add(run, count);
    if (room)
        memcpy(room, glyphs, count * sizeof *glyphs);
    return KN_OK;
}

static kn_status shape_locked(kn_font_files *files, const kn_text_request *request, kn_glyph_run *run,
                              kn_font_metrics *metrics) {
    const kn_selection *selection;
    kn_status status = find_selection(files, &request->style, &selection);
    if (status != KN_OK)
        return status;
    *metrics = selection->metrics;

    kn_shaper *shaper = &files->shaper;
    shaper->glyphs.count = 0;
    if (!KN_RESERVE(&files->allocator, &shaper->glyphs, request->length + 1))
        return out_of_memory();
    if (kn_glyph_pairs_replay(&files->pairs, request, shaper->glyphs.items))
        return hand_over(run, shaper->glyphs.items, request->length);

    uint64_t key = kn_hash(request->characters, request->length * sizeof *request->characters, request->style.hash);
    const shaped_run *known = kn_memo_find(&files->runs, key);
    if (known)
        return hand_over(run, known->glyphs, known->count);

    if (!kn_shape_text(shaper, &files->library, selection, request))
        return out_of_memory();
    size_t count = shaper->glyphs.count, bytes = count * sizeof(kn_glyph);
    shaped_run *record = kn_glyph_pairs_learn(&files->pairs, shaper, request)
                             ? NULL
                             : kn_memo_add(&files->runs, key, sizeof *record + bytes);
    if (record) {
        record->count = count;
        memcpy(record->glyphs, shaper->glyphs.items, bytes);
    }
    return hand_over(run, shaper->glyphs.items, count);
}

static kn_status shape(kn_fonts *fonts, const kn_text_request *request, kn_glyph_run *run, kn_font_metrics *metrics) {
    kn_font_files *files = (kn_font_files *)fonts;
    pthread_mutex_lock(&files->lock);
    kn_status status = shape_locked(files, request, run, metrics);
    pthread_mutex_unlock(&files->lock);
    return status;
}

static kn_status describe(kn_fonts *fonts, const kn_text_request *request, uint64_t id, kn_glyph_picture *picture) {
    (void)request;
    kn_font_files *files = (kn_font_files *)fonts;
    pthread_mutex_lock(&files->lock);
    kn_status status = kn_describe_glyph(files->library.cuts.items[id >> 32], (uint32_t)id, picture);
    pthread_mutex_unlock(&files->lock);
    return status;
}

// ---- Its life ----

static void destroy(kn_fonts *fonts) {
    kn_font_files *files = (kn_font_files *)fonts;
    kn_allocator allocator = files->allocator;
    kn_memo_free(&files->runs);
    kn_glyph_pairs_free(&files->pairs);
    kn_memo_free(&files->selections);
    kn_shaper_free(&files->shaper);
    kn_library_free(&files->library);
    pthread_mutex_destroy(&files->lock);
    kn_release(&allocator, files);
}

kn_fonts *kn_fonts_create(kn_fonts_desc desc) {
    kn_allocator allocator = kn_allocator_or_default(NULL);
    kn_font_files *files = kn_allocate(&allocator, 1, sizeof *files);
    if (!files) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for fonts");
        return NULL;
    }
    *files = (kn_font_files){
        .source = {shape, describe, destroy},
        .allocator = allocator,
        .library = {.allocator = &files->allocator, .wants_system = !desc.no_system_fonts},
        .shaper.itemiser.allocator = &files->allocator,
        .selections = {.allocator = &files->allocator, .most_records = MOST_SELECTIONS, .most_bytes = SELECTION_BYTES},
        .runs = {.allocator = &files->allocator, .most_records = MOST_RUNS, .most_bytes = RUN_BYTES},
    };
    pthread_mutex_init(&files->lock, NULL);
    kn_glyph_pairs_init(&files->pairs, &files->allocator);
    return &files->source;
}

// ---- Adding fonts ----

// NULL, with the cause in kn_last_error, for fonts of any other kind.
static kn_font_files *files_of(kn_fonts *fonts) {
    if (fonts && fonts->shape == shape)
        return (kn_font_files *)fonts;
    kn_fail(KN_ERROR_ARGUMENT, "a font can be added only to what kn_fonts_create returned");
    return NULL;
}

// Takes the bytes. A new font may change what any style or text comes to.
static kn_status add(kn_font_files *files, void *bytes, size_t size, kn_face_desc desc, const char *name) {
    pthread_mutex_lock(&files->lock);
    kn_status status = kn_library_add(&files->library, bytes, size, desc, name);
    kn_memo_clear(&files->selections);
    kn_memo_clear(&files->pairs.memo);
    kn_memo_clear(&files->runs);
    pthread_mutex_unlock(&files->lock);
    return status;
}

kn_status kn_fonts_add_memory(kn_fonts *fonts, const void *bytes, size_t size, kn_face_desc desc) {
    kn_font_files *files = files_of(fonts);
    if (!files)
        return KN_ERROR_ARGUMENT;
    if (!bytes || size > LARGEST_FILE)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_fonts_add_memory: the bytes are NULL, or more than a gigabyte");
    void *copy = kn_allocate(&files->allocator, size, 1);
    if (!copy)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a font of %zu bytes", size);
    return add(files, memcpy(copy, bytes, size), size, desc, "the font data");
}

kn_status kn_fonts_add_file(kn_fonts *fonts, const char *path, kn_face_desc desc) {
    kn_font_files *files = files_of(fonts);
    if (!files)
        return KN_ERROR_ARGUMENT;
    if (!path)
        return kn_fail(KN_ERROR_ARGUMENT, "kn_fonts_add_file: the path is NULL");
    FILE *file = fopen(path, "rbe");
    if (!file)
        return kn_fail(KN_ERROR_IO, "cannot read '%s': %s", path, strerror(errno));
    KN_ARRAY(uint8_t) bytes = {0};
    kn_status status = KN_OK;
    while (status == KN_OK && !feof(file)) {
        if (bytes.count > LARGEST_FILE)
            status = kn_fail(KN_ERROR_LIMIT, "'%s' is over a gigabyte, too large for a font", path);
        else if (!KN_RESERVE(&files->allocator, &bytes, READING_STEP))
            status = kn_fail(KN_ERROR_MEMORY, "out of memory for '%s'", path);
        else if (bytes.count += fread(bytes.items + bytes.count, 1, READING_STEP, file), ferror(file))
            status = kn_fail(KN_ERROR_IO, "cannot read '%s': %s", path, strerror(errno));
    }
    (void)fclose(file);
    if (status != KN_OK) {
        kn_release(&files->allocator, bytes.items);
        return status;
    }
    char name[KN_MESSAGE_SIZE];
    (void)snprintf(name, sizeof name, "'%s'", path);
    return add(files, bytes.items, bytes.count, desc, name);
}
