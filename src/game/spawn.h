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

// The same, but always one that is a short walk away.
Position spawn_reachable_place(World *world, const Level *level, SpawnArea area);

// One enemy that rises from the ground, facing the player. NULL when the world is full.
Character *spawn_enemy(World *world, const Level *level, int type, Position place);

// One that a trial is about, already alert.
void spawn_quarry(World *world, const Level *level, int type, Position place);

// It has long been unhurt, in a place that no walk leads to.
bool spawn_is_out_of_reach(const World *world, const Level *level, const Character *enemy);

// Further from a fight than this, the player is left in peace.
#define WAVE_REACH 90.0F
// An enemy that has not seen the player for so long cannot get through.
enum { STRAY_TICKS = 14 * TICKS_PER_SECOND };

typedef struct {
    float pause;     // seconds between packs
    int pack, crowd; // how many come together, and how many may be about at once
} EnemyWave;

// Call these each tick: they send a pack when one is due. A wave comes hunting, from all round or
// ahead of a running player, and sooner for its `urgency`. A patrol waits some way off along `yaw`.
void spawn_wave(World *world, const Level *level, const EnemyWave *wave, float urgency);
void spawn_patrol(World *world, const Level *level, float yaw);

// Call before spawn_wave: whoever has just killed the last of a wave need not wait for more.
void spawn_hasten(World *world, const Level *level);

// Peaceful ones of every type, in view of where exploring starts.
void spawn_bystanders(World *world, const Level *level);

// Brings fallen bystanders back after a while.
void spawn_revive_bystanders(World *world, const Level *level);
