#include "view/crowd.h"

#include "asset/grip.h"

// One actor, in a list of those that share a prefab and a level of detail.
typedef struct CrowdInstance {
    PrefabLook look;
    struct CrowdInstance *next;
} CrowdInstance;

// The box around a part's two keyframes, as it is drawn.
static Box part_box(const PrefabMeshes *meshes, const PrefabLook *look, int part) {
    const PartPose *pose = &look->pose.parts[part];
    Box own = prefab_keyframes_box(meshes, part, pose->keyframes);
    mat4s transform = glms_mat4_mul(look->transform, pose->transform);
    vec3s centre = glms_mat4_mulv3(transform, glms_vec3_center(own.min, own.max), 1);
    vec3s half = glms_vec3_scale(box_size(own), 0.5F), reach = {0};
    for (int from = 0; from < 3; from++)
        for (int to = 0; to < 3; to++)
            reach.raw[to] += fabsf(transform.raw[from][to]) * half.raw[from];
    return (Box){glms_vec3_sub(centre, reach), glms_vec3_add(centre, reach)};
}

// A prefab's sphere has room for every pose; the pose at hand is far smaller.
static bool pose_is_visible(const DrawContext *context, const PrefabMeshes *meshes,
                            const PrefabLook *look) {
    for (int part = 0; part < meshes->prefab->part_count; part++) {
        if (look->pose.parts[part].hidden) continue;
        if (look->pose.parts[part].surfaces) return true;
        Box box = part_box(meshes, look, part);
        if (box_is_visible(context, box.min, box.max)) return true;
    }
    return false;
}

// False if the actor is culled. One that holds the gun says where.
static bool look_of(const DrawContext *context, const PrefabMeshes *meshes, const Actor *actor,
                    PrefabLook *out, HeldGun *gun) {
    const Prefab *prefab = meshes->prefab;
    vec3s feet = from_eye(context, actor->position);
    float aside = hypotf(prefab->centre.x, prefab->centre.z);
    vec3s centre = vec3_of(feet.x, feet.y + prefab->centre.y * actor->scale, feet.z);
    if (!sphere_is_visible(context, centre, (prefab->radius + aside) * actor->scale)) return false;

    float distance = glms_vec3_norm(centre);
    out->transform = transform_of(feet, actor->yaw, 0, 0, actor->scale);
    out->level = prefab_level_for(prefab, context, distance, actor->scale);
    out->glow = actor->glow;
    out->fade = context->shadows_seen ? 0 : actor->fade; // it is faded only for the eye
    out->shade = actor->shade;
    out->holds_gun = actor->holds_gun;
    Arena *arena = &context->builder->arena;
    if (actor->holds_gun) {
        mat4s handle;
        if (!grip_pose(prefab, &actor->sample, out->level, arena, &out->pose, &handle))
            return false;
        *gun = (HeldGun){true, glms_mat4_mul(out->transform, handle), actor->glow};
        return true;
    }
    if (!prefab_pose(meshes, &actor->sample, out->level, arena, &out->pose)) return false;
    return pose_is_visible(context, meshes, out);
}

static void draw_group(FrameBuilder *builder, const PrefabMeshes *meshes,
                       const CrowdInstance *first) {
    DrawItem item;
    for (int part = 0; part < meshes->prefab->part_count; part++)
        for (int surface = 0; surface < meshes->prefab->parts[part].model.surface_count; surface++)
            for (const CrowdInstance *instance = first; instance; instance = instance->next)
                if (prefab_item(meshes, &instance->look, part, surface, &builder->arena, &item))
                    builder_add_surface(builder, &item);
}

HeldGun crowd_draw(const DrawContext *context, const PrefabMeshes *const meshes_by_role[ROLE_COUNT],
                   const Actor *actors, int count) {
    HeldGun gun = {0};
    CrowdInstance *groups[DETAIL_LEVELS][ROLE_COUNT] = {0};
    for (const Actor *actor = actors; actor < actors + count; actor++) {
        const PrefabMeshes *meshes = meshes_by_role[actor->role];
        CrowdInstance instance;
        if (!meshes->prefab || !look_of(context, meshes, actor, &instance.look, &gun)) continue;
        CrowdInstance **group = &groups[instance.look.level][actor->role];
        instance.next = *group;
        CrowdInstance *kept = arena_copy(&context->builder->arena, &instance, sizeof instance);
        if (kept) *group = kept;
    }
    // The finer levels are the nearer ones, so this is also roughly front to back.
    for (int level = 0; level < DETAIL_LEVELS; level++)
        for (int role = 0; role < ROLE_COUNT; role++)
            if (groups[level][role])
                draw_group(context->builder, meshes_by_role[role], groups[level][role]);
    return gun;
}
