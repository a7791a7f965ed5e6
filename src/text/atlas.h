// Glyphs, drawn on first use and packed into a few small images for the renderer to sample.
#pragma once

#include "asset/image.h"
#include "text/system_fonts.h"

enum { ATLAS_PAGE_SIDE = 512, ATLAS_MAX_PAGES = 12, FONT_MAX_SIZE = 200 };

// Each face borrows from the other the characters that it lacks.
typedef enum {
    FACE_BODY,    // the system's sans-serif, for sentences and file names
    FACE_DISPLAY, // our own bold capitals, for headings, labels and numbers
} Face;

typedef struct {
    Face face;
    int size; // the em, in pixels; kept between 1 and FONT_MAX_SIZE
} Font;

typedef struct {
    int16_t page, x, y, width, height; // where it is in the atlas
    int16_t left, top, advance;        // as in GlyphPicture
} Glyph;

// White, with the glyphs in its alpha; its first pixel is opaque. Whoever copies it to a texture
// zeroes the changed rows.
typedef struct {
    Image image;
    int changed_from, changed_to; // rows; the last is not among them
} AtlasPage;

typedef struct Atlas Atlas;

// NULL when memory has run out.
Atlas *atlas_create(void);
void atlas_destroy(Atlas *atlas);

SystemFonts *atlas_system_fonts(Atlas *atlas);

// Call between frames: a full atlas starts afresh here, since that moves the glyphs.
void atlas_begin_frame(Atlas *atlas);

// In a full atlas a new glyph keeps its advance but has no picture until the next frame.
Glyph atlas_glyph(Atlas *atlas, Font font, uint32_t character);

// NULL past the last page in use.
AtlasPage *atlas_page(Atlas *atlas, int index);

// One line of UTF-8 text, as layout_line breaks it.
typedef struct {
    const char *start, *end; // without the blank or newline that it was broken at
    const char *next;        // the rest of the text; empty after the last line
    int width;               // in pixels
} TextLine;

// As much of `text` as fits in `room` pixels, and always at least one character. A line ends at a
// newline, else at a blank, after a slash or between Chinese characters, else in mid-word.
// `tracking` is added between characters.
TextLine layout_line(Atlas *atlas, Font font, int tracking, const char *text, int room);
