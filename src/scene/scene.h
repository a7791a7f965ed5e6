// The transform hierarchy. A node is a place, a turn and their rates of change, relative to its
// parent. Links are indices, so a Scene is copied by assignment. It knows nothing of drawing:
// what is drawn points at a node, never the reverse.
#pragma once

#include "core/maths.h"

// The root is always there, and is nobody's child or sibling, so its index also means "none".
enum { SCENE_MAX_NODES = 264, SCENE_ROOT = 0, NO_NODE = 0 };

typedef struct {
    float yaw, pitch, roll;
} Angles;

// No padding, so that equal scenes are equal bytes.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"
typedef struct {
    // Relative to the parent.
    Position position;
    vec3s velocity, acceleration;
    Angles angles, spin, spin_acceleration;
    int parent, first_child, next_sibling;
    // Made from the above by an update.
    mat3s local_rotation, rotation;
    Position origin; // with `rotation`, the node's place in the world
} Node;

typedef struct {
    Node nodes[SCENE_MAX_NODES];
    int used;       // no node at or past this index has been handed out
    int first_free; // removed nodes, linked through next_sibling
} Scene;
#pragma GCC diagnostic pop

// Where a node is in the world, as a view needs it.
typedef struct {
    Position position;
    Angles angles;
} Placement;

// Empties the scene down to its root.
void scene_clear(Scene *scene);

// A node at rest at its parent's origin, or NO_NODE when the scene is full.
int scene_add(Scene *scene, int parent);

// Removes the node and all below it.
void scene_remove(Scene *scene, int node);

// Changes links and nothing else, so the node keeps its place relative to its parent.
// Refuses to put a node below itself.
bool scene_set_parent(Scene *scene, int node, int parent);

// Moves one node on by `seconds`, which may be 0, and makes its matrices from its parent's.
void scene_update_node(Scene *scene, int node, float seconds);

// The same for the node and all below it, parents first.
void scene_update_tree(Scene *scene, int node, float seconds);

// The node's place in the world, from 0 (as in `before`) to 1 (as in `after`).
Placement scene_placement(const Scene *before, const Scene *after, int node, float blend);
