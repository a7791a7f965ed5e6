// Heightmaps with no header. Their length allows a few layouts, and the smoothest is taken:
// read with the wrong width, depth or byte order, ground looks like noise.
#pragma once

#include "formats/height_file.h"

// Room for the largest map of floats.
#define RAW_HEIGHTS_LIMIT ((size_t)HEIGHTFIELD_MAX_SIDE * HEIGHTFIELD_MAX_SIDE * sizeof(float))

// `file` must be the caller's own memory, aligned for floats: the samples stay there, converted in
// place, so that the largest maps are never held twice. A guess that gives only noise is warned of.
MUST_USE bool raw_heights_parse(Bytes file, RawLayout stated, HeightFile *out, Warnings *warnings,
                                Error *error);
