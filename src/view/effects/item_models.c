#include "view/effects/item_models.h"

#include "asset/gun.h"
#include "game/systems.h"

static const char *name_of(int model) {
    if (model < ITEM_PICKUPS) return WEAPONS[model].model;
    if (model < ITEM_PROJECTILES) return pickup_type(model - ITEM_PICKUPS)->model;
    return projectile_type((ProjectileKind)(model - ITEM_PROJECTILES))->model;
}

bool item_model_load(ItemModels *items, Renderer *renderer, const Assets *assets, Error *error) {
    bool loaded = true;
    for (int i = 0; i < ITEM_MODEL_COUNT; i++) {
        const PrefabAsset *asset =
            name_of(i) ? assets_find_prefab(&assets->weapons, name_of(i)) : NULL;
        const Prefab *prefab = asset ? asset->prefab : NULL;
        loaded &= prefab_meshes_update(&items->models[i], renderer, prefab,
                                       asset ? asset->serial : 0, error);
        if (prefab && i < ITEM_PICKUPS) items->muzzles[i] = gun_muzzle(prefab);
    }
    return loaded;
}

void item_model_free(ItemModels *items, Renderer *renderer) {
    for (int i = 0; i < ITEM_MODEL_COUNT; i++) prefab_meshes_free(&items->models[i], renderer);
}

float item_model_scale(const ItemModels *items, int model, float length) {
    const Prefab *prefab = items->models[model].prefab;
    return prefab && glms_vec3_max(prefab->size) > 0 ? length / glms_vec3_max(prefab->size) : 1;
}

static void draw_sample(const ItemModels *items, int model, AnimSample sample,
                        FrameBuilder *builder, mat4s transform, vec3s glow) {
    int first = builder->item_count;
    prefab_draw(builder, &items->models[model], transform, &sample);
    for (int i = first; i < builder->item_count; i++)
        builder->items[i].material.emissive =
            glms_vec3_add(builder->items[i].material.emissive, glow);
}

void item_model_draw(const ItemModels *items, int model, FrameBuilder *builder, mat4s transform,
                     vec3s glow) {
    draw_sample(items, model, (AnimSample){0}, builder, transform, glow);
}

void item_model_draw_carried(const ItemModels *items, Weapon weapon, FrameBuilder *builder,
                             mat4s handle, vec3s glow) {
    const Prefab *gun = items->models[ITEM_GUNS + weapon].prefab;
    if (!gun) return;
    mat4s in_grip = gun_in_grip(gun, items->muzzles[weapon], WEAPONS[weapon].hold.length);
    draw_sample(items, ITEM_GUNS + weapon, gun_carried_sample(gun), builder,
                glms_mat4_mul(handle, in_grip), glow);
}
