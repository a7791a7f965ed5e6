// An enemy's attack, in the three steps that let the player answer it: a warning, the blow, and a
// moment of recovery. What the blow is comes from the breed's row.
#pragma once

#include "game/character.h"

// Starts to wind up one of its attacks, if any has the player in range.
bool attack_begin(World *world, Character *enemy);

// The wind-up is over.
void attack_release(World *world, const Level *level, Character *enemy);

// A leap has come down.
void attack_land(World *world, const Level *level, Character *enemy);

static inline const Attack *attack_of(const Character *enemy) {
    return &breed_of(enemy)->attacks[enemy->attack];
}
