// What INSPECT_MIP_LEVELS paints each level in, from the largest. Smaller ones share the last.
#pragma once

#include "core/base.h"

enum { LEVEL_COLOR_COUNT = 8 };

static const Rgba LEVEL_COLORS[LEVEL_COLOR_COUNT] = {
    {255, 0, 0, 255},   {255, 160, 0, 255}, {255, 255, 0, 255}, {0, 200, 0, 255},
    {0, 220, 220, 255}, {0, 60, 255, 255},  {200, 0, 255, 255}, {255, 255, 255, 255},
};
