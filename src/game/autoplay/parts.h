// The built-in player's eyes, hands and feet, which autoplay.c puts together.
#pragma once

#include "game/autoplay/autoplay.h"

// Whether a place is within its field of view, hidden or not.
bool senses_face(const World *world, Position place);

// Takes note of the enemies that it sees or hears, and picks its target among them.
void senses_update(Autoplay *autoplay, const World *world, const Level *level);

bool senses_know(const Autoplay *autoplay, const World *world, int character);

// Turns towards the target, chooses a weapon and fires.
void hands_fight(Autoplay *autoplay, const World *world, Command *command);

// Turns no faster than a hand does.
void hands_turn(const Autoplay *autoplay, const World *world, float yaw, float pitch,
                Command *command);

typedef struct {
    vec2s way; // of unit length, or zero
    bool jump, slide;
} Stride;

// Where to go: for what it needs, to the goal or round it, and out of harm's way.
Stride feet_choose(Autoplay *autoplay, const World *world, const Level *level);

// The pickup worth fetching now, or NOBODY.
int errand_choose(Autoplay *autoplay, const World *world, const Level *level);
