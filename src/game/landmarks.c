#include "game/landmarks.h"

#include "asset/prefab_setup.h"
#include "game/level.h"
#include "game/plane.h"

mat4s landmark_transform(const Level *level, LandmarkKind kind, const Prefab *prefab) {
    const float least_footing = 3; // a model with none would hover over sloping ground
    float scale = prefab_scale_for_height(prefab, LANDMARK_SIZES[kind].height);
    float bottom = scale * (prefab->centre.y - prefab->size.y / 2);
    return transform_of(vec3_of(0, min_float(-least_footing - bottom, 0), 0),
                        level->landmarks[kind].yaw, 0, 0, scale);
}

float landmarks_distance(const Level *level, Position place) {
    float nearest = INFINITY;
    for (int kind = 0; kind < LANDMARK_COUNT; kind++) {
        const Landmark *landmark = &level->landmarks[kind];
        if (!landmark->solid) continue;
        nearest = min_float(nearest,
                            plane_distance(landmark->middle, place) - LANDMARK_SIZES[kind].radius);
    }
    return nearest;
}

bool landmarks_are_near(const Level *level, Position place, float margin) {
    return landmarks_distance(level, place) < margin ||
           stream_distance(&level->stream, place, margin) < margin;
}

uint64_t landmarks_key(const Assets *assets) {
    uint64_t key = 0;
    for (int kind = 0; kind < LANDMARK_COUNT; kind++) {
        const PrefabAsset *asset = assets_find_prefab(&assets->props, LANDMARK_NAMES[kind]);
        if (!asset) continue;
        const Model *model = &asset->prefab->parts[0].model;
        key = hash_bytes(key, &asset->prefab->fit, sizeof asset->prefab->fit);
        for (const Surface *at = model->surfaces; at < model->surfaces + model->surface_count; at++)
            key = hash_bytes(key, at->positions, (size_t)at->vertex_count * sizeof *at->positions);
    }
    return key;
}
