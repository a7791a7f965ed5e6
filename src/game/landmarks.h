// The waterfall, the ruin, the wreck and the arch: large solid props that a player steers by. Each
// stands where the ground suits it best, or nowhere. They belong to the map and not to the seed.
#pragma once

#include "asset/assets.h"
#include "game/collision_mesh.h"
#include "game/stream.h"

typedef struct Level Level;

typedef struct {
    const CollisionMesh *solid; // among the level's; NULL if the level has no such landmark
    Position origin;
    float yaw, scale;
} Landmark;

// From a landmark's prefab, of whatever size, to metres around its origin.
mat4s landmark_transform(const Level *level, LandmarkKind kind, const Prefab *prefab);

// Metres from the nearest landmark's edge, seen from above: negative within it. The stream does not
// count.
float landmarks_distance(const Level *level, Position place);
