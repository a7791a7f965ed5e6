#include "content/archive.h"

#include <physfs.h>
#include <pthread.h>
#include <string.h>

#include "core/file.h"
#include "core/reader.h"
#include "core/strings.h"

static const char *const READABLE[] = {".zip", ".pk3", ".pak", ".7z", NULL};
static const char *const UNREADABLE[] = {".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", NULL};

bool archive_recognise(Bytes start) {
    return bytes_start_with(start, "PK\3\4") || bytes_start_with(start, "PK\5\6") ||
           bytes_start_with(start, "PACK") || bytes_start_with(start, "7z\xBC\xAF");
}

bool archive_named(const char *name) {
    return string_ends_with_one_of(name, READABLE) || string_ends_with_one_of(name, UNREADABLE);
}

static bool fail_in_library(const char *doing, Error *error) {
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    return FAIL(
        error, "cannot %s: %s", doing,
        code == PHYSFS_ERR_BAD_PASSWORD ? "it needs a password, so unpack it first"
        : code == PHYSFS_ERR_OK || code == PHYSFS_ERR_UNSUPPORTED || code == PHYSFS_ERR_NOT_FOUND ||
                code == PHYSFS_ERR_CORRUPT
            ? "it is damaged or cut short, or has a password or a rare kind of compression; "
              "if another program opens it, unpack it first"
            : PHYSFS_getErrorByCode(code));
}

typedef bool MountedWork(void *context, Error *error);

static bool with_mounted(const Archive *archive, MountedWork *work, void *context, Error *error) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    Bytes inner = archive->contents;
    bool mounted = PHYSFS_init(NULL) &&
                   (inner.data ? PHYSFS_mountMemory(inner.data, inner.size, NULL, "inner", NULL, 0)
                               : PHYSFS_mount(archive->disk_path, NULL, 0));
    bool done = mounted ? work(context, error) : fail_in_library("open the archive", error);
    PHYSFS_deinit();
    pthread_mutex_unlock(&lock);
    return done;
}

typedef struct {
    const char *name; // inside the archive
    size_t size;      // the limit, or the buffer's size; afterwards, how much was read
    Arena *arena;     // where to put the whole file, or NULL to fill `buffer`
    uint8_t *buffer;
} Reading;

static bool read_mounted(void *context, Error *error) {
    Reading *reading = context;
    PHYSFS_Stat status;
    if (!PHYSFS_stat(reading->name, &status)) return fail_in_library("unpack", error);
    size_t size = (size_t)status.filesize;
    if (reading->arena && size > reading->size) return file_refuse_size(size, reading->size, error);
    if (size < reading->size) reading->size = size;
    if (reading->arena && !(reading->buffer = arena_alloc(reading->arena, size + 1, 1)))
        return FAIL_NO_MEMORY(error);
    PHYSFS_File *file = PHYSFS_openRead(reading->name);
    bool whole = file && PHYSFS_readBytes(file, reading->buffer, reading->size) ==
                             (PHYSFS_sint64)reading->size;
    if (!whole) fail_in_library("unpack", error);
    if (file) PHYSFS_close(file);
    return whole;
}

static const char *name_inside(const FolderFile *file) {
    return file->path + strlen(file->archive->path) + 1;
}

bool archive_read(const FolderFile *file, size_t limit, Arena *arena, Bytes *out, Error *error) {
    Reading reading = {name_inside(file), limit < ARCHIVED_FILE_LIMIT ? limit : ARCHIVED_FILE_LIMIT,
                       arena, NULL};
    if (!with_mounted(file->archive, read_mounted, &reading, error)) return false;
    *out = (Bytes){reading.buffer, reading.size};
    return true;
}

size_t archive_peek(const FolderFile *file, uint8_t *buffer, size_t size) {
    Reading reading = {name_inside(file), size, NULL, buffer};
    Error ignored;
    return with_mounted(file->archive, read_mounted, &reading, &ignored) ? reading.size : 0;
}

typedef struct {
    const Archive *archive;
    Listing *listing;
    Error *error;
    int depth;
    bool failed;
} Walk;

static bool walk_folder(Walk *walk, const char *folder);

static bool take_entry(Walk *walk, const char *folder, const char *entry) {
    Arena *arena = walk->listing->arena;
    const char *name = listing_join(arena, folder, entry);
    PHYSFS_Stat status;
    if (!name) return FAIL_NO_MEMORY(walk->error);
    if (!listing_count(walk->listing, walk->error)) return false;
    if (listing_hides(entry) || !entry[0] || !PHYSFS_stat(name, &status)) return true;
    if (status.filetype == PHYSFS_FILETYPE_DIRECTORY)
        return walk->depth == FOLDER_MAX_DEPTH || walk_folder(walk, name);
    if (status.filesize < 0 || status.filesize > ARCHIVED_FILE_LIMIT)
        return FAIL(walk->error, "%s unpacks to %lld bytes, over the limit of 1 GB", name,
                    (long long)status.filesize);
    if (status.filetype == PHYSFS_FILETYPE_REGULAR)
        listing_add(walk->listing,
                    (FolderFile){listing_join(arena, walk->archive->name, name),
                                 listing_join(arena, walk->archive->path, name), walk->archive});
    return true;
}

static PHYSFS_EnumerateCallbackResult visit(void *context, const char *folder, const char *entry) {
    Walk *walk = context;
    walk->failed = !take_entry(walk, folder, entry);
    return walk->failed ? PHYSFS_ENUM_STOP : PHYSFS_ENUM_OK;
}

static bool walk_folder(Walk *walk, const char *folder) {
    walk->depth++;
    bool whole = PHYSFS_enumerate(folder, visit, walk);
    walk->depth--;
    return !walk->failed && (whole || fail_in_library("list the archive", walk->error));
}

static bool list_mounted(void *context, Error *error) {
    Walk *walk = context;
    walk->error = error;
    return walk_folder(walk, "");
}

static bool list_archive(Archive archive, Listing *listing, Error *error) {
    Walk walk = {.archive = arena_copy(listing->arena, &archive, sizeof archive), listing};
    if (!walk.archive || !archive.path) return FAIL_NO_MEMORY(error);
    return with_mounted(walk.archive, list_mounted, &walk, error) || FAIL_IN(error, archive.path);
}

// Downloads often hold a pk3 beside a read-me. Together, such archives count as one file.
static bool list_inner_archives(Listing *listing, Error *error) {
    size_t room = ARCHIVED_FILE_LIMIT;
    for (size_t at = 0, end = listing->files.size; at < end; at += sizeof(FolderFile)) {
        FolderFile file;
        memcpy(&file, listing->files.data + at, sizeof file);
        if (!string_ends_with_one_of(file.name, READABLE)) continue;
        Archive inner = {file.archive->disk_path, .name = file.name, .path = file.path};
        if (!archive_read(&file, room, listing->arena, &inner.contents, error))
            return FAIL_IN(error, file.path);
        room -= inner.contents.size;
        if (archive_recognise(inner.contents) && !list_archive(inner, listing, error)) return false;
    }
    return true;
}

bool archive_list(const char *path, Listing *listing, Error *error) {
    const char *kept = arena_copy(listing->arena, path, strlen(path));
    if (list_archive((Archive){kept, .name = "", .path = kept}, listing, error))
        return list_inner_archives(listing, error);
    if (string_ends_with_one_of(path, UNREADABLE))
        error_set(error, "only zip, pk3, pak and 7z archives are read; unpack this one first");
    return false;
}
