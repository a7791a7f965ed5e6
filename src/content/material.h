// A ground material as it is downloaded: a colour map among normal maps, previews and the like.
#pragma once

#include "asset/image.h"
#include "content/folder.h"

// Two metres of this is finer than a screen shows them underfoot.
enum { MATERIAL_MAX_SIDE = 2048 };

// Only `color` is always there.
typedef struct {
    const FolderFile *color, *occlusion, *height, *normal;
} MaterialFiles;

typedef struct {
    Image color;  // opaque and square, with the occlusion in it
    Image height; // has no pixels if there is none
} GroundMaterial;

// The folder's `given` file, or else the maps by their names.
MUST_USE bool material_find(const Folder *folder, MaterialFiles *out, Warnings *notes,
                            Error *error);
// Whether the names say that this is one: a colour map, and unless it is given, another map too.
bool material_recognise(const Folder *folder);

// A lesser map that cannot be read is only a warning.
MUST_USE bool material_load(const Folder *folder, const MaterialFiles *files, Arena *arena,
                            GroundMaterial *out, Warnings *warnings, Error *error);

// The normal map, which `files` must have, apart: few renderers use it. It comes out square, or
// without pixels if it cannot be read.
void material_load_normals(const Folder *folder, const MaterialFiles *files, Arena *arena,
                           Image *out, Warnings *warnings);
