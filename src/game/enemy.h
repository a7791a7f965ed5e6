// An enemy's mind: it idles and strolls near its home until it sees or hears the player, then hunts
// by the world's one flood of the way to the player, and attacks as its breed's row says.
#pragma once

#include "game/world.h"

// Thinks and moves for every enemy in the area of interest.
void enemies_step(World *world, const Level *level);

// It learns where the player is, and hunts. Nobody does when the player explores.
void enemy_alert(World *world, Character *enemy);

// A loud noise alerts all who are near it.
void enemies_hear(World *world, Position noise);
