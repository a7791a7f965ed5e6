#include "app/placed_props.h"

#include "asset/pose.h"

static int triangle_count(const Figure *figure) {
    int count = 0;
    for (const FigurePart *part = figure->parts; part < figure->parts + figure->part_count; part++)
        for (int i = 0; i < part->model.surface_count; i++)
            count += part->model.surfaces[i].index_count / 3;
    return count;
}

// Returns the end of what it wrote, or NULL when memory has run out.
static Triangle *add_part(const Model *model, mat4s transform, Arena *arena, Triangle *out) {
    const PosedSurface *posed = pose_surfaces(model, &(PartMoment){0}, 0, arena);
    if (!posed) return NULL;
    for (int i = 0; i < model->surface_count; i++) {
        const Surface *surface = &model->surfaces[i];
        for (int at = 0; at < surface->index_count; at++)
            out[at / 3].corners[at % 3] =
                glms_mat4_mulv3(transform, posed[i].positions[surface->indices[at]], 1);
        out += surface->index_count / 3;
    }
    return out;
}

static bool solid_of(const PlacedProp *prop, const Figure *figure, const Terrain *terrain,
                     Arena *arena, SolidSource *out) {
    Pose pose;
    Triangle *triangles = ARENA_NEW(arena, Triangle, triangle_count(figure)), *end = triangles;
    if (!triangles || !pose_figure(figure, &(Moment){0}, 0, arena, &pose)) return false;
    float scale = isnan(prop->height) ? 1 : prop->height / figure->size.y;
    mat4s stood = transform_of(vec3_of(0, 0, 0), glm_rad(prop->yaw), 0, 0, scale);
    for (int part = 0; end && part < figure->part_count; part++)
        end = add_part(&figure->parts[part].model, glms_mat4_mul(stood, pose.parts[part].transform),
                       arena, end);
    Position foot = {prop->x, terrain_height_at(terrain, prop->x, prop->z) + prop->lift, prop->z};
    *out = (SolidSource){foot, triangles, triangle_count(figure)};
    return end;
}

bool placed_props_add(LevelSource *source, const Assets *assets, Arena *arena) {
    SolidSource *solids = ARENA_NEW(arena, SolidSource, MAX_PLACED_PROPS);
    if (!solids) return false;
    source->props = solids;
    for (int i = 0; i < assets->config->prop_count; i++) {
        const PlacedProp *prop = &assets->config->props[i];
        const Figure *figure = assets->placed[i].figure;
        if (!figure || !prop->solid) continue;
        if (!solid_of(prop, figure, source->terrain, arena, &solids[source->prop_count++]))
            return false;
    }
    return true;
}
