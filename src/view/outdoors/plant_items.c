#include "view/outdoors/plant_items.h"

#include "view/scenery/shade_light.h"
#include "view/scenery/wind.h"

void plant_meshes_create(FoliageModel *model, Renderer *renderer, int surface, int level_count) {
    const Surface *source = &model->surfaces[surface];
    for (int level = 0; level < level_count; level++) {
        const DetailLevel *detail = &source->levels[level];
        MeshDesc desc = {
            detail->vertex_count,       detail->index_count, .positions = source->positions,
            .normals = source->normals, .uvs = source->uvs,  .colors = source->colors,
            .indices = detail->indices};
        if (desc.index_count)
            model->meshes[surface][level] = renderer->create_mesh(renderer, &desc);
    }
}

void plant_meshes_free(FoliageModel *model, Renderer *renderer) {
    for (int surface = 0; surface < model->surface_count; surface++)
        for (int level = 0; level < DETAIL_LEVELS; level++)
            renderer->destroy_mesh(renderer, model->meshes[surface][level]);
}

mat4s plant_transform(const FoliageModel *model, const Plant *plant, vec3s foot, float scale,
                      float gust) {
    float cosine = plant->turn.x * scale, sine = plant->turn.y * scale;
    float lean = gust * model->sway / model->height;
    return (mat4s){.col = {vec4_of(cosine, 0, sine, 0),
                           glms_vec4_scale(vec4_of(WIND_X * lean, 1, WIND_Z * lean, 0), scale),
                           vec4_of(-sine, 0, cosine, 0), glms_vec4(foot, 1)}};
}

// Deep shade lifts all its light, and the sun's part is taken down again by as much.
void plant_item_add(const DrawContext *context, const FoliageModel *model, int surface, int level,
                    const VisiblePlant *entry, float scale, vec4s tint) {
    const Plant *plant = entry->plant;
    float gust = wind_at(position_moved(context->camera.eye, entry->offset), context->seconds);
    float lift = 1 + context->atmosphere.shade_lift * shade_depth_of(plant->clearance);
    DrawItem item = {plant_transform(model, plant, entry->offset, scale, gust),
                     model->materials[surface], model->meshes[surface][level],
                     .shade = 1 - plant_sunlight(plant->clearance) / lift};
    item.material.color =
        glms_vec4_mul(item.material.color, glms_vec4_mul(tint, vec4_of(lift, lift, lift, 1)));
    item.material.lit = true;
    item.material.surface = SURFACE_PLANT;
    builder_add(context->builder, &item);
}
