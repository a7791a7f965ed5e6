// Health and ammunition: the level's supplies, which come back, and what enemies leave, which does
// not. A pickup is left lying while the player has no room for it.
#pragma once

#include "game/world.h"

// Lays out the level's supplies, and clears away all else.
void pickups_start(World *world, const Level *level);

// Now and then a fallen enemy leaves what the player is shortest of.
void pickup_drop(World *world, const Character *fallen);

void pickups_step(World *world, const Level *level);

// From 0 to 1: how full the player is of what a kind gives.
float pickup_stock(const World *world, PickupKind kind);
