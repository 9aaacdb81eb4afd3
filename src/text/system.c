#include "text/system.h"

#if KN_FONTCONFIG

#include <kineo/text.h>

#include <fontconfig/fontconfig.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEPT_RANKINGS 8

// All fonts, from best to worst for a language.
typedef struct ranking {
    char lang[KN_MAX_LANG_BYTES + 1];
    FcFontSet *fonts;
} ranking;

struct kn_system {
    FcConfig *config;
    const FcFontSet *fonts;
    ranking rankings[KEPT_RANKINGS];
    size_t ranked_count;
};

kn_system *kn_system_open(void) {
    kn_system *system = calloc(1, sizeof *system);
    if (system && (system->config = FcInitLoadConfigAndFonts()) &&
        (system->fonts = FcConfigGetFonts(system->config, FcSetSystem)))
        return system;
    kn_system_close(system);
    return NULL;
}

void kn_system_close(kn_system *system) {
    if (!system)
        return;
    for (int i = 0; i < KEPT_RANKINGS; i++)
        if (system->rankings[i].fonts)
            FcFontSetDestroy(system->rankings[i].fonts);
    if (system->config)
        FcConfigDestroy(system->config);
    free(system);
}

// The font's own text for one of its family's names, or NULL if it has no such name.
static const char *name_in(const FcPattern *font, const FcChar8 *family) {
    FcChar8 *name;
    for (int i = 0; FcPatternGetString(font, FC_FAMILY, i, &name) == FcResultMatch; i++)
        if (FcStrCmpIgnoreCase(name, family) == 0)
            return (const char *)name;
    return NULL;
}

static const char *installed_name(const kn_system *system, const FcChar8 *family) {
    const char *name = NULL;
    for (int i = 0; !name && i < system->fonts->nfont; i++)
        name = name_in(system->fonts->fonts[i], family);
    return name;
}

// A request for a family, with all that the configuration adds. It names a language, or the locale's would decide.
static FcPattern *request_for(const kn_system *system, const char *family, const char *lang) {
    FcPattern *request = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, FC_LANG, FcTypeString,
                                        *lang ? lang : "en", FC_SCALABLE, FcTypeBool, FcTrue, NULL);
    if (request) {
        FcConfigSubstitute(system->config, request, FcMatchPattern);
        FcDefaultSubstitute(request);
    }
    return request;
}

// The configuration binds a family's true replacements strongly, and mere fallbacks weakly.
static const char *replacement_in(const kn_system *system, const FcPattern *request) {
    const char *name = NULL;
    FcValue value;
    FcValueBinding binding;
    for (int i = 0; !name && FcPatternGetWithBinding(request, FC_FAMILY, i, &value, &binding) == FcResultMatch; i++)
        if (binding != FcValueBindingWeak && value.type == FcTypeString)
            name = installed_name(system, value.u.s);
    return name;
}

static const char *best_match_for(const kn_system *system, FcPattern *request) {
    FcResult result;
    FcPattern *match = FcFontMatch(system->config, request, &result);
    if (!match)
        return NULL;
    FcChar8 *family;
    bool is_named = FcPatternGetString(match, FC_FAMILY, 0, &family) == FcResultMatch;
    const char *name = is_named ? installed_name(system, family) : NULL;
    FcPatternDestroy(match);
    return name;
}

const char *kn_system_family(kn_system *system, const char *name, bool is_generic, const char *lang) {
    const char *family = is_generic ? NULL : installed_name(system, (const FcChar8 *)name);
    if (family)
        return family;
    if (is_generic && strncmp(name, "ui-", 3) == 0) // Fontconfig knows ui-serif only as serif, and so on
        name += 3;
    FcPattern *request = request_for(system, name, lang);
    if (!request)
        return NULL;
    family = is_generic ? best_match_for(system, request) : replacement_in(system, request);
    FcPatternDestroy(request);
    return family;
}

// A variable font is listed several times: once plainly, and again for its axes and for each named point on them.
static bool is_listed_again(const FcPattern *font, int index) {
    FcBool is_variable;
    return index > 0xffff || (FcPatternGetBool(font, FC_VARIABLE, 0, &is_variable) == FcResultMatch && is_variable);
}

bool kn_system_next_font(kn_system *system, const char *family, int *cursor, const char **path, int *index) {
    while (*cursor < system->fonts->nfont) {
        const FcPattern *font = system->fonts->fonts[(*cursor)++];
        FcChar8 *file;
        if (name_in(font, (const FcChar8 *)family) && FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch &&
            FcPatternGetInteger(font, FC_INDEX, 0, index) == FcResultMatch && !is_listed_again(font, *index)) {
            *path = (const char *)file;
            return true;
        }
    }
    return false;
}

static const FcFontSet *ranking_for(kn_system *system, const char *lang) {
    for (size_t i = 0; i < KEPT_RANKINGS && i < system->ranked_count; i++)
        if (strcmp(system->rankings[i].lang, lang) == 0)
            return system->rankings[i].fonts;
    FcPattern *request = request_for(system, "sans-serif", lang);
    if (!request)
        return NULL;
    ranking *oldest = &system->rankings[system->ranked_count++ % KEPT_RANKINGS];
    if (oldest->fonts)
        FcFontSetDestroy(oldest->fonts);
    (void)snprintf(oldest->lang, sizeof oldest->lang, "%s", lang);
    FcResult result;
    oldest->fonts = FcFontSort(system->config, request, FcFalse, NULL, &result);
    FcPatternDestroy(request);
    return oldest->fonts;
}

const char *kn_system_next_family_with(kn_system *system, uint32_t character, const char *lang, bool only_colored,
                                       int *cursor) {
    const FcFontSet *fonts = ranking_for(system, lang);
    while (fonts && *cursor < fonts->nfont) {
        const FcPattern *font = fonts->fonts[(*cursor)++];
        FcCharSet *characters;
        FcChar8 *family;
        FcBool is_colored;
        if (only_colored && !(FcPatternGetBool(font, FC_COLOR, 0, &is_colored) == FcResultMatch && is_colored))
            continue;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) && FcPatternGetString(font, FC_FAMILY, 0, &family) == FcResultMatch)
            return (const char *)family;
    }
    return NULL;
}

#endif
