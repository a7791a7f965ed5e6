// The sun: a disc and a halo on the sky, which stay with the light while the clouds turn, and a
// glare over everything, which fades as hills come in the way.
#pragma once

#include "view/sight.h"

void sun_draw(const Terrain *terrain, const Sight *sight);
