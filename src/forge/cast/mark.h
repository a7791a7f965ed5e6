// The shapes of painted marks, as distances, from which the painter makes edges and shadows.
#pragma once

#include "forge/cast/spot.h"

typedef struct {
    float height;
    float furrow; // 1 along its foot, and fading to either side
} Swell;

Swell mark_swell(const Mark *mark, const Spot *spot);

// How far a spot is outside a mark, in its part's measures; negative inside.
float mark_distance(const Mark *mark, const Spot *spot);
