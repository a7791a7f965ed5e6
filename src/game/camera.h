// The camera hangs on the player's head, which hangs on the player's feet. In the first person it
// is at the head; in the third it is on a boom that shortens rather than enter a hill or a wall.
#pragma once

#include "game/world.h"

// Adds the two nodes.
void camera_attach(World *world);

// Follows the player's pitch, crouch and choice of view.
void camera_step(World *world, const Level *level);

Position camera_head(const World *world);

// Where the crosshair points.
vec3s camera_aim(const World *world);
