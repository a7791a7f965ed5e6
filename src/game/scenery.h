// Trees and rocks. None is stored: what stands in a cell of an endless grid is a function of the
// cell, the ground there and the level's clearings, so a map of any size costs nothing until it
// is looked at, and any thread may ask.
#pragma once

#include "terrain/terrain.h"

typedef struct Level Level;

// Metres a side. At most one thing stands in a cell, and its collision stays inside the cell.
enum { SCENERY_CELL = 6 };

// The living trees come first.
typedef enum {
    SCENERY_PINE,
    SCENERY_BIRCH,
    SCENERY_MAPLE,
    SCENERY_CHERRY,
    SCENERY_SNAG,
    SCENERY_BUSH,
    SCENERY_HEATHER,
    SCENERY_BOULDER,
    SCENERY_STONE,
    SCENERY_KIND_COUNT
} SceneryKind;

typedef struct {
    SceneryKind kind;
    Position position; // its foot, on the ground
    float yaw, scale;
    float radius, height; // of the upright cylinder that collides; no radius, no collision
} Scenery;

// The cell that holds a coordinate.
static inline int scenery_cell_of(double metres) {
    return (int)floor(metres / SCENERY_CELL);
}

// On a real place, the height above the sea at which trees end.
float scenery_tree_line(const Terrain *terrain);

// Above 0 in a wood, and smooth across its edge. Groves too small for points `spacing` metres apart
// fade.
float scenery_woods(const Level *level, double x, double z, float spacing);

// False if the cell is empty.
bool scenery_in_cell(const Level *level, int column, int row, Scenery *out);

// Lists the solid things that come within `reach` of a place, seen from above.
int scenery_touching(const Level *level, Position place, float reach, Scenery *out, int capacity);
