// A model loaded for the viewer, with memory of its own, so that a reload can fail and leave the
// old one standing.
#pragma once

#include "app/options.h"
#include "content/sources.h"
#include "viewer/viewer.h"

// Far above the library's serials, which the same view of the island is given.
enum { VIEWER_FIRST_SERIAL = 1 << 30 };

typedef struct {
    const char *path;  // a file, a folder or an archive
    const char *inner; // a file inside that archive, or NULL for its main model
} ModelPlace;

typedef struct {
    Arena arena;
    ModelPlace place;
    Figure figure;
    Warnings warnings;
} Specimen;

// `skin` may be empty. What it reads is noted in `sources`, which may be NULL. NULL on failure.
Specimen *specimen_load(ModelPlace place, const char *skin, Sources *sources, Error *error);
void specimen_free(Specimen *specimen);

// A fresh viewer that shows it as the options say: clip, frame, angle and overlays.
MUST_USE bool specimen_present(const Specimen *specimen, const Options *options, Viewer *out,
                               Error *error);
