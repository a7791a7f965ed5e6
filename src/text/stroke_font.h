// The game's own letters: straight strokes drawn with an eight-sided pen, so they are faceted like
// the island and sharp at any size. They need no file, which makes them the font of last resort.
// All of ASCII is here, with the Ukrainian capitals and a few signs.
#pragma once

#include "text/glyph.h"

bool stroke_font_has(uint32_t character);

// `size` is the em in pixels. A character that the font lacks is drawn as a box.
void stroke_font_draw(uint32_t character, int size, bool bold, GlyphPicture *out);

// The capital of a Latin or Cyrillic letter; any other character is returned as it is.
uint32_t character_capital(uint32_t character);
