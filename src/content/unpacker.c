#include "content/unpacker.h"
#include "platform/os.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>

enum { READ_BLOCK = 16 << 10, MOST_KEPT = 512 << 20 };

// Stepping over a zip's entry costs about as much as unpacking this many bytes.
enum { STEP_COST = 2048 };

struct Unpacker {
    const char *path;
    Bytes contents;
    int entry_count;
    bool solid; // an entry cannot be reached without unpacking those before it

    OsMutex *lock; // for all that follows
    struct archive *reader;
    FILE *file; // the reader's, unless it reads `contents`
    uint8_t block[READ_BLOCK];
    struct archive_entry *header; // of the entry before `next`
    int next, passes;
    Arena arena;
    Bytes *kept; // for each entry
    size_t kept_size;
};

static void close_reader(Unpacker *unpacker) {
    archive_read_free(unpacker->reader);
    if (unpacker->file) fclose(unpacker->file);
    unpacker->reader = NULL;
    unpacker->file = NULL;
}

static void destroy(void *thing) {
    Unpacker *unpacker = thing;
    close_reader(unpacker);
    os_mutex_destroy(unpacker->lock);
    arena_free(&unpacker->arena);
}

Unpacker *unpacker_create(const char *path, Bytes contents, Arena *arena) {
    Unpacker *unpacker = ARENA_NEW(arena, Unpacker, 1);
    if (!unpacker || !arena_defer(arena, destroy, unpacker)) return NULL;
    *unpacker = (Unpacker){path, contents, .lock = os_mutex_create()};
    return unpacker->lock ? unpacker : NULL;
}

// Always false. A reader that has failed is of no more use.
static bool fail_and_close(Unpacker *unpacker, const char *doing, Error *error) {
    const char *said = archive_error_string(unpacker->reader);
    // libarchive crashes if it is asked before it has recognised a format.
    if (unpacker->next > 0 && archive_read_has_encrypted_entries(unpacker->reader) > 0)
        error_set(error, "cannot %s: it needs a password, so unpack it first", doing);
    else
        error_set(
            error,
            "cannot %s: it is damaged or cut short, or has a rare kind of compression (%.*s); "
            "if another program opens it, unpack it first",
            doing, said ? (int)strcspn(said, "\n") : 0, said ? said : "");
    close_reader(unpacker);
    return false;
}

static la_ssize_t read_block(struct archive *reader, void *context, const void **block) {
    (void)reader;
    Unpacker *unpacker = context;
    *block = unpacker->block;
    return (la_ssize_t)fread(unpacker->block, 1, READ_BLOCK, unpacker->file);
}

static la_int64_t seek_file(struct archive *reader, void *context, la_int64_t offset, int from) {
    (void)reader;
    const Unpacker *unpacker = context;
    int64_t position = os_seek(unpacker->file, offset, from);
    return position < 0 ? ARCHIVE_FATAL : position;
}

// Opened by libarchive on Windows, the file could not be replaced while the game runs.
static int open_file(Unpacker *unpacker) {
    unpacker->file = os_open(unpacker->path);
    if (!unpacker->file) {
        archive_set_error(unpacker->reader, errno, "%s", strerror(errno));
        return ARCHIVE_FATAL;
    }
    archive_read_set_seek_callback(unpacker->reader, seek_file);
    return archive_read_open(unpacker->reader, unpacker, NULL, read_block, NULL);
}

// A zip is read by its directory. Read as a stream, one that is cut short would seem whole.
static bool rewind_reader(Unpacker *unpacker, Error *error) {
    close_reader(unpacker);
    struct archive *reader = unpacker->reader = archive_read_new();
    if (!reader) return FAIL_NO_MEMORY(error);
    unpacker->next = 0;
    unpacker->passes++;
    archive_read_support_format_zip_seekable(reader);
    archive_read_support_format_7zip(reader);
    Bytes contents = unpacker->contents;
    int status = contents.data ? archive_read_open_memory(reader, contents.data, contents.size)
                               : open_file(unpacker);
    if (status != ARCHIVE_OK) return fail_and_close(unpacker, "open the archive", error);
    return true;
}

