// The course of a run: patrols on the way, a wave at each beacon, the warden, and the end.
#pragma once

#include "game/world.h"

// Lights what the checkpoint says was lit, and returns the player to how and where they were.
void quest_resume(World *world, const Level *level, const Checkpoint *checkpoint);

void quest_step(World *world, const Level *level);
