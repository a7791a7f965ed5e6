// Chooses the clip with which a part plays each action: one with a fitting name, or else the clip
// of the nearest action, and in the end the idle clip.
#pragma once

#include "asset/figure.h"

// Fills in the part's motions from its model's clips, all but their strides.
void motions_choose(FigurePart *part);

// The same, as if the model's only clip were called "run".
void motions_choose_running(FigurePart *part);
