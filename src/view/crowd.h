// Draws many characters at once: only the visible ones, each no finer than it can be seen, and
// grouped by mesh, so that a back end changes state seldom and can share work between them.
#pragma once

#include "view/prefab_draw.h"

typedef struct {
    Role role;         // whose prefab is drawn
    Position position; // of its feet
    float yaw;
    float scale; // of the prefab's metres
    AnimSample sample;
    vec3s glow;     // added to its light
    float fade;     // from 0, solid, to 1, unseen
    float shade;    // from 0, in the sun, to 1
    bool holds_gun; // the game's; only one actor may, and only if its prefab has a grip
} Actor;

typedef struct {
    bool shown;
    mat4s handle; // pointing along -Z
    vec3s glow;
} HeldGun;

// Actors whose role has no prefab are skipped. The gun is left for the caller to draw.
HeldGun crowd_draw(const DrawContext *context, const PrefabMeshes *const meshes_by_role[ROLE_COUNT],
                   const Actor *actors, int count);
