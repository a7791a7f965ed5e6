// Every shipped sound, as a recipe for the synthesiser.
#pragma once

#include "forge/sounds/synth.h"

// Weapons, footsteps, weather and the like; ends with one that has no name.
extern const Recipe EFFECT_RECIPES[];

// Each role's cries, numbered from 0. `name` holds the recipe's. False past the last.
bool cry_recipe(int index, char name[NAME_SIZE], Recipe *out);
