// Cutting, turning and mirroring images: moves that keep every pixel as it is.
#pragma once

#include "asset/image.h"

typedef struct {
    bool mirrored; // left to right, before turning
    int quarters;  // clockwise
} ImageTurn;

// Makes a copy, unless the turn changes nothing. `out` may be `source`.
MUST_USE bool image_turn(const Image *source, ImageTurn turn, Arena *arena, Image *out,
                         Error *error);

// Copies a rectangle that lies within `source`.
MUST_USE bool image_cut(const Image *source, int left, int top, int width, int height, Arena *arena,
                        Image *out, Error *error);
