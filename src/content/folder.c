#include "content/folder.h"

#include <errno.h>

#include "content/archive.h"
#include "core/strings.h"
#include "platform/files.h"

// Far enough for a model's "textures/skins/", without reading all of a home folder.
enum { DEPTH_AROUND_FILE = 2 };

static bool is_archive(const FolderFile *file) {
    uint8_t start[ARCHIVE_SIGN_SIZE];
    return archive_named(file->name) || archive_recognise(folder_peek(file, start, sizeof start));
}

// Some file systems take a name in another case than it is listed in, or in a short form.
static const FolderFile *find_listed(const Folder *folder, const char *path, const char *name) {
    for (int i = 0; i < folder->count; i++)
        if (strcmp(folder->files[i].name, name) == 0) return &folder->files[i];
    uint64_t identity = os_file_facts(path).identity;
    for (int i = 0; i < folder->count; i++)
        if (os_file_facts(folder->files[i].path).identity == identity) return &folder->files[i];
    return NULL;
}

// The file itself is always listed, even if it is hidden or its folder is huge or unreadable.
static bool list_around(const char *path, Listing *listing, Folder *out, Error *error) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    out->path = arena_copy(listing->arena, path, (size_t)(name - path));
    if (!out->path) return FAIL_NO_MEMORY(error);
    bool whole = listing_walk(listing, out->path, DEPTH_AROUND_FILE, out->sources, error);
    if (!whole || listing_hides(name, strlen(name))) {
        const FolderFile *files = (const FolderFile *)listing->files.data;
        size_t at = 0, count = listing->files.size / sizeof *files;
        while (at < count && strcmp(files[at].name, name) != 0) at++;
        if (at == count) listing_add(listing, (FolderFile){.name = name, .path = path});
    }
    if (!listing_finish(listing, out, error)) return false;
    out->given = find_listed(out, path, name);
    if (!out->given) return FAIL(error, "is not an ordinary file");
    return true;
}

static bool list_alone(const char *path, Listing *listing, Folder *out, Error *error) {
    listing_add(listing, (FolderFile){.name = path_base_name(path), .path = path});
    if (!listing_finish(listing, out, error)) return false;
    out->given = out->files;
    return true;
}

static bool list_path(const char *path, bool alone, Listing *listing, Folder *out, Error *error) {
    if (!path) return FAIL_NO_MEMORY(error);
    FileKind kind = file_kind(path);
    if (kind == FILE_ABSENT) return FAIL(error, "cannot open: %s", strerror(errno));
    if (kind == FILE_DEVICE) return FAIL(error, "is not an ordinary file");
    if (kind == FILE_FOLDER) {
        if (!listing_walk(listing, path, FOLDER_MAX_DEPTH, out->sources, error)) return false;
    } else if (is_archive(&(FolderFile){.name = path, .path = path})) {
        if (!archive_list(path, listing, error)) return false;
    } else if (alone) {
        return list_alone(path, listing, out, error);
    } else {
        return list_around(path, listing, out, error);
    }
    return listing_finish(listing, out, error);
}

// The length of the archive's own path in "pack.zip/players/hero"; 0 for any other kind of path.
static size_t archive_length(const char *path) {
    if (file_exists(path)) return 0;
    char start[PATH_SIZE];
    string_copy(start, sizeof start, path);
    for (char *slash; !file_exists(start) && (slash = strrchr(start, '/'));) *slash = '\0';
    bool archive = file_kind(start) == FILE_ORDINARY &&
                   is_archive(&(FolderFile){.name = start, .path = start});
    return archive ? strlen(start) : 0;
}

static bool open_inside_archive(const char *path, size_t length, Sources *sources, Arena *arena,
                                Folder *out, Error *error) {
    Folder archive;
    const char *own_path = arena_copy(arena, path, length);
    if (!own_path) return FAIL_NO_MEMORY(error);
    if (!folder_open(own_path, sources, arena, &archive, error)) return false;
    if (!folder_enter(&archive, path + length + 1, arena, out, error)) return false;
    if (!out->count) return FAIL(error, "the archive holds nothing of that name");
    return true;
}

static bool open_path(const char *path, bool alone, Sources *sources, Arena *arena, Folder *out,
                      Error *error) {
    size_t length = archive_length(path);
    bool listed;
    if (length) {
        listed = open_inside_archive(path, length, sources, arena, out, error);
    } else {
        sources_note(sources, path);
        Listing listing = {.arena = arena};
        *out = (Folder){.path = arena_copy(arena, path, strlen(path)), .sources = sources};
        listed = list_path(out->path, alone, &listing, out, error);
        writer_free(&listing.files);
    }
    if (!listed) error_set_file(error, path);
    return listed;
}

bool folder_open(const char *path, Sources *sources, Arena *arena, Folder *out, Error *error) {
    return open_path(path, false, sources, arena, out, error);
}

bool folder_open_alone(const char *path, Sources *sources, Arena *arena, Folder *out,
                       Error *error) {
    return open_path(path, true, sources, arena, out, error);
}

// The files whose names start with `length` bytes of `name` and a slash.
static bool narrow(const Folder *folder, const char *name, size_t length, Arena *arena, Folder *out,
                   Error *error) {
    const char *path = listing_join(arena, folder->path, arena_copy(arena, name, length));
    if (!path) return FAIL_NO_MEMORY(error);
    Listing listing = {.arena = arena};
    for (int i = 0; i < folder->count; i++) {
        FolderFile file = folder->files[i];
        if (length &&
            (string_compare_start(file.name, name, length) != 0 || file.name[length] != '/'))
            continue;
        file.name += length ? length + 1 : 0;
        listing_add(&listing, file);
    }
    *out = (Folder){.path = path, .sources = folder->sources};
    return listing_finish(&listing, out, error);
}

