#include "store/kept_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/ini.h"
#include "core/strings.h"

static bool accept_any(void *context, const IniEntry *entry, Error *error) {
    (void)context, (void)entry, (void)error;
    return true;
}

static bool is_from_newer_release(Bytes text, int version) {
    Error ignored;
    return !ini_read(text, version, accept_any, NULL, &ignored) &&
           ini_read(text, INT_MAX, accept_any, NULL, &ignored);
}

static void add_to_reason(Error *error, const char *words, const char *name) {
    size_t length = strlen(error->reason);
    snprintf(error->reason + length, sizeof error->reason - length, "; %s%s", words, name);
}

static bool set_aside(const char *path, Error *error) {
    char aside[PATH_SIZE + NAME_SIZE];
    int number = 0;
    do snprintf(aside, sizeof aside, "%s.damaged-%d", path, ++number);
    while (access(aside, F_OK) == 0);
    if (rename(path, aside) != 0) return false;
    add_to_reason(error, "it has been set aside as ", path_base_name(aside));
    return true;
}

bool kept_file_open(KeptFile *file, const KeptFormat *format, const char *folder, void *record,
                    Error *error) {
    *file = (KeptFile){.format = format, .writable = true};
    string_copy(file->folder, sizeof file->folder, folder);
    snprintf(file->path, sizeof file->path, "%s/%s", folder, format->name);
    if (access(file->path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)) return true;

    Arena arena = {0};
    Bytes text;
    bool read = file_read(file->path, INI_FILE_LIMIT, &arena, &text, error);
    bool parsed = read && format->parse(text, record, error);
    if (!parsed)
        file->writable =
            read && !is_from_newer_release(text, format->version) && set_aside(file->path, error);
    if (!file->writable) add_to_reason(error, "it is left as it is, and changes are not saved", "");
    arena_free(&arena);
    return parsed || FAIL_IN(error, file->path);
}

bool kept_file_save(const KeptFile *file, const void *record, Error *error) {
    if (!file->writable) return true;
    Writer text = {0};
    file->format->write(record, &text);
    bool saved = folder_create(file->folder, error) && file_save(file->path, &text, error);
    writer_free(&text);
    return saved;
}
