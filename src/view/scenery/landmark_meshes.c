#include "view/scenery/landmark_meshes.h"

#include "asset/baked_material.h"
#include "view/scenery/landmark_shadows.h"
#include "view/scenery/relief.h"
#include "view/scenery/shade_light.h"

enum { HILL_PROBES = 2 };

typedef struct {
    const Atmosphere *daylight;
    ShadeLight shade;
    const LandmarkShadow *shadow;
    mat4s transform;               // from the model's own axes
    float height;                  // of its top
    float clearances[HILL_PROBES]; // at its foot and its top
} LandmarkLight;

// A vertex stands for the faces around it, so it takes the mean over a patch of its own plane.
static float own_sunlight(const LandmarkLight *light, vec3s at, vec3s normal) {
    static const vec2s TAPS[] = {
        {{0, 0}}, {{1.2F, 0.4F}}, {{-0.4F, 1.2F}}, {{-1.2F, -0.4F}}, {{0.4F, -1.2F}}};
    const float lift = 0.9F;
    vec3s across = vec3_unit(glms_vec3_ortho(normal)), along = glms_vec3_cross(normal, across);
    at = glms_vec3_muladds(normal, lift, at);
    float hidden = 0;
    for (int i = 0; i < COUNT_OF(TAPS); i++)
        hidden += landmark_shadow_at(
            light->shadow,
            glms_vec3_muladds(across, TAPS[i].x, glms_vec3_muladds(along, TAPS[i].y, at)));
    return 1 - hidden / COUNT_OF(TAPS);
}

static Rgba paint_vertex(const LandmarkLight *light, const Surface *surface, int vertex) {
    const float softening = 2; // a hill's shadow takes this much longer to cross it
    const Atmosphere *air = light->daylight;
    vec3s at = mat4_apply(light->transform, surface->positions[vertex], 1);
    vec3s normal = vec3_unit(mat4_apply(light->transform, surface->normals[vertex], 0));
    float clearance =
        lerp(light->clearances[0], light->clearances[1], clamp_float(at.y / light->height, 0, 1));
    float sun = sun_share(glms_vec3_dot(normal, air->to_sun)) *
                sunlight_of_clearance(clearance / softening);
    if (sun > 0) sun *= own_sunlight(light, at, normal);
    vec3s shade = glms_vec3_scale(shade_light_on(&light->shade, normal),
                                  1 + air->shade_lift * shade_depth_of(clearance));
    vec3s color = glms_vec3_muladds(air->sun_color, sun, shade);
    if (!surface->colors) return rgba_of(color, 1);
    Rgba own = surface->colors[vertex];
    return rgba_of(glms_vec3_mul(color, rgba_color(own)), (float)own.a / UINT8_MAX);
}

static Mesh paint_surface(Renderer *renderer, const LandmarkLight *light, const Surface *surface,
                          Arena *scratch) {
    Rgba *colors = ARENA_NEW(scratch, Rgba, surface->vertex_count);
    if (!colors || surface->index_count == 0 || glms_vec3_max(surface->material.emissive) > 0)
        return (Mesh){0};
    for (int i = 0; i < surface->vertex_count; i++) colors[i] = paint_vertex(light, surface, i);
    return renderer->create_mesh(renderer, &(MeshDesc){.vertex_count = surface->vertex_count,
                                                       .index_count = surface->index_count,
                                                       .positions = surface->positions,
                                                       .uvs = surface->uvs,
                                                       .colors = colors,
                                                       .indices = surface->indices});
}

