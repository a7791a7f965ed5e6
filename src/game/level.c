#include "game/level.h"

#include "game/layout.h"

Position level_surface(const Level *level, double x, double z) {
    const Terrain *terrain = level->terrain;
    return (Position){x, max_float(terrain_height_at(terrain, x, z), terrain->sea_level), z};
}

Position level_beacon_fire(const Level *level, int beacon) {
    return position_moved(level->beacons[beacon], vec3_of(0, BEACON_HEIGHT, 0));
}

Position prop_origin(const Terrain *terrain, const PlacedProp *prop) {
    return (Position){prop->x, terrain_height_at(terrain, prop->x, prop->z) + prop->lift, prop->z};
}

mat4s prop_transform(const PlacedProp *prop, const Prefab *prefab) {
    float scale = prop->height > 0 && prefab->size.y > 0 ? prop->height / prefab->size.y : 1;
    return transform_of(glms_vec3_zero(), glm_rad(prop->yaw), 0, 0, scale);
}

static int count_triangles(const Model *model) {
    int count = 0;
    for (int i = 0; i < model->surface_count; i++) count += model->surfaces[i].index_count / 3;
    return count;
}

static void copy_triangles(const Model *model, mat4s transform, CollisionTriangle *out) {
    for (int i = 0; i < model->surface_count; i++) {
        const Surface *surface = &model->surfaces[i];
        for (int index = 0; index < surface->index_count; index++)
            out[index / 3].corners[index % 3] =
                mat4_apply(transform, surface->positions[surface->indices[index]], 1);
        out += surface->index_count / 3;
    }
}

static bool add_solid(Level *level, const Prefab *prefab, Position origin, mat4s transform,
                      Arena *arena) {
    const Model *model = &prefab->parts[0].model;
    int count = count_triangles(model);
    if (count == 0) return true;
    CollisionTriangle *triangles = ARENA_NEW(arena, CollisionTriangle, count);
    if (!triangles) return false;
    copy_triangles(model, mat4_product(transform, prefab->fit), triangles);
    return collision_mesh_create(origin, triangles, count, arena,
                                 &level->solids[level->solid_count++]);
}

static bool add_solids(Level *level, const Assets *assets, Arena *arena) {
    level->solids = ARENA_NEW(arena, CollisionMesh, MAX_PLACED_PROPS + LANDMARK_COUNT);
    if (!level->solids) return false;
    for (int i = 0; i < assets->config->prop_count; i++) {
        const PlacedProp *prop = &assets->config->props[i];
        const Prefab *prefab = assets->placed[i].prefab;
        if (!prop->solid || !prefab) continue;
        if (!add_solid(level, prefab, prop_origin(level->terrain, prop),
                       prop_transform(prop, prefab), arena))
            return false;
    }
    return true;
}

static bool add_landmarks(Level *level, const Assets *assets, Position site, Arena *arena) {
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++) {
        const PrefabAsset *asset = assets_find_prefab(&assets->props, LANDMARK_NAMES[kind]);
        if (!asset || count_triangles(&asset->prefab->parts[0].model) == 0 ||
            !level_wants(level, assets->config->plan.landmarks[kind]) ||
            !landmark_find_site(level, kind, site))
            continue;
        Landmark *landmark = &level->landmarks[kind];
        landmark->solid = &level->solids[level->solid_count];
        if (!add_solid(level, asset->prefab, landmark->origin,
                       landmark_transform(level, kind, asset->prefab), arena))
            return false;
    }
    return true;
}

static bool copy_plan(Level *level, const LevelPlan *plan, Arena *arena) {
    if (level_plan_hash(plan) == 0) return true;
    LevelPlan *copy = ARENA_NEW(arena, LevelPlan, 1);
    if (copy) *copy = *plan;
    level->plan = copy;
    return copy;
}

static bool add_regions(Level *level, Arena *arena) {
    if (!level_wants(level, level->plan ? level->plan->regions : ANSWER_AUTO)) return true;
    level->regions = region_map_create(level->terrain, arena);
    return level->regions;
}

bool level_create(const LevelSource *source, Arena *arena, Level *out, Error *error) {
    *out = (Level){.terrain = source->terrain, .seed = source->seed};
    if (source->assets && !add_solids(out, source->assets, arena)) return FAIL_NO_MEMORY(error);
    if (source->assets && !copy_plan(out, &source->assets->config->plan, arena))
        return FAIL_NO_MEMORY(error);
    if (!add_regions(out, arena)) return FAIL_NO_MEMORY(error);
    Random random = {source->seed};
    Position site = layout_choose_site(out, &random);
    if (source->assets && !add_landmarks(out, source->assets, site, arena))
        return FAIL_NO_MEMORY(error);
    if (!nav_create(source->terrain, site, out->solids, out->solid_count, arena, &out->grid))
        return FAIL_NO_MEMORY(error);
    if (!stairs_build(out)) return FAIL_NO_MEMORY(error);
    for (int i = 0; i < BEACON_COUNT; i++) out->trials[i] = TRIAL_COUNT;
    route_place(out, &random);
    supplies_place(out, &random);
    trials_assign(out, &random);
    detours_place(out, &random);
    viewpoint_place(out);
    return true;
}

bool level_follows_plan(const Level *level, Error *error) {
    if (!level->fault[0]) return true;
    error_set(error, "%s", level->fault);
    error->line = level->fault_line;
    return FAIL_IN(error, "world.ini");
}

uint64_t level_fingerprint(const Level *level) {
    const Terrain *terrain = level->terrain;
    const Heightmap *map = &terrain->field;
    const double facts[] = {map->columns, terrain->cell_size, terrain->base,
                            terrain->metres_per_step, terrain->sea_level};
    size_t samples = (size_t)map->columns * (size_t)map->rows;
    uint64_t hash = hash_bytes(0, facts, sizeof facts);
    hash = map->wide ? hash_bytes(hash, map->wide, samples * sizeof *map->wide)
                     : hash_bytes(hash, map->narrow, samples);
    for (int i = 0; i < level->solid_count; i++) {
        const CollisionMesh *solid = &level->solids[i];
        hash = hash_bytes(hash, &solid->origin, sizeof solid->origin);
        hash = hash_bytes(hash, solid->triangles, (size_t)solid->count * sizeof(CollisionTriangle));
    }
    return level->plan ? hash ^ level_plan_hash(level->plan) : hash;
}
