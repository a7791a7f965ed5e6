// Unwraps a sculpture: each piece gets a rectangle of a square skin, as large as will fit.
#pragma once

#include "forge/cast/sculpture.h"

// Painted round each rectangle, so that filtering does not mix neighbours.
enum { ATLAS_MARGIN = 2 };
enum { ATLAS_LARGEST_SKIN = 1024 };

MUST_USE bool atlas_pack(Sculpture *sculpture, int skin_side, Error *error);

// The point and the pixel at a knot.
Md2Corner atlas_corner(const Piece *piece, Knot knot);

// Lists the triangles that have an area, and returns their count. `out` holds two for each point.
int atlas_triangles(const Sculpture *sculpture, Md2Triangle *out);
