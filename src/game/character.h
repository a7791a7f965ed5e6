// What the player and the enemies have in common: a slot in the world, a body that moves, a node
// that follows it and an animator that shows what it does.
#pragma once

#include "game/enemy_types.h"

// Only characters this near the player are simulated. It is the game's own circle, and has nothing
// to do with what the camera sees.
#define AREA_OF_INTEREST 140.0F

// Standing at a place. NULL when the world is full.
Character *character_add(World *world, const Level *level, int type, Position place, float yaw);

void character_remove(World *world, Character *character);

static inline bool character_is_alive(const Character *character) {
    return character->node != NO_NODE && character->ai != AI_DEAD;
}

// From 0 to 1 as a corpse sinks away, `blend` of a tick from now; it is then removed, so that the
// dead hide nobody. The player, the boss and bystanders stay where they fall.
float character_decay(const World *world, const Character *character, float blend);

bool character_is_of_interest(const World *world, const Character *character);

// Where it looks and shoots from.
Position character_eyes(const Character *character);

// An event at its middle, directed where it faces.
Event character_event(const World *world, const Character *character, EventKind kind, float size);

// Adds that event as it is.
void character_announce(World *world, const Character *character, EventKind kind, float size);

// One tick of its animator and its flash, in which its feet covered so much.
void character_animate(Character *character, float metres);

// One tick of its body and its animator, with the events that go with them.
MoveResult character_move(World *world, const Level *level, Character *character,
                          MoveIntent intent);

// Stands, walks, runs, swims or falls as its body does, once a pain or an attack has played out.
void character_play_gait(Character *character, bool crouched);

// Pushes apart the living who overlap, the lighter further.
void characters_separate(World *world, const Level *level);

// Brings its node and all on it to where its body is.
void character_place_node(World *world, const Character *character);
