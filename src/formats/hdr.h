// Radiance HDR as it is stored, for heights, which must not be exposed and rolled off as light is.
#pragma once

#include "asset/image.h"

// For a file that HDR_FORMAT recognises. Each pixel is three bytes and their shared exponent.
MUST_USE bool hdr_read_stored(Bytes file, Arena *arena, Image *out, Error *error);

// The green of a stored pixel.
float hdr_value(Rgba stored);
