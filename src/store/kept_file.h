// A file of the player's that the game reads at the start and writes back. Whatever goes wrong,
// what the file held is not lost: a damaged one is moved aside, and one that cannot be read, or
// that a newer release wrote, is never written.
#pragma once

#include "core/error.h"
#include "core/writer.h"

typedef struct {
    const char *name;
    int version;
    // Leaves `record` as it was when it fails.
    bool (*parse)(Bytes text, void *record, Error *error);
    void (*write)(const void *record, Writer *out);
} KeptFormat;

// Zeroed, it stands for no file: saving does nothing.
typedef struct {
    const KeptFormat *format;
    char folder[PATH_SIZE], path[PATH_SIZE];
    bool writable;
} KeptFile;

// A file that is not there is no error. On failure the error says what became of the file, and
// `file` is still good to use.
MUST_USE bool kept_file_open(KeptFile *file, const KeptFormat *format, const char *folder,
                             void *record, Error *error);

// Makes the folder if need be, and replaces the file in one step.
MUST_USE bool kept_file_save(const KeptFile *file, const void *record, Error *error);
