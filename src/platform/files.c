#include "platform/files.h"

#include <errno.h>

#include "core/strings.h"

// Every layout has this file. Looking for it, and not for "data", keeps a stranger's /usr/data or
// ~/data from passing for ours.
#define LANDMARK "shaders/scene.vert"

static bool fail_with_errno(const char *doing, const char *path, Error *error) {
    return FAIL_FILE(error, path, "cannot %s: %s", doing, strerror(errno));
}

Bytes file_read_part(const char *path, size_t offset, uint8_t *buffer, size_t size) {
    Bytes part = {buffer, 0};
    FILE *file = os_open(path);
    if (!file) return part;
    if (os_seek(file, (int64_t)offset, SEEK_SET) >= 0) part.size = fread(buffer, 1, size, file);
    fclose(file);
    return part;
}

bool file_refuse_size(size_t size, size_t limit, Error *error) {
    int power = 1;
    while (power < 3 && limit >> 10 * (power + 1)) power++;
    return FAIL(error, "has %zu bytes, over the limit of %.4g %cB", size,
                (double)limit / (1 << 10 * power), " KMG"[power]);
}

static bool read_all(FILE *file, FileFacts facts, size_t limit, Arena *arena, Bytes *out,
                     Error *error) {
    if (facts.kind != FILE_ORDINARY) return FAIL(error, "is not an ordinary file");
    if (facts.size > limit) return file_refuse_size(facts.size, limit, error);
    uint8_t *data = arena_alloc(arena, facts.size + 1, 1);
    if (!data) return FAIL_NO_MEMORY(error);
    *out = (Bytes){data, fread(data, 1, facts.size, file)};
    if (ferror(file)) return FAIL(error, "cannot read: %s", strerror(errno));
    return true;
}

// An editor may put another file in its place at any time, so the size must be the open one's.
bool file_read(const char *path, size_t limit, Arena *arena, Bytes *out, Error *error) {
    FILE *file = os_open(path);
    if (!file) return fail_with_errno("open", path, error);
    bool whole = read_all(file, os_open_file_facts(file), limit, arena, out, error);
    fclose(file);
    if (!whole) return FAIL_IN(error, path);
    return true;
}

static bool write_and_close(FILE *file, Bytes bytes, bool to_disk) {
    if (!file) return false;
    bool written = !bytes.size || fwrite(bytes.data, bytes.size, 1, file) == 1;
    if (written && to_disk) written = os_flush_to_disk(file);
    if (fclose(file) != 0) return false;
    return written;
}

// Renaming takes no notice of a file's permissions, so they are looked at here.
bool file_check_writable(const char *path, Error *error) {
    if (strlen(path) >= PATH_SIZE) return FAIL_FILE(error, path, "the path is too long");
    FileKind kind = file_kind(path);
    if (kind == FILE_FOLDER) return FAIL_FILE(error, path, "is a folder; name a file");
    if (kind != FILE_ABSENT && !os_may_write(path))
        return FAIL_FILE(error, path, "cannot write: it is write-protected");
    char target[PATH_SIZE], folder[PATH_SIZE + 1];
    os_real_path(path, target);
    const char *slash = strrchr(target, '/');
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - target) + 1 : 0, target);
    if (kind != FILE_DEVICE && !os_may_write(folder)) return fail_with_errno("write", path, error);
    return true;
}

bool file_save(const char *path, const Writer *contents, Error *error) {
    if (contents->failed) return FAIL_FILE(error, path, "out of memory");
    if (!file_check_writable(path, error)) return false;
    Bytes bytes = writer_bytes(contents);
    if (file_kind(path) == FILE_DEVICE) {
        if (write_and_close(os_create(path, NULL), bytes, false)) return true;
        return fail_with_errno("write", path, error);
    }
    char target[PATH_SIZE], draft[PATH_SIZE + NAME_SIZE];
    os_real_path(path, target); // or a link itself would be replaced
    snprintf(draft, sizeof draft, "%s.%d.part", target, os_process_id());
    if (write_and_close(os_create(draft, target), bytes, true) && os_rename(draft, target))
        return true;
    fail_with_errno("write", path, error);
    remove(draft);
    return false;
}

// It works upwards, since the top of a path, such as "C:" or "//server", may be no folder at all.
bool folder_create(const char *path, Error *error) {
    if (!*path || file_exists(path)) return true;
    char above[PATH_SIZE];
    const char *slash = strrchr(path, '/');
    snprintf(above, sizeof above, "%.*s", slash ? (int)(slash - path) : 0, path);
    if (!folder_create(above, error)) return false;
    if (os_make_folder(path) || errno == EEXIST) return true;
    return fail_with_errno("make the folder", path, error);
}

bool folder_find_shipped(const char *name, char out[PATH_SIZE], Error *error) {
    static const char *const ROOTS[] = {"", "/share/skerry"};
    char program[PATH_SIZE], above[PATH_SIZE];
    if (!os_program_path(program))
        return FAIL(error, "cannot tell where the program is: %s", strerror(errno));
    string_copy(above, sizeof above, program);
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        for (int i = 0; i < COUNT_OF(ROOTS); i++) {
            int length = snprintf(out, PATH_SIZE, "%s%s/" LANDMARK, above, ROOTS[i]);
            if (length >= PATH_SIZE || !file_exists(out)) continue;
            snprintf(out, PATH_SIZE, "%s%s/%s", above, ROOTS[i], name);
            return true;
        }
    }
    return FAIL(error, "cannot find the game's data and shaders folders; keep them beside %s",
                program);
}
