// Heightmap files: any image, 16-bit PNG and PGM with all their bits, and raw samples.
// A PNG can carry its own scale in a text chunk, so that it travels with the map.
#pragma once

#include "asset/heightfield.h"
#include "core/arena.h"
#include "core/error.h"
#include "core/writer.h"

// Room for the largest raw map of floats.
#define HEIGHT_FILE_LIMIT ((size_t)HEIGHTFIELD_MAX_SIDE * HEIGHTFIELD_MAX_SIDE * sizeof(float))

// A map with its samples as stored: nothing is smoothed yet.
typedef struct {
    Heightfield field;
    int bits;           // 8, 16, 24 (packed into RGB) or 32 (float)
    double base, step;  // stored value = base + step * sample, wide or narrow
    TerrainScale scale; // NAN where the file does not say
} HeightFile;

// `file` must be the caller's own memory and last as long as `arena`: raw samples stay where they
// are, converted in place, so that the largest maps are never held twice.
MUST_USE bool height_file_parse(Bytes file, RawLayout stated, Arena *arena, HeightFile *out,
                                Warnings *warnings, Error *error);

// A wide field as a 16-bit PNG that carries `scale`.
void height_file_write(const Heightfield *field, TerrainScale scale, Writer *out);
