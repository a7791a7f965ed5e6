#include "view/scenery/landmarks.h"

#include "asset/prefab_setup.h"
#include "view/scenery/details.h"

enum { MOST_LIGHTS = 3 };

#define LIGHT_AT_RANGE 0.1F // what is left of a lamp's light at its stated range
#define FAINTEST_LIGHT 0.004F

static int first_alike(const Assets *assets, int prop) {
    int first = 0;
    while (assets->placed[first].serial != assets->placed[prop].serial) first++;
    return first;
}

bool landmarks_load(Landmarks *landmarks, Renderer *renderer, const Assets *assets,
                    const Level *level, const Atmosphere *daylight, Error *error) {
    landmarks->assets = assets;
    landmarks->level = level;
    const PrefabAsset *tower = assets_find_prefab(&assets->props, "beacon");
    bool loaded = prefab_meshes_update(&landmarks->tower, renderer, tower ? tower->prefab : NULL,
                                       tower ? tower->serial : 0, error);
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++)
        loaded &= landmark_meshes_load(&landmarks->kinds[kind], renderer, assets, level, kind,
                                       daylight, error);
    for (int i = 0; i < MAX_PLACED_PROPS; i++) {
        bool wanted = i < assets->config->prop_count && first_alike(assets, i) == i;
        loaded &= prefab_meshes_update(&landmarks->props[i], renderer,
                                       wanted ? assets->placed[i].prefab : NULL,
                                       assets->placed[i].serial, error);
    }
    return loaded;
}

void landmarks_free(Landmarks *landmarks, Renderer *renderer) {
    prefab_meshes_free(&landmarks->tower, renderer);
    for (int i = 0; i < LANDMARK_COUNT; i++) landmark_meshes_free(&landmarks->kinds[i], renderer);
    for (int i = 0; i < MAX_PLACED_PROPS; i++) prefab_meshes_free(&landmarks->props[i], renderer);
}

static Position lamp_place(const Terrain *terrain, const PlacedLight *lamp) {
    return (Position){lamp->x, terrain_height_at(terrain, lamp->x, lamp->z) + lamp->lift, lamp->z};
}

static Light lamp_light(const Terrain *terrain, const DrawContext *context,
                        const PlacedLight *lamp) {
    const float widest_spot = 90; // degrees
    return (Light){.kind = lamp->outer > widest_spot ? LIGHT_POINT : LIGHT_SPOT,
                   .color = glms_vec3_scale(lamp->color, lamp->brightness),
                   .position = from_eye(context, lamp_place(terrain, lamp)),
                   .direction = direction_of(glm_rad(lamp->yaw), glm_rad(lamp->pitch)),
                   .constant = 1,
                   .quadratic = (1 / LIGHT_AT_RANGE - 1) / (lamp->range * lamp->range),
                   .inner_angle = glm_rad(min_float(lamp->inner, lamp->outer)),
                   .outer_angle = glm_rad(lamp->outer)};
}

void landmarks_add_lights(const Landmarks *landmarks, const DrawContext *context,
                          const World *world, Pass *pass) {
    const WorldConfig *config = landmarks->assets->config;
    Light lights[BEACON_COUNT + MAX_PLACED_LIGHTS];
    int count = 0;
    for (int i = 0; i < BEACON_COUNT; i++)
        if (world->beacons[i].state != BEACON_DARK)
            lights[count++] = fire_light(context, landmarks->level->beacons[i],
                                         fire_strength(&world->beacons[i]));
    for (int i = 0; i < config->light_count; i++)
        lights[count++] = lamp_light(landmarks->level->terrain, context, &config->lights[i]);

    for (int taken = 0; taken < MOST_LIGHTS && count > 0 && pass->light_count < RENDER_MAX_LIGHTS;
         taken++) {
        int best = 0;
        for (int i = 1; i < count; i++)
            if (light_at_eye(&lights[i]) > light_at_eye(&lights[best])) best = i;
        if (light_at_eye(&lights[best]) < FAINTEST_LIGHT) return;
        pass->lights[pass->light_count++] = lights[best];
        lights[best] = lights[--count];
    }
}

// `transform` leads from the prefab's metres to the world's around `origin`.
static void draw_prefab(const PrefabMeshes *meshes, const DrawContext *context, Position origin,
                        mat4s transform) {
    const Prefab *prefab = meshes->prefab;
    transform.col[3] = glms_vec4_add(transform.col[3], glms_vec4(from_eye(context, origin), 0));
    float scale = glms_vec3_norm(glms_vec3(transform.col[1])), radius = prefab->radius * scale;
    vec3s centre = glms_mat4_mulv3(transform, prefab->centre, 1);
    if (!sphere_is_visible(context, centre, radius)) return;

    float distance = max_float(glms_vec3_norm(centre) - radius, 0);
    prefab_draw_level(context->builder, meshes, transform, &(AnimSample){0},
                      prefab_level_for(prefab, context, distance, scale));
}

void landmarks_draw(const Landmarks *landmarks, const DrawContext *context) {
    const Assets *assets = landmarks->assets;
    const Level *level = landmarks->level;
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++)
        landmark_meshes_draw(&landmarks->kinds[kind], level, kind, context);
    const Prefab *tower = landmarks->tower.prefab;
    for (int i = 0; tower && i < BEACON_COUNT; i++)
        draw_prefab(
            &landmarks->tower, context, level->beacons[i],
            transform_of(glms_vec3_zero(), 0, 0, 0, prefab_scale_for_height(tower, BEACON_HEIGHT)));
    for (int i = 0; i < assets->config->prop_count; i++) {
        const PrefabMeshes *meshes = &landmarks->props[first_alike(assets, i)];
        const PlacedProp *prop = &assets->config->props[i];
        if (meshes->prefab)
            draw_prefab(meshes, context, prop_origin(level->terrain, prop),
                        prop_transform(prop, meshes->prefab));
    }
}

void landmarks_add_glows(const Landmarks *landmarks, Sprites *sprites) {
    const float glow_radius = 0.7F, widest_cone = 1.4F, pool_alpha = 0.6F;
    const Terrain *terrain = landmarks->level->terrain;
    const WorldConfig *config = landmarks->assets->config;
    for (const PlacedLight *lamp = config->lights; lamp < config->lights + config->light_count;
         lamp++) {
        Light light = lamp_light(terrain, sprites->context, lamp);
        sprites_add(sprites, &(Sprite){SPRITE_GLOW, light.position, glow_radius, lamp->color,
                                       min_float(lamp->brightness, 1), .shines = true});

        Sprite pool = {SPRITE_GLOW, light.position, lamp->range, lamp->color, .shines = true};
        float distance = lamp->lift;
        if (light.kind == LIGHT_SPOT) {
            if (!terrain_raycast(terrain, lamp_place(terrain, lamp), light.direction, lamp->range,
                                 &distance))
                continue;
            pool.shape = SPRITE_BLOT;
            pool.at = glms_vec3_muladds(light.direction, distance, light.position);
            pool.radius =
                min_float(distance * tanf(min_float(light.outer_angle, widest_cone)), lamp->range);
        }
        pool.alpha = min_float(
            pool_alpha * lamp->brightness / (1 + light.quadratic * distance * distance), 1);
        sprites_lay(sprites, terrain, &pool);
    }
}
