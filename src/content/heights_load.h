// A file of a folder as a heightmap, whether an image or raw samples.
#pragma once

#include "content/folder.h"
#include "formats/height_file.h"

// By extension: raw files only, or images too.
bool heights_named_raw(const char *name);
bool heights_named(const char *name);

// The samples as stored. A raw layout that had to be worked out is among the warnings.
MUST_USE bool heights_load(const Folder *folder, const FolderFile *file, RawLayout stated,
                           Arena *arena, HeightFile *out, Warnings *warnings, Error *error);
