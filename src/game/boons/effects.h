// What each boon does; table.c says when.
#pragma once

#include "game/world.h"

typedef struct {
    World *world;
    const Level *level;
    const Event *event; // NULL for a boon that acts each tick
} BoonCall;

typedef void BoonEffect(BoonCall call);

// fire.c
BoonEffect boon_cinders, boon_tinder, boon_wildfire;
void burning_step(World *world);

// shots.c
BoonEffect boon_pierce, boon_ricochet, boon_cluster, boon_parry, boon_skeet, boon_burst;

// moves.c
BoonEffect boon_spring, boon_meteor, boon_bomber, boon_leech, boon_thorns, boon_thunder, boon_rally;
