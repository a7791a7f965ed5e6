// A place on a sculpture's surface, with all that the painter needs to know about it.
#pragma once

#include "forge/cast/sculpture.h"

typedef struct {
    const Piece *piece;
    vec3s local, local_normal; // in its part's own measures
    vec3s position, normal;    // as the model stands to be painted
    float ring;                // fractional
    float turn;                // from 0 to 1 round the ring
    float along;               // the distance over the surface from the first ring
    float girth;               // of the ring through it
    float edge;                // the distance to a sharp outer edge, or INFINITY
} Spot;

// What lies under a place in the piece's rectangle of the skin, or nearest to it. Faces that meet
// at more than `crease` degrees have a sharp edge between them.
Spot spot_at(const Sculpture *sculpture, const vec3s *posed, const Piece *piece, vec2s pixel,
             float crease);

// The distance over the surface from the first ring to a fractional one.
float piece_distance(const Piece *piece, float ring);
