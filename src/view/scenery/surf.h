// Waves that roll in and break along the shore near the eye. Further off, the foam that is painted
// on the ground takes over.
#pragma once

#include "view/sight.h"

// Draw it after the sea.
void surf_draw(const Terrain *terrain, Texture breaker, const Sight *sight);
