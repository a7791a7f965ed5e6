// Breaking UTF-8 text into lines that fit.
#pragma once

#include "text/atlas.h"

typedef struct {
    const char *start, *end; // without the blank or newline that it was broken at
    const char *next;        // the rest of the text; empty after the last line
    int width;               // in pixels
} TextLine;

// As much of `text` as fits in `room` pixels, and always at least one character. A line ends at a
// newline, else at a blank, after a slash or between Chinese characters, else in mid-word.
// `tracking` is added between characters.
TextLine layout_line(Atlas *atlas, Font font, int tracking, const char *text, int room);
