// From a sky's files to the six faces: decode, unfold, arrange by the edges, square up, fill in.
#pragma once

#include "content/sky/names.h"
#include "content/sky/seams.h"
#include "content/sky/unfold.h"

// What was made of the files.
typedef struct {
    SkyLayout layout;
    SkyArrangement arrangement;
    float horizon;   // how far down the source images it lies
    bool has_bottom; // false where one was painted in
} SkyReport;

// `folder` only notes what is read. Edges that still do not join are among the warnings.
MUST_USE bool sky_load(const Folder *folder, const SkyFiles *files, const SkyOverride *override,
                       Arena *arena, Sky *out, SkyReport *report, Warnings *warnings, Error *error);
