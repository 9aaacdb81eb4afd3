#include "text/library.h"

#include "base/fail.h"
#include "base/scanner.h"
#include "text/system.h"

#define MOST_FACES_IN_FILE 1024

static void drop_last_face(const kn_library *library, kn_family *family) {
    kn_face *face = family->faces.items[--family->faces.count];
    kn_face_close(face);
    kn_release(library->allocator, face);
}

static void free_family(const kn_library *library, kn_family *family) {
    for (size_t i = 0; i < family->cuts.count; i++) {
        hb_font_destroy(family->cuts.items[i]->font);
        kn_release(library->allocator, family->cuts.items[i]);
    }
    while (family->faces.count)
        drop_last_face(library, family);
    kn_release(library->allocator, family->cuts.items);
    kn_release(library->allocator, family->faces.items);
    kn_release(library->allocator, family);
}

void kn_library_free(kn_library *library) {
    for (size_t i = 0; i < library->families.capacity; i++)
        if (library->families.slots[i].value)
            free_family(library, library->families.slots[i].value);
    if (library->freetype)
        FT_Done_FreeType(library->freetype);
    for (size_t i = 0; i < library->files.count; i++)
        kn_release(library->allocator, library->files.items[i]);
    kn_release(library->allocator, library->families.slots);
    kn_release(library->allocator, library->added.items);
    kn_release(library->allocator, library->cuts.items);
    kn_release(library->allocator, library->files.items);
#if KN_FONTCONFIG
    kn_system_close(library->system);
#endif
}

static bool start_freetype(kn_library *library) {
    return library->freetype || FT_Init_FreeType(&library->freetype) == FT_Err_Ok;
}

// The family under a key, which is made empty if it is new. NULL if memory ran out.
static kn_family *family_under(kn_library *library, uint64_t key, bool is_added) {
    kn_family *family = kn_table_find(&library->families, key);
    if (family || !kn_table_reserve(library->allocator, &library->families, 1) ||
        !KN_RESERVE(library->allocator, &library->added, 1) ||
        !(family = kn_allocate_zeroed(library->allocator, 1, sizeof *family)))
        return family;
    kn_table_put(&library->families, key, family);
    if (is_added)
        library->added.items[library->added.count++] = family;
    return family;
}

// Moves an open face into the family of that name. If memory runs out, it is closed.
static bool keep_face(kn_library *library, kn_face *face, const char *name, bool is_added) {
    face->family = kn_family_key(name, is_added);
    kn_family *family = family_under(library, face->family, is_added);
    kn_face *kept = family && KN_RESERVE(library->allocator, &family->faces, 1)
                        ? kn_allocate(library->allocator, 1, sizeof *kept)
                        : NULL;
    if (!kept) {
        kn_face_close(face);
        return false;
    }
    *kept = *face;
    family->faces.items[family->faces.count++] = kept;
    return true;
}

// ---- Added fonts ----

static kn_status read_desc(kn_face_desc desc, int *style) {
    static const char *const styles[] = {"normal", "italic", "oblique"};
    kn_scanner s = kn_css_scanner(desc.style ? desc.style : "");
    *style = kn_scan_choice(&s, styles, sizeof styles / sizeof *styles);
    if (!kn_scan_end(&s))
        return kn_fail(KN_ERROR_ARGUMENT, "'%.200s' is not a font style: use normal, italic or oblique", desc.style);
    if (desc.weight < 0 || desc.weight > 1000)
        return kn_fail(KN_ERROR_ARGUMENT, "a font weight of %d: it must be from 1 to 1000", desc.weight);
    return KN_OK;
}

// The style is -1 for the font's own.
static bool keep_added_face(kn_library *library, kn_face *face, kn_face_desc desc, int style) {
    if (desc.weight)
        face->weight = (kn_axis_range){(float)desc.weight, (float)desc.weight};
    if (style >= 0 && !(face->can_slant && style != KN_FONT_NORMAL)) {
        face->style = (kn_font_style)style;
        face->can_slant = false;
    }
    const char *own_name = face->outlines->family_name ? face->outlines->family_name : "";
    return keep_face(library, face, desc.family && *desc.family ? desc.family : own_name, true);
}

