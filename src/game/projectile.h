// Things in flight: slow enough to see and to dodge. A bomb falls and bursts; bolts fly straight.
#pragma once

#include "game/world.h"

#define BLAST_RADIUS 6.0F

// Nothing is launched when MAX_PROJECTILES are in the air.
void projectile_launch(World *world, ProjectileKind kind, Position from, vec3s velocity,
                       float damage);

void projectiles_step(World *world, const Level *level);
