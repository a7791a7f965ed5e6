// Parts made into a mesh that a skeleton can bend. Each part becomes a piece (two, if it is on both
// sides): a grid of cells that runs round each ring and from ring to ring.
#pragma once

#include "forge/cast/part.h"
#include "formats/md2_write.h"

enum { SCULPTURE_MAX_PIECES = 96 };

typedef struct {
    vec3s local; // in its part's own measures, where marks are drawn
    vec3s built; // on the unposed skeleton
    int bones[2];
    float share; // of the second bone
    float hang;  // on a cape: from 0 at the shoulders to 1 at the ground
} Point;

typedef struct {
    const Part *part;
    int ring_count;
    int ring_starts[PART_MAX_RINGS + 1]; // into the points
    float distances[PART_MAX_RINGS];     // along the surface from the first ring
    float girth;                         // of the longest ring
    bool inside_out;                     // the grid runs clockwise
    bool twin;                           // mirrors the piece before, and shares its paint
    int left, top, width, height;        // its pixels of the skin
} Piece;

typedef struct {
    int piece_count, point_count;
    Piece pieces[SCULPTURE_MAX_PIECES];
    Point points[MD2_WRITE_MAX_VERTICES];
} Sculpture;

// A corner of the grid.
typedef struct {
    int ring, side;
} Knot;

MUST_USE bool sculpture_loft(const Part *parts, const Build *build, Sculpture *out, Error *error);

// Fills `out` with a position for each point.
void sculpture_pose(const Sculpture *sculpture, const Skeleton *skeleton, vec3s *out);

// The index of the point at a knot. Sides wrap round.
int piece_point(const Piece *piece, Knot knot);

// Half 0 or 1 of the cell that starts at a knot. Diagonals mirror about the part's middle.
void piece_triangle(const Piece *piece, Knot cell, int half, Knot out[3]);
