// The things that stand in one chosen place: the beacons' towers, the level's landmarks, and the
// props and lights of world.ini.
#pragma once

#include "game/world.h"
#include "view/effects/sprites.h"
#include "view/scenery/landmark_meshes.h"

// Zeroed, it holds nothing.
typedef struct {
    const Assets *assets;
    const Level *level;
    PrefabMeshes tower;
    LandmarkMeshes kinds[LANDMARK_COUNT];
    PrefabMeshes props[MAX_PLACED_PROPS]; // those of one prefab are all in the first's place
} Landmarks;

MUST_USE bool landmarks_load(Landmarks *landmarks, Renderer *renderer, const Assets *assets,
                             const Level *level, const Atmosphere *daylight, Error *error);
void landmarks_free(Landmarks *landmarks, Renderer *renderer);

// Adds the few fires and lamps that matter most from where the eye is.
void landmarks_add_lights(const Landmarks *landmarks, const DrawContext *context,
                          const World *world, Pass *pass);

void landmarks_draw(const Landmarks *landmarks, const DrawContext *context);

// The lamps' glow, and their pools of light on the ground, whose paint no light reaches.
void landmarks_add_glows(const Landmarks *landmarks, Sprites *sprites);