// Opens every face before it keeps any, so that a damaged file adds nothing.
static kn_status add_faces(kn_library *library, const FT_Open_Args *from, kn_face_desc desc, const char *name) {
    int style;
    kn_status status = read_desc(desc, &style);
    KN_ARRAY(kn_face) faces = {0};
    for (long i = 0, count = 1; status == KN_OK && i < count && i < MOST_FACES_IN_FILE; i++) {
        status = KN_RESERVE(library->allocator, &faces, 1)
                     ? kn_face_open(&faces.items[i], library->freetype, from, i, name)
                     : kn_fail(KN_ERROR_MEMORY, "out of memory for %s", name);
        if (status == KN_OK)
            count = faces.items[faces.count++].outlines->num_faces;
    }
    // Of equal faces the last one wins, which within a collection should be its first.
    while (faces.count) {
        kn_face *face = &faces.items[--faces.count];
        if (status != KN_OK)
            kn_face_close(face);
        else if (!keep_added_face(library, face, desc, style))
            status = kn_fail(KN_ERROR_MEMORY, "out of memory for %s", name);
    }
    kn_release(library->allocator, faces.items);
    return status;
}

kn_status kn_library_add(kn_library *library, void *bytes, size_t size, kn_face_desc desc, const char *name) {
    if (!start_freetype(library) || !KN_RESERVE(library->allocator, &library->files, 1)) {
        kn_release(library->allocator, bytes);
        return kn_fail(KN_ERROR_MEMORY, "out of memory for %s", name);
    }
    FT_Open_Args from = {.flags = FT_OPEN_MEMORY, .memory_base = bytes, .memory_size = (FT_Long)size};
    kn_status status = add_faces(library, &from, desc, name);
    if (status == KN_OK || status == KN_ERROR_MEMORY) // which may leave some of a collection's faces in use
        library->files.items[library->files.count++] = bytes;
    else
        kn_release(library->allocator, bytes);
    return status;
}

// ---- The system's fonts ----

#if KN_FONTCONFIG

static bool has_system(kn_library *library) {
    if (library->wants_system && start_freetype(library)) {
        library->system = kn_system_open();
        library->wants_system = false;
    }
    return library->system != NULL;
}

// Opens the faces of an installed family when it is first asked for, passing over any that cannot be used.
static kn_family *system_family(kn_library *library, const char *name) {
    if (!name)
        return NULL;
    uint64_t key = kn_family_key(name, false);
    kn_family *family = kn_table_find(&library->families, key);
    if (family)
        return family;
    const char *path;
    for (int cursor = 0, index; kn_system_next_font(library->system, name, &cursor, &path, &index);) {
        kn_face face;
        FT_Open_Args from = {.flags = FT_OPEN_PATHNAME, .pathname = (char *)path};
        if (kn_face_open(&face, library->freetype, &from, index, path) == KN_OK)
            keep_face(library, &face, name, false);
    }
    return family_under(library, key, false);
}

#endif

kn_family *kn_library_family(kn_library *library, const char *name, bool is_generic, const char *lang) {
    kn_family *family = kn_table_find(&library->families, kn_family_key(name, true));
#if KN_FONTCONFIG
    if (!family && has_system(library))
        family = system_family(library, kn_system_family(library->system, name, is_generic, lang));
#else
    (void)is_generic, (void)lang;
#endif
    return family;
}

kn_family *kn_library_next_fallback(kn_library *library, uint32_t character, const char *lang, bool only_colored,
                                    int *cursor) {
    int added_count = (int)library->added.count;
    if (*cursor < added_count)
        return library->added.items[(*cursor)++];
#if KN_FONTCONFIG
    if (has_system(library)) {
        int rank = *cursor - added_count;
        const char *name = kn_system_next_family_with(library->system, character, lang, only_colored, &rank);
        *cursor = added_count + rank;
        return system_family(library, name);
    }
#else
    (void)character, (void)lang, (void)only_colored;
#endif
    return NULL;
}

// ---- Cuts ----

const kn_cut *kn_library_cut(kn_library *library, const kn_face *face, const kn_text_style *style, bool is_small) {
    kn_family *family = kn_table_find(&library->families, face->family);
    kn_cut plan = kn_cut_plan(face, style, is_small);
    for (size_t i = 0; i < family->cuts.count; i++)
        if (kn_cut_equals(family->cuts.items[i], &plan))
            return family->cuts.items[i];
    if (!KN_RESERVE(library->allocator, &family->cuts, 1) || !KN_RESERVE(library->allocator, &library->cuts, 1))
        return NULL;
    kn_cut *cut = kn_allocate(library->allocator, 1, sizeof *cut);
    if (!cut || !kn_cut_open(&plan)) {
        kn_release(library->allocator, cut);
        return NULL;
    }
    *cut = plan;
    cut->number = (uint32_t)library->cuts.count;
    return library->cuts.items[library->cuts.count++] = family->cuts.items[family->cuts.count++] = cut;
}
