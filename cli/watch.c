#include "watch.h"

#include "base/fail.h"
#include "installation.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

// By the time of any change to the file, which a program that restores the time of writing cannot set back.
static kn_file_stamp stamp_of(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return (kn_file_stamp){0};
    return (kn_file_stamp){(int64_t)file.st_ino, file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
}

kn_status kn_watch_add(kn_watch *watch, const char *path) {
    for (size_t i = 0; i < watch->files.count; i++)
        if (strcmp(watch->files.items[i].path, path) == 0)
            return KN_OK;
    kn_allocator allocator = kn_allocator_or_default(NULL);
    char *copy = KN_RESERVE(&allocator, &watch->files, 1) ? strdup(path) : NULL;
    if (!copy)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for the files to watch");
    watch->files.items[watch->files.count++] = (kn_watched_file){copy, stamp_of(path)};
    return KN_OK;
}

// Reads the next word, undoing make's escapes. False at the end.
static bool read_word(FILE *rules, char word[PATH_MAX]) {
    size_t length = 0;
    for (int c; (c = getc(rules)) != EOF;) {
        bool is_escaped = false;
        if (c == '\\' || c == '$') {
            int next = getc(rules);
            is_escaped = c == '$' ? next == '$' : next == ' ' || next == '\t' || next == '#' || next == '\n';
            if (is_escaped)
                c = next;
            else
                (void)ungetc(next, rules);
        }
        bool separates = c == '\n' || (c == ' ' && !is_escaped);
        if (separates && length)
            break;
        if (!separates && length + 1 < PATH_MAX)
            word[length++] = (char)c;
    }
    word[length] = '\0';
    return length > 0;
}

kn_status kn_watch_add_rules(kn_watch *watch, FILE *rules, const char *folder) {
    kn_status status = KN_OK;
    char word[PATH_MAX], path[PATH_MAX];
    while (status == KN_OK && read_word(rules, word)) {
        if (word[strlen(word) - 1] == ':') // what the rule makes
            continue;
        status = kn_watch_add(watch, word);
        if (status == KN_OK && access(word, F_OK) != 0 && kn_join_path(path, folder, word, "") == KN_OK)
            status = kn_watch_add(watch, path);
    }
    return status;
}

bool kn_watch_poll(kn_watch *watch) {
    bool changed = false;
    for (size_t i = 0; i < watch->files.count; i++) {
        kn_watched_file *file = &watch->files.items[i];
        kn_file_stamp stamp = stamp_of(file->path);
        changed |= memcmp(&stamp, &file->stamp, sizeof stamp) != 0;
        file->stamp = stamp;
    }
    return changed;
}

void kn_watch_free(kn_watch *watch) {
    for (size_t i = 0; i < watch->files.count; i++)
        free(watch->files.items[i].path);
    kn_allocator allocator = kn_allocator_or_default(NULL);
    kn_release(&allocator, watch->files.items);
    *watch = (kn_watch){0};
}