// Turns backslashes round and works out "." and "..". False if the name leads outside.
static bool tidy_name(const char *name, char *out) {
    size_t length = 0;
    for (size_t size; *name; name += size + (name[size] != '\0')) {
        size = strcspn(name, "/\\");
        if (size == 2 && strncmp(name, "..", 2) == 0) {
            if (!length) return false;
            while (length && out[--length] != '/') continue;
        } else if (size > 1 || (size == 1 && *name != '.')) {
            if (length + size + 2 > PATH_SIZE) return false;
            if (length) out[length++] = '/';
            memcpy(out + length, name, size);
            length += size;
        }
    }
    out[length] = '\0';
    return true;
}

bool folder_enter(const Folder *folder, const char *name, Arena *arena, Folder *out, Error *error) {
    const FolderFile *file = folder_find(folder, name);
    if (file && !file->archive && is_archive(file))
        return folder_open(file->path, folder->sources, arena, out, error);
    char tidy[PATH_SIZE];
    if (!tidy_name(name, tidy)) return FAIL(error, "%s leads outside %s", name, folder->path);
    if (!file || archive_named(file->name))
        return narrow(folder, tidy, strlen(tidy), arena, out, error);
    const char *slash = strrchr(file->name, '/');
    if (!narrow(folder, file->name, slash ? (size_t)(slash - file->name) : 0, arena, out, error))
        return false;
    out->given = folder_find(out, slash ? slash + 1 : file->name);
    return true;
}

// The list's order knows only the case of ASCII letters.
static const FolderFile *find_non_ascii(const Folder *folder, const char *name) {
    if (string_is_ascii(name)) return NULL;
    uint64_t key = name_key(name);
    for (const FolderFile *file = folder->files; file < folder->files + folder->count; file++)
        if (!string_is_ascii(file->name) && name_key(file->name) == key) return file;
    return NULL;
}

// How many files' first `length` bytes sort before `text`, or with `or_equal`, not after it.
static int count_before(const Folder *folder, const char *text, size_t length, bool or_equal) {
    int first = 0;
    for (int end = folder->count; first < end;) {
        int middle = (first + end) / 2;
        if (string_compare_start(folder->files[middle].name, text, length) < (or_equal ? 1 : 0))
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static Folder files_matching(const Folder *folder, const char *text, size_t length) {
    Folder part = {folder->path, .sources = folder->sources};
    int first = count_before(folder, text, length, false);
    part.count = count_before(folder, text, length, true) - first;
    part.files = part.count ? folder->files + first : folder->files;
    return part;
}

const FolderFile *folder_find(const Folder *folder, const char *name) {
    char tidy[PATH_SIZE];
    if (!tidy_name(name, tidy)) return NULL;
    Folder alike = files_matching(folder, tidy, strlen(tidy) + 1);
    for (int i = alike.count - 1; i >= 0; i--)
        if (i == 0 || strcmp(alike.files[i].name, tidy) == 0) return &alike.files[i];
    return find_non_ascii(folder, tidy);
}

static int folder_length(const FolderFile *file) {
    const char *slash = strrchr(file->name, '/');
    return slash ? (int)(slash - file->name) + 1 : 0;
}

const FolderFile *folder_find_beside(const Folder *folder, const FolderFile *file,
                                     const char *name) {
    char joined[2 * PATH_SIZE];
    snprintf(joined, sizeof joined, "%.*s%s", folder_length(file), file->name, name);
    return folder_find(folder, joined);
}

Folder folder_starting_with(const Folder *folder, const FolderFile *file, const char *start) {
    char joined[2 * PATH_SIZE];
    snprintf(joined, sizeof joined, "%.*s%s", folder_length(file), file->name, start);
    return files_matching(folder, joined, strlen(joined));
}

size_t folder_file_size(const FolderFile *file) {
    return file->archive ? file->size : os_file_facts(file->path).size;
}

bool folder_side_by_side(const FolderFile *a, const FolderFile *b) {
    int length = folder_length(a);
    return length == folder_length(b) &&
           string_compare_start(a->name, b->name, (size_t)length) == 0;
}

bool folder_read(const Folder *folder, const FolderFile *file, size_t limit, Arena *arena,
                 Bytes *out, Error *error) {
    if (file->embedded.data) {
        *out = (Bytes){arena_copy(arena, file->embedded.data, file->embedded.size),
                       file->embedded.size};
        if (!out->data) return FAIL_NO_MEMORY(error);
        return true;
    }
    sources_note(folder->sources, file->archive ? file->archive->disk_path : file->path);
    if (!file->archive) return file_read(file->path, limit, arena, out, error);
    if (file->size > limit) {
        file_refuse_size(file->size, limit, error);
        return FAIL_IN(error, file->path);
    }
    uint8_t *data = arena_alloc(arena, file->size + 1, 1);
    if (!data) return FAIL_NO_MEMORY(error);
    *out = (Bytes){data, file->size};
    if (!archive_read(file, data, file->size, error)) return FAIL_IN(error, file->path);
    return true;
}

Bytes folder_peek(const FolderFile *file, uint8_t *buffer, size_t size) {
    if (!file->archive) return file_read_part(file->path, 0, buffer, size);
    Error ignored;
    if (size > file->size) size = file->size;
    if (!archive_read(file, buffer, size, &ignored)) size = 0;
    return (Bytes){buffer, size};
}
