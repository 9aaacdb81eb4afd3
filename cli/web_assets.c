#include "web_assets.h"

#include "base/fail.h"
#include "installation.h"

#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define STRING_DIRECTIVE "\t.asciz\t\""

// Keeps the first of any that are equal.
static kn_status add_name(kn_names *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0)
            return KN_OK;
    kn_allocator allocator = kn_allocator_or_default(NULL);
    if (!KN_RESERVE(&allocator, names, 1) || !(names->items[names->count] = strdup(name)))
        return kn_fail(KN_ERROR_MEMORY, "out of memory for the names of assets");
    names->count++;
    return KN_OK;
}

void kn_names_free(kn_names *names) {
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    kn_allocator allocator = kn_allocator_or_default(NULL);
    kn_release(&allocator, names->items);
}

// ---- Strings ----

// Reads up to the closing quote. False for a string that is no path: a long one, or one with a line break or the like.
static bool unquote(const char *quoted, char string[PATH_MAX]) {
    for (int length = 0; length < PATH_MAX && *quoted; length++) {
        char byte = *quoted++;
        if (byte == '"') {
            string[length] = '\0';
            return *string;
        }
        if (byte == '\\' && strspn(quoted, "01234567") >= 3) {
            byte = (char)((quoted[0] - '0') << 6 | (quoted[1] - '0') << 3 | (quoted[2] - '0'));
            quoted += 3;
        } else if (byte == '\\' && (byte = *quoted++) != '"' && byte != '\\') {
            return false;
        }
        string[length] = byte;
    }
    return false;
}

kn_status kn_gather_strings(const char *assembly, kn_names *strings) {
    kn_status status = KN_OK;
    char string[PATH_MAX];
    while (status == KN_OK && (assembly = strstr(assembly, STRING_DIRECTIVE))) {
        assembly += strlen(STRING_DIRECTIVE);
        if (unquote(assembly, string))
            status = add_name(strings, string);
    }
    return status;
}

// ---- Files ----

// Escaping doubles a path at most, and "[0-9]*" is three times as long as "%d".
#define PATTERN_SIZE (7 * PATH_MAX)

// Writes a pattern that matches just these bytes, and returns its end.
static char *write_literally(char *pattern, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (strchr("*?[\\", text[i]))
            *pattern++ = '\\';
        *pattern++ = text[i];
    }
    *pattern = '\0';
    return pattern;
}

// Writes a pattern for what printf can make of a string. A name that could be anything, such as "%s", would match all
// that lies beside the sketch, so %s counts only within a folder that the string names; and %d needs some name too.
static void write_pattern(char *pattern, const char *string) {
    size_t fixed = strcspn(string, "%");
    bool names_folder = memchr(string, '/', fixed), has_name = fixed > 0 || strchr(string, '.');
    for (const char *at = string; *at; at++) {
        const char *type = *at == '%' ? at + 1 + strspn(at + 1, "0123456789.lzh") : "";
        if (*type && (strchr("diu", *type) ? has_name : *type == 's' && names_folder)) {
            pattern = stpcpy(pattern, *type == 's' ? "*" : "[0-9]*");
            at = type;
        } else {
            pattern = write_literally(pattern, at, 1);
        }
    }
}

// Whether a path stays within the folder that it starts from, and passes nothing hidden.
static bool is_plain(const char *path) {
    return *path && *path != '/' && *path != '.' && !strstr(path, "/.");
}

static const char *without_dot(const char *path) {
    return strncmp(path, "./", 2) == 0 ? path + 2 : path;
}

static bool has_type(const char *path, mode_t type) {
    struct stat facts;
    return stat(path, &facts) == 0 && (facts.st_mode & S_IFMT) == type;
}

// `base` ends in a slash. Its first `skipped` bytes are left out of the assets' names.
static kn_status add_matches(const char *base, size_t skipped, const kn_names *strings, kn_names *assets) {
    char pattern[PATTERN_SIZE];
    char *rest = write_literally(pattern, base, strlen(base));
    kn_status status = KN_OK;
    for (size_t i = 0; i < strings->count && status == KN_OK; i++) {
        const char *string = without_dot(strings->items[i]);
        if (!is_plain(string))
            continue;
        write_pattern(rest, string);
        glob_t matches = {0};
        if (glob(pattern, 0, NULL, &matches) == GLOB_NOSPACE)
            status = kn_fail(KN_ERROR_MEMORY, "out of memory for the files that match '%s'", string);
        for (size_t j = 0; j < matches.gl_pathc && status == KN_OK; j++) {
            const char *path = matches.gl_pathv[j];
            if (has_type(path, S_IFREG) && fnmatch("*.[ch]", path, 0) != 0) // assert names the sources
                status = add_name(assets, path + skipped);
        }
        globfree(&matches);
    }
    return status;
}

kn_status kn_choose_assets(const char *folder, const kn_names *strings, kn_names *assets) {
    char base[PATH_MAX];
    size_t skipped = strlen(folder) + 1;
    kn_status status = kn_join_path(base, folder, "", "");
    if (status == KN_OK)
        status = add_matches(base, skipped, strings, assets);
    // Any string that names a folder may be the sketch's `assets`.
    for (size_t i = 0; i < strings->count && status == KN_OK; i++) {
        const char *string = without_dot(strings->items[i]);
        if (is_plain(string) &&
            kn_join_path(base, folder, string, string[strlen(string) - 1] == '/' ? "" : "/") == KN_OK &&
            has_type(base, S_IFDIR))
            status = add_matches(base, skipped, strings, assets);
    }
    return status;
}
