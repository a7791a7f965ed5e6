// The camera controller: a command becomes a turn of the head and an intent for the body.
#pragma once

#include "game/world.h"

#define WALK_SPEED 6.5F
#define RUN_SPEED 10.0F
#define JUMP_SPEED 7.6F

// Adds the player, armed, as the world's first character.
void player_start(World *world, const Level *level, Position place, float yaw);

void player_step(World *world, const Level *level, Command command);