// A warning is only of a name that could not be converted.
static int step(Unpacker *unpacker) {
    os_use_utf8(true); // libarchive gives names in the thread's locale
    int status = archive_read_next_header(unpacker->reader, &unpacker->header);
    if (status == ARCHIVE_OK) archive_entry_pathname(unpacker->header); // converted at first use
    os_use_utf8(false);
    unpacker->next++;
    return status == ARCHIVE_WARN ? ARCHIVE_OK : status;
}

bool unpacker_list(Unpacker *unpacker, UnpackerVisitor *visit, void *context, Error *error) {
    if (!rewind_reader(unpacker, error)) return false;
    for (int status; (status = step(unpacker)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK) return fail_and_close(unpacker, "list the archive", error);
        struct archive_entry *header = unpacker->header;
        const char *name =
            archive_entry_filetype(header) == AE_IFREG ? archive_entry_pathname(header) : NULL;
        if (!visit(context, unpacker->entry_count++, name, archive_entry_size(header), error))
            return false;
    }
    unpacker->solid = archive_format(unpacker->reader) == ARCHIVE_FORMAT_7ZIP;
    close_reader(unpacker);
    unpacker->kept = ARENA_NEW(&unpacker->arena, Bytes, unpacker->entry_count);
    if (!unpacker->kept) return FAIL_NO_MEMORY(error);
    return true;
}

// The checksum is checked by the read that meets the end.
static bool unpack(Unpacker *unpacker, uint8_t *out, size_t size) {
    if (archive_read_data(unpacker->reader, out, size) != (la_ssize_t)size) return false;
    if ((int64_t)size != archive_entry_size(unpacker->header)) return true;
    return archive_read_data(unpacker->reader, &(char){0}, 1) == 0;
}

// Keeps the entry at hand once that is cheaper than coming by again. False if it is damaged.
static bool keep_if_worthwhile(Unpacker *unpacker) {
    Bytes *kept = &unpacker->kept[unpacker->next - 1];
    size_t size = (size_t)archive_entry_size(unpacker->header);
    bool worthwhile = unpacker->solid || size < (size_t)(unpacker->passes - 2) * STEP_COST;
    if (kept->data || !size || !worthwhile || size > MOST_KEPT - unpacker->kept_size) return true;
    uint8_t *data = arena_alloc_unset(&unpacker->arena, size, 1);
    if (!data) return true;
    unpacker->kept_size += size;
    if (!unpack(unpacker, data, size)) return false;
    *kept = (Bytes){data, size};
    return true;
}

static bool read_locked(Unpacker *unpacker, int entry, uint8_t *out, size_t size, Error *error) {
    const Bytes *kept = &unpacker->kept[entry];
    if (!kept->data) {
        if ((!unpacker->reader || unpacker->next > entry) && !rewind_reader(unpacker, error))
            return false;
        bool sound = true; // damage to another entry is no reason to fail
        while (unpacker->next <= entry) {
            if (step(unpacker) != ARCHIVE_OK) return fail_and_close(unpacker, "unpack", error);
            sound = keep_if_worthwhile(unpacker);
        }
        if (!kept->data && sound && unpack(unpacker, out, size)) return true;
        if (!kept->data) return fail_and_close(unpacker, "unpack", error);
    }
    if (size > kept->size) return FAIL(error, "the archive has changed while it was read");
    memcpy(out, kept->data, size);
    return true;
}

bool unpacker_read(Unpacker *unpacker, int entry, uint8_t *out, size_t size, Error *error) {
    os_lock(unpacker->lock);
    bool read = read_locked(unpacker, entry, out, size, error);
    os_unlock(unpacker->lock);
    return read;
}
