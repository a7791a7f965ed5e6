// One character's picture, as either source of letters draws it: our own font or the system's.
#pragma once

#include "core/base.h"

enum { GLYPH_MAX_SIDE = 256 };

typedef struct {
    int width, height;
    int left, top; // of the picture from the pen, which is on the baseline; `top` grows upwards
    int advance;
    uint8_t coverage[GLYPH_MAX_SIDE][GLYPH_MAX_SIDE];
} GlyphPicture;
