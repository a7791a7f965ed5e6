// The waterfall, the ruin, the wreck and the arch: large solid props that a player steers by. Each
// stands where the ground suits it best, or nowhere. They belong to the map and not to the seed.
#pragma once

#include "asset/assets.h"
#include "game/collision_mesh.h"
#include "game/stream.h"

typedef struct Level Level;

typedef struct {
    const CollisionMesh *solid; // among the level's; NULL if the level has no such landmark
    Position origin, middle;
    float yaw;
} Landmark;

// In metres.
typedef struct {
    float height; // with its footings
    float radius; // about its middle,
    float behind; // which lies this far behind its origin
} LandmarkSize;

static const LandmarkSize LANDMARK_SIZES[LANDMARK_COUNT] = {[LANDMARK_WATERFALL] = {48, 32, 17},
                                                            [LANDMARK_RUIN] = {52, 25, 0},
                                                            [LANDMARK_WRECK] = {48, 27, 0},
                                                            [LANDMARK_ARCH] = {56, 44, 0}};

// From a landmark's prefab, of whatever size, to metres around its origin.
mat4s landmark_transform(const Level *level, LandmarkKind kind, const Prefab *prefab);

// Metres from the nearest landmark's edge, seen from above: negative within it. The stream does not
// count.
float landmarks_distance(const Level *level, Position place);

// Whether a place is within `margin` of a landmark or the stream.
bool landmarks_are_near(const Level *level, Position place, float margin);

// Changes with the shape of any landmark's model.
uint64_t landmarks_key(const Assets *assets);
