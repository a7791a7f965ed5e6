// What the painter knows of the ground under one patch. Each fact is found no more densely than it
// changes, on a lattice that runs from edge to edge, so neighbours agree along their border.
#pragma once

#include "game/level.h"

// A square of ground and its texels. The first and last texel centres lie on its edges.
typedef struct {
    double x, z, size;
    int side;
    float texel; // metres between texels
} PatchArea;

typedef union {
    struct {
        float height;
        float normal_x, normal_y, normal_z;
    };
    struct {
        float clearance;   // see relief_clearance
        float bump, swell; // prominence over a few metres, and over tens of them
    };
    float raw[4];
} Reading;

typedef struct {
    int side;
    Reading *readings;
} Lattice;

typedef struct {
    Lattice shape; // heights and normals
    Lattice light; // clearance, bump and swell
} GroundSurvey;

MUST_USE bool ground_survey(const Terrain *terrain, vec3s to_sun, const PatchArea *area,
                            Arena *arena, GroundSurvey *out);

// Spreads a lattice over the area's texels: a Reading for each, row by row. NULL without memory.
Reading *lattice_spread(const Lattice *lattice, const PatchArea *area, Arena *arena);
