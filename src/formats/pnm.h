// PGM and PPM, binary or as text, with any largest value up to 65535.
#pragma once

#include "formats/raster.h"

// Keeps every bit. The file must be one that PNM_FORMAT recognises.
MUST_USE bool pnm_decode(Bytes file, Arena *arena, Raster *out, Error *error);
