// A file of a folder as an image.
#pragma once

#include "asset/image.h"
#include "content/folder.h"

// Only the pixels stay in `arena`. Errors name the file.
MUST_USE bool image_load(const Folder *folder, const FolderFile *file, Arena *arena, Image *out,
                         Error *error);