// Without memory, surfaces are left to be lit as they are drawn.
static void paint_model(LandmarkMeshes *meshes, const Level *level, LandmarkKind kind,
                        const Atmosphere *daylight) {
    const float sun_start = 6;
    const Prefab *prefab = meshes->prefab.prefab;
    const Landmark *landmark = &level->landmarks[kind];
    Arena scratch = {0};
    LandmarkLight light = {daylight, shade_light_of(daylight),
                           landmark_shadow_create(landmark->solid, daylight->to_sun, &scratch),
                           mat4_product(landmark_transform(level, kind, prefab), prefab->fit),
                           max_float(landmark->solid->boxes[0].bounds.max.y, 1)};
    for (int i = 0; i < HILL_PROBES; i++)
        light.clearances[i] = relief_clearance(
            level->terrain,
            position_moved(landmark->origin, vec3_of(0, (float)i * light.height, 0)),
            daylight->to_sun, sun_start);
    const Model *model = &prefab->parts[0].model;
    for (int i = 0; light.shadow && i < model->surface_count; i++)
        meshes->painted[i] =
            paint_surface(meshes->prefab.renderer, &light, &model->surfaces[i], &scratch);
    arena_free(&scratch);
}

static void free_painted(LandmarkMeshes *meshes, Renderer *renderer) {
    for (int i = 0; i < MODEL_MAX_SURFACES; i++) {
        if (meshes->painted[i].id) renderer->destroy_mesh(renderer, meshes->painted[i]);
        meshes->painted[i] = (Mesh){0};
    }
}

bool landmark_meshes_load(LandmarkMeshes *meshes, Renderer *renderer, const Assets *assets,
                          const Level *level, LandmarkKind kind, const Atmosphere *daylight,
                          Error *error) {
    const PrefabAsset *asset = level->landmarks[kind].solid
                                   ? assets_find_prefab(&assets->props, LANDMARK_NAMES[kind])
                                   : NULL;
    free_painted(meshes, renderer);
    if (!prefab_meshes_update(&meshes->prefab, renderer, asset ? asset->prefab : NULL,
                              asset ? asset->serial : 0, error))
        return false;
    if (asset && !renderer->caps.outdoors) paint_model(meshes, level, kind, daylight);
    return true;
}

void landmark_meshes_free(LandmarkMeshes *meshes, Renderer *renderer) {
    free_painted(meshes, renderer);
    prefab_meshes_free(&meshes->prefab, renderer);
}

void landmark_meshes_draw(const LandmarkMeshes *meshes, const Level *level, LandmarkKind kind,
                          const DrawContext *context) {
    const Prefab *prefab = meshes->prefab.prefab;
    if (!prefab) return;
    const Landmark *landmark = &level->landmarks[kind];
    vec3s origin = from_eye(context, landmark->origin);
    Box bounds = landmark->solid->boxes[0].bounds;
    if (!box_is_visible(context, glms_vec3_add(origin, bounds.min),
                        glms_vec3_add(origin, bounds.max)))
        return;

    Arena *arena = &context->builder->arena;
    PrefabLook look = {landmark_transform(level, kind, prefab)};
    look.transform.col[3] = glms_vec4_add(look.transform.col[3], glms_vec4(origin, 0));
    if (!pose_prefab(prefab, &(AnimSample){0}, 0, arena, &look.pose)) return;
    const Model *model = &prefab->parts[0].model;
    Position middle = position_moved(landmark->origin, vec3_of(0, bounds.max.y / 2, 0));
    float shade = context->outdoors
                      ? 1 - relief_sunlight(level->terrain, middle, context->atmosphere.to_sun)
                      : 0;
    for (int i = 0; i < model->surface_count; i++) {
        DrawItem item;
        if (!prefab_item(&meshes->prefab, &look, 0, i, arena, &item)) continue;
        item.shade = shade;
        Material *material = &item.material;
        if (material_is_baked(&model->surfaces[i].material) && material->alpha_cutoff == 0)
            material->sides = SIDES_FRONT;
        if (meshes->painted[i].id && material->lit) {
            material->lit = false;
            material->color =
                glms_vec4_mul(material->color, glms_vec4(context->atmosphere.tint, 1));
            item = (DrawItem){glms_mat4_mul(look.transform, prefab->fit), *material,
                              meshes->painted[i]};
        }
        builder_add_surface(context->builder, &item);
    }
}
