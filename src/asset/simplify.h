// Coarser meshes for distant characters. Edges are collapsed onto vertices that are there already,
// judged in several poses, so a level is only another list of indices into the same keyframes.
#pragma once

#include "asset/figure.h"

// Gives a fitted figure all its detail levels. Renumbers the vertices of each surface, so that
// each level uses only the first ones. Fails only when memory has run out.
MUST_USE bool figure_simplify(Figure *figure, Arena *arena, Error *error);
