// Where enemies come from: never beside the player, and from where there is a way to the player.
#pragma once

#include "game/world.h"

// No enemy appears nearer than this.
#define SPAWN_CLEARANCE 28.0F

typedef struct {
    float near, far;   // from the player
    float yaw, spread; // towards this heading, give or take; PI for all round
} SpawnArea;

// The best of a few places in the area.
Position spawn_place(World *world, const Level *level, SpawnArea area);

// One enemy that rises from the ground, facing the player. NULL when the world is full.
Character *spawn_enemy(World *world, const Level *level, int breed, Position place);

// A few of a wave's breeds together. Those that defend a beacon, or the warden, come hunting.
void spawn_pack(World *world, const Level *level, SpawnArea area, int size, bool hunting);

// The peaceful walk's company, of every breed, in view of the start.
void spawn_company(World *world, const Level *level);

// Brings the company's fallen back after a while.
void spawn_revive_company(World *world, const Level *level);
