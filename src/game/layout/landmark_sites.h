// What ground suits each landmark.
#pragma once

#include "game/level.h"

typedef struct {
    float merit; // about 0 to 3; or -INFINITY where it cannot stand
    Position origin;
    float yaw;
} LandmarkSite;

// Judges a place on the ground by a few dozen heights around it. The landmark is turned to be seen
// from `inland`, where the ground leaves the choice.
LandmarkSite landmark_site_at(const Terrain *terrain, LandmarkKind kind, Position place,
                              Position inland);
