// The small parts of the environment.
#pragma once

#include "game/objective.h"
#include "terrain/terrain.h"
#include "view/draw_context.h"
#include "view/effects/sprites.h"

// From 0 for embers to 1 for a full blaze.
float fire_strength(const Beacon *beacon);

// The light of a beacon's fire, relative to the eye.
Light fire_light(const DrawContext *context, Position foot, float strength);

// What burns on the beacons, in a brazier and in the player's hand. A dark beacon has only a cold
// beam, so that it can be found; a lit one has flames, sparks, smoke and an amber beam. All of it
// is a function of the time alone.
void fires_add(Sprites *sprites, const Level *level, const World *world,
               const ObjectiveStatus *status);

// The sign of each dark tower's trial, while none is under way.
void emblems_add(Sprites *sprites, const Level *level, const World *world,
                 const ObjectiveStatus *status);

// A race's gates, the beams over a trial's enemies, and the warden's ward.
void trial_marks_add(Sprites *sprites, const World *world, const ObjectiveStatus *status);

// After a win: over each beacon, and where the player was looking.
void fireworks_add(Sprites *sprites, const Level *level, const World *world);

// What is drawn only under water. Each follows from its place and the time, so nothing is stored.
// Kelp is opaque; the caustics (PATTERN_CAUSTICS) and light shafts are blended, after the ground.
void sea_bed_draw_kelp(const Terrain *terrain, const DrawContext *context);
void sea_bed_draw_caustics(const Terrain *terrain, Texture net, const DrawContext *context);
void sea_bed_add_shafts(Sprites *sprites, const Terrain *terrain);

// Waves that roll in and break along the shore near the eye. Further off, the foam that is painted
// on the ground takes over. Draw it after the sea.
void surf_draw(const Terrain *terrain, Texture breaker, const DrawContext *context);

// The sun: a disc and a halo on the sky, which stay with the light while the clouds turn, and a
// glare over everything, which fades as hills come in the way.
void sun_draw(const Terrain *terrain, const DrawContext *context);

// Gulls over the coast, and fish below it. Flocks wheel about fixed places, so where a creature is
// follows from the time alone. They take no part in the game.
void wildlife_draw(const Terrain *terrain, const DrawContext *context);
