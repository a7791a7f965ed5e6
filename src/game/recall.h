// A fall can end where no walk leads back to the beacons. A player who stays in such a place is
// offered a way out: holding the slide key brings them to the nearest ground that does lead back.
#pragma once

#include "game/world.h"

bool recall_is_offered(const World *world);

void recall_step(World *world, const Level *level);
