// Archives through PhysicsFS. Its mounts belong to the whole process, so each call here mounts one
// archive under a lock and leaves nothing behind; in return an Archive needs no closing.
#pragma once

#include "content/listing.h"

struct Archive {
    const char *disk_path; // of the outermost archive
    Bytes contents;        // of an archive inside that one; otherwise none
    const char *name;      // of the folder that its files were listed under
    const char *path;      // for people
};

enum { ARCHIVE_SIGN_SIZE = 8 };

// From a file's first bytes.
bool archive_recognise(Bytes start);

// By extension, with those that must be unpacked first.
bool archive_named(const char *name);

// Adds the files of the archive at `path`, and of any archives directly inside it.
MUST_USE bool archive_list(const char *path, Listing *listing, Error *error);

MUST_USE bool archive_read(const FolderFile *file, size_t limit, Arena *arena, Bytes *out,
                           Error *error);

// Returns how many bytes it could read.
size_t archive_peek(const FolderFile *file, uint8_t *buffer, size_t size);
