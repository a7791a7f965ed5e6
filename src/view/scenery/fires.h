// What burns on the beacons. A dark one smoulders under a pale beam, so that it can be found; a lit
// one has flames, sparks, smoke and an amber beam. All of it is a function of the time alone.
#pragma once

#include "game/world.h"
#include "view/effects/sprites.h"

// From 0 for embers to 1 for a full blaze.
float fire_strength(const Beacon *beacon);

// The light of a beacon's fire, relative to the eye.
Light fire_light(const Sight *sight, Position foot, float strength);

void fires_add(Sprites *sprites, const Level *level, const World *world);
