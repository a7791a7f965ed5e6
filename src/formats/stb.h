// The formats left to stb_image: PNG, GIF and TGA. It is compiled here, not linked, so that
// its other decoders are left out and the sanitizers can see inside.
#pragma once

#include "formats/raster.h"

MUST_USE bool stb_parse(Bytes file, Arena *arena, Image *out, Error *error);

// With the file's own channels and depth. The samples are the caller's to stb_free.
MUST_USE bool stb_decode(Bytes file, Raster *out, Error *error);
void stb_free(Raster *raster);
