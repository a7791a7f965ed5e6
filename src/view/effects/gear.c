#include "view/effects/gear.h"

#define MUZZLE_SHARE 0.03F // of a gun's length

static const char *const NAMES[GEAR_COUNT] = {"rifle",   "scatter", "mortar", "health",
                                              "bullets", "shells",  "bombs",  "bomb"};

// The box around the vertices in front of a plane across the figure.
static Box box_ahead_of(const Figure *figure, float z) {
    const Model *model = &figure->parts[0].model;
    Box box = BOX_EMPTY;
    for (int i = 0; i < model->surface_count; i++) {
        for (int v = 0; v < model->surfaces[i].vertex_count; v++) {
            vec3s point = glms_mat4_mulv3(figure->fit, model->surfaces[i].positions[v], 1);
            if (point.z <= z) box_include(&box, point);
        }
    }
    return box;
}

static vec3s muzzle_of(const Figure *figure) {
    Box whole = box_ahead_of(figure, INFINITY);
    Box front = box_ahead_of(figure, whole.min.z + box_size(whole).z * MUZZLE_SHARE);
    return glms_vec3_center(front.min, front.max);
}

bool gear_load(Gear *gear, Renderer *renderer, const Assets *assets, Error *error) {
    bool loaded = true;
    for (int i = 0; i < GEAR_COUNT; i++) {
        const FigureAsset *asset = assets_find_figure(&assets->weapons, NAMES[i]);
        const Figure *figure = asset ? asset->figure : NULL;
        loaded &= figure_meshes_keep(&gear->models[i], renderer, figure, asset ? asset->serial : 0,
                                     error);
        if (figure && i < GEAR_PICKUPS) gear->muzzles[i] = muzzle_of(figure);
    }
    return loaded;
}

void gear_free(Gear *gear, Renderer *renderer) {
    for (int i = 0; i < GEAR_COUNT; i++) figure_meshes_free(&gear->models[i], renderer);
}

float gear_scale(const Gear *gear, int model, float length) {
    const Figure *figure = gear->models[model].figure;
    return figure && glms_vec3_max(figure->size) > 0 ? length / glms_vec3_max(figure->size) : 1;
}

void gear_draw(const Gear *gear, int model, FrameBuilder *builder, mat4s transform, vec3s glow) {
    int first = builder->item_count;
    figure_draw(builder, &gear->models[model], transform, &(Moment){0});
    for (int i = first; i < builder->item_count; i++)
        builder->items[i].material.emissive =
            glms_vec3_add(builder->items[i].material.emissive, glow);
}
