#include "core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/strings.h"

static bool fail_with_errno(const char *doing, const char *path, Error *error) {
    error_set(error, "cannot %s: %s", doing, strerror(errno));
    return FAIL_IN(error, path);
}

bool file_refuse_size(size_t size, size_t limit, Error *error) {
    int shift = limit >> 30 ? 30 : limit >> 20 ? 20 : 10;
    return FAIL(error, "has %zu bytes, over the limit of %.4g %cB", size,
                (double)limit / (1 << shift), " KMG"[shift / 10]);
}

static bool read_all(int file, size_t limit, Arena *arena, Bytes *out, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return FAIL(error, "is not an ordinary file");
    size_t size = (size_t)status.st_size, done = 0;
    if (size > limit) return file_refuse_size(size, limit, error);
    uint8_t *data = arena_alloc(arena, size + 1, 1);
    if (!data) return FAIL_NO_MEMORY(error);
    while (done < size) {
        ssize_t got = read(file, data + done, size - done);
        if (got < 0) return FAIL(error, "cannot read: %s", strerror(errno));
        if (got == 0) break;
        done += (size_t)got;
    }
    *out = (Bytes){data, done};
    return true;
}

bool file_read(const char *path, size_t limit, Arena *arena, Bytes *out, Error *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a pipe must not hang us
    if (file < 0) return fail_with_errno("open", path, error);
    bool whole = read_all(file, limit, arena, out, error);
    close(file);
    return whole || FAIL_IN(error, path);
}

static bool write_all(const char *path, Bytes bytes, bool to_disk) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written = (!bytes.size || fwrite(bytes.data, bytes.size, 1, file) == 1) &&
                   fflush(file) == 0 && (!to_disk || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

bool file_save(const char *path, const Writer *contents, Error *error) {
    if (contents->failed) return FAIL_NO_MEMORY(error) || FAIL_IN(error, path);
    // Renaming over a device, a pipe or a link would replace the thing itself.
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_all(path, writer_bytes(contents), false) ||
               fail_with_errno("write", path, error);
    char target[PATH_MAX], draft[PATH_MAX + 32];
    if (!realpath(path, target)) string_copy(target, sizeof target, path);
    snprintf(draft, sizeof draft, "%s.%d.part", target, (int)getpid());
    if (write_all(draft, writer_bytes(contents), true) && rename(draft, target) == 0) return true;
    fail_with_errno("write", path, error);
    remove(draft);
    return false;
}

bool folder_create(const char *path, Error *error) {
    char part[PATH_MAX];
    string_copy(part, sizeof part, path);
    for (size_t end = 1, length = strlen(part); end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0') continue;
        part[end] = '\0';
        if (mkdir(part, 0777) != 0 && errno != EEXIST)
            return fail_with_errno("make the folder", part, error);
        part[end] = path[end];
    }
    return true;
}

bool file_check_place(const char *path, Error *error) {
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)(path_base_name(path) - path), path);
    if (access(path, W_OK) == 0 || access(folder, W_OK) == 0) return true;
    return FAIL(error, "cannot write: %s", strerror(errno)) || FAIL_IN(error, path);
}
