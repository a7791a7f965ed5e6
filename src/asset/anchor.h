// The game moves a character itself, so travel that is baked into its frames would be added twice:
// a jump clip that leaps a metre, or captured motion that wanders round the studio.
#pragma once

#include "asset/figure.h"

// Fills in the drifts of a figure that is fitted so far. False when memory has run out.
MUST_USE bool anchor_figure(Figure *figure, Arena *arena);
