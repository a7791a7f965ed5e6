#include "view/prefab_draw.h"

#include "asset/keyframes.h"
#include "view/scenery/shade_light.h"
#include "view/textures.h"

#define CUT_OUT_ALPHA 0.5F
// A prefab this many pixels long may stray by the whole pixel error. Larger ones stray less, by
// the root of their size: they are few, and each has more pixels to get wrong.
#define SMALL_PREFAB_PIXELS 13.0F

// Vertices times frames, about 6 MB. A skeleton's clip that needs more is skinned in each frame.
enum { MOST_BAKED_POINTS = 1 << 18 };

// Keyframes that no clip leads out of, or the frames of one of a skeleton's animations.
typedef struct {
    int first, count;
    Mesh (*meshes)[DETAIL_LEVELS]; // for each surface
    bool baked[DETAIL_LEVELS];
    Box box; // around what is baked
} KeyframeSpan;

struct PartMeshes {
    int surface_count, span_count;
    Material *materials; // for each surface
    KeyframeSpan *spans;
    int *span_of; // for each frame
};

static Material material_of(const PrefabMeshes *meshes, const Surface *surface) {
    const SurfaceMaterial *material = &surface->material;
    const PrefabTexture *texture =
        surface->texture >= 0 ? &meshes->prefab->textures[surface->texture] : NULL;
    bool cut_out = texture && texture->cut_out;
    Blend blend =
        material->color.w < 1 || (texture && texture->translucent) ? BLEND_ALPHA : BLEND_NONE;
    if (material->alpha == ALPHA_GLOW) blend = BLEND_ADD;
    return (Material){.color = material->color,
                      .base = {texture ? meshes->textures[surface->texture] : (Texture){0},
                               material->uv_scale, material->uv_offset},
                      .specular = material->specular,
                      .emissive = material->emissive,
                      .shininess = material->shininess,
                      .alpha_cutoff = cut_out ? CUT_OUT_ALPHA * material->color.w : 0,
                      .blend = blend,
                      .depth = blend == BLEND_NONE ? DEPTH_TEST_AND_WRITE : DEPTH_TEST,
                      .sides = material->two_sided || cut_out ? SIDES_BOTH : SIDES_FRONT,
                      .lit = blend != BLEND_ADD};
}

// A plain colour stands for a texture, which strong light does not wash out.
static void move_color_to_texture(PrefabMeshes *meshes, Material *material) {
    Rgba texel = rgba_of(glms_vec3(material->color), 1);
    Texture texture =
        texture_from_image(meshes->renderer, &(Image){1, 1, &texel}, (TextureStyle){0});
    if (!texture.id) return;
    material->base.texture = meshes->textures[meshes->texture_count++] = texture;
    material->color = vec4_of(1, 1, 1, material->color.w);
}

// `reach` receives, for each keyframe, the end of the longest clip that starts there.
static bool cut_spans(const Model *model, PartMeshes *part, int *reach, Arena *arena) {
    for (const Clip *clip = model->clips; clip < model->clips + model->clip_count; clip++)
        if (clip->first < model->keyframe_count)
            reach[clip->first] = max_int(reach[clip->first], clip->first + clip->count);
    KeyframeSpan *span = NULL;
    for (int frame = 0, end = 0; frame < model->keyframe_count; frame++) {
        if (frame >= end) {
            span = &part->spans[part->span_count];
            span->first = frame;
            span->meshes = arena_alloc(arena, (size_t)model->surface_count, sizeof *span->meshes);
            if (!span->meshes) return false;
            part->span_count++;
        }
        end = max_int(end, reach[frame]);
        span->count++;
        part->span_of[frame] = part->span_count - 1;
    }
    return true;
}

static bool span_animations(const Model *model, PartMeshes *part, Arena *arena) {
    for (int i = 0; i < model->animation_count; i++) {
        KeyframeSpan *span = &part->spans[i];
        *span = (KeyframeSpan){
            model->animations[i].first_frame, model_animation_frames(model, &model->animations[i]),
            arena_alloc(arena, (size_t)model->surface_count, sizeof *span->meshes),
            .box = BOX_EMPTY};
        if (!span->meshes) return false;
        part->span_count++;
        for (int frame = 0; frame < span->count; frame++) part->span_of[span->first + frame] = i;
    }
    return true;
}

static bool prepare_part(PrefabMeshes *meshes, int index) {
    const Model *model = &meshes->prefab->parts[index].model;
    Arena *arena = &meshes->arena;
    PartMeshes *part = ARENA_NEW(arena, PartMeshes, 1);
    if (!part) return false;
    meshes->parts[index] = part;
    *part = (PartMeshes){
        .surface_count = model->surface_count,
        .materials = ARENA_NEW(arena, Material, model->surface_count),
        .spans =
            ARENA_NEW(arena, KeyframeSpan, max_int(model->keyframe_count, model->animation_count)),
        .span_of = ARENA_NEW(arena, int, max_int(model->keyframe_count, model->frame_count))};
    int *reach = ARENA_NEW(arena, int, model->keyframe_count);
    if (!part->materials || !part->spans || !part->span_of || !reach) return false;
    for (int i = 0; i < model->surface_count; i++) {
        const Surface *surface = &model->surfaces[i];
        part->materials[i] = material_of(meshes, surface);
        if (surface->uvs && surface->texture < 0 &&
            glms_vec3_min(glms_vec3(surface->material.color)) < 1 &&
            glms_vec3_max(surface->material.emissive) == 0)
            move_color_to_texture(meshes, &part->materials[i]);
    }
    if (model->joint_count) return span_animations(model, part, arena);
    return cut_spans(model, part, reach, arena);
}

static bool upload_textures(PrefabMeshes *meshes, Renderer *renderer) {
    const Prefab *prefab = meshes->prefab;
    int room = prefab->texture_count; // and for plain colours
    for (int part = 0; part < prefab->part_count; part++)
        room += prefab->parts[part].model.surface_count;
    meshes->textures = ARENA_NEW(&meshes->arena, Texture, room);
    if (!meshes->textures) return false;
    meshes->texture_count = prefab->texture_count;
    for (int i = 0; i < prefab->texture_count; i++)
        meshes->textures[i] =
            texture_from_image(renderer, &prefab->textures[i].image,
                               (TextureStyle){.clamp = prefab->textures[i].clamp});
    return true;
}

bool prefab_meshes_update(PrefabMeshes *meshes, Renderer *renderer, const Prefab *prefab,
                          Serial serial, Error *error) {
    if (meshes->prefab == prefab && meshes->serial == serial) return true;
    prefab_meshes_free(meshes, renderer);
    if (!prefab) return true;
    *meshes = (PrefabMeshes){.prefab = prefab, .serial = serial, .renderer = renderer};
    bool made = upload_textures(meshes, renderer);
    for (int part = 0; made && part < prefab->part_count; part++) made = prepare_part(meshes, part);
    if (made) return true;
    prefab_meshes_free(meshes, renderer);
    return FAIL_NO_MEMORY(error);
}

static void free_part(const PartMeshes *part, Renderer *renderer) {
    for (int span = 0; span < part->span_count; span++)
        for (int i = 0; i < part->surface_count; i++)
            for (int level = 0; level < DETAIL_LEVELS; level++)
                renderer->destroy_mesh(renderer, part->spans[span].meshes[i][level]);
}

// Reads nothing of the prefab, which may be gone.
void prefab_meshes_free(PrefabMeshes *meshes, Renderer *renderer) {
    for (int i = 0; i < meshes->texture_count; i++)
        renderer->destroy_texture(renderer, meshes->textures[i]);
    for (int part = 0; part < PREFAB_MAX_PARTS; part++)
        if (meshes->parts[part]) free_part(meshes->parts[part], renderer);
    arena_free(&meshes->arena);
    *meshes = (PrefabMeshes){0};
}

int prefab_level_for(const Prefab *prefab, const DrawContext *context, float distance,
                     float scale) {
    float pixel = distance / (context->focal_length * scale); // in the prefab's own metres
    float share = sqrtf(SMALL_PREFAB_PIXELS * pixel / glms_vec3_max(prefab->size));
    float allowed = context->pixel_error * share * pixel;
    int level = 0;
    while (level + 1 < prefab->level_count && prefab->level_errors[level + 1] < allowed) level++;
    return level;
}

static MeshDesc level_desc(const Surface *surface, int level, PosedSurface vertices) {
    const DetailLevel *detail = &surface->levels[level];
    return (MeshDesc){.vertex_count = detail->vertex_count,
                      .index_count = detail->index_count,
                      .positions = vertices.positions,
                      .normals = vertices.normals,
                      .uvs = surface->uvs,
                      .colors = surface->colors,
                      .indices = detail->indices};
}

static Mesh upload_span(Renderer *renderer, const Surface *surface, int level,
                        const KeyframeSpan *span) {
    int used = surface->levels[level].vertex_count;
    Arena scratch = {0};
    vec3s *positions = ARENA_NEW(&scratch, vec3s, used * span->count),
          *normals = ARENA_NEW(&scratch, vec3s, used * span->count);
    Mesh mesh = {0};
    if (positions && normals) {
        for (int i = 0; i < span->count; i++)
            keyframe_add(surface, span->first + i, 1, used, positions + i * used,
                         normals + i * used);
        MeshDesc desc = level_desc(surface, level, (PosedSurface){positions, normals});
        desc.frame_count = span->count;
        mesh = renderer->create_mesh(renderer, &desc);
    }
    arena_free(&scratch);
    return mesh;
}

// Poses every frame of a span, and gives each surface's frames one after the other.
static const PosedSurface *skin_span(const Model *model, int level, KeyframeSpan *span,
                                     Arena *arena) {
    PosedSurface *all = ARENA_NEW(arena, PosedSurface, model->surface_count);
    Arena scratch = {0};
    for (int frame = 0; all && frame < span->count; frame++) {
        int at = span->first + frame;
        arena_reset(&scratch);
        const PosedSurface *posed =
            pose_surfaces(model, &(PartSample){.now = {at, at + 1, 0}}, level, &scratch);
        for (int i = 0; all && i < model->surface_count; i++) {
            int used = model->surfaces[i].levels[level].vertex_count;
            vec3s *points = frame ? (vec3s *)all[i].positions
                                  : ARENA_UNSET(arena, vec3s, 2 * used * span->count);
            if (!points || !posed) {
                all = NULL;
                break;
            }
            all[i] = (PosedSurface){points, points + used * span->count};
            size_t size = (size_t)used * sizeof *points;
            memcpy(points + used * frame, posed[i].positions, size);
            memcpy(points + used * (span->count + frame), posed[i].normals, size);
            box_merge(&span->box, box_around(posed[i].positions, used));
        }
    }
    arena_free(&scratch);
    return all;
}

// Turns a skeleton's clip into keyframes, once. False if they would be too many, or memory is
// short.
static bool bake_span(Renderer *renderer, const Model *model, int level, KeyframeSpan *span) {
    if (span->baked[level]) return true;
    int64_t points = 0;
    for (int i = 0; i < model->surface_count; i++)
        points += (int64_t)model->surfaces[i].levels[level].vertex_count * span->count;
    if (points > MOST_BAKED_POINTS) return false;
    Arena arena = {0};
    const PosedSurface *frames = skin_span(model, level, span, &arena);
    span->baked[level] = frames;
    for (int i = 0; frames && i < model->surface_count; i++) {
        MeshDesc desc = level_desc(&model->surfaces[i], level, frames[i]);
        desc.frame_count = span->count;
        Mesh *mesh = &span->meshes[i][level];
        if (!desc.index_count || mesh->id) continue;
        *mesh = renderer->create_mesh(renderer, &desc);
        if (!mesh->id) span->baked[level] = false;
    }
    arena_free(&arena);
    return span->baked[level];
}

// In full detail a skeleton is near, where its exact pose shows and there are few of it.
static bool use_baked(const PrefabMeshes *meshes, int part, const PartSample *sample, int level) {
    const Model *model = &meshes->prefab->parts[part].model;
    const PartMeshes *held = meshes->parts[part];
    FrameBlend now = sample->now;
    if (!model->joint_count || level == 0 || sample->fade > 0) return false;
    if (max_int(now.frame, now.next) >= model->frame_count) return false;
    if (held->span_of[now.frame] != held->span_of[now.next]) return false;
    return bake_span(meshes->renderer, model, level, &held->spans[held->span_of[now.frame]]);
}

bool prefab_pose(const PrefabMeshes *meshes, const AnimSample *sample, int level, Arena *arena,
                 Pose *out) {
    pose_place(meshes->prefab, sample, out);
    for (int i = 0; i < meshes->prefab->part_count; i++) {
        const Model *model = &meshes->prefab->parts[i].model;
        PartPose *pose = &out->parts[i];
        if (pose->hidden || !pose_needs_vertices(model, &sample->parts[i])) continue;
        if (use_baked(meshes, i, &sample->parts[i], level)) {
            pose->keyframes = sample->parts[i].now;
            continue;
        }
        pose->surfaces = pose_surfaces(model, &sample->parts[i], level, arena);
        if (!pose->surfaces) return false;
    }
    return true;
}

Box prefab_keyframes_box(const PrefabMeshes *meshes, int part, FrameBlend frames) {
    const Model *model = &meshes->prefab->parts[part].model;
    const PartMeshes *held = meshes->parts[part];
    if (model->joint_count) return held->spans[held->span_of[frames.frame]].box;
    Box box = model->boxes[frames.frame];
    box_merge(&box, model->boxes[frames.next]);
    return box;
}

// Lets the back end morph. False if the two keyframes are in different spans, or memory is short.
static bool use_span(const PrefabMeshes *meshes, const PrefabLook *look, int part, int surface,
                     DrawItem *item) {
    const PartMeshes *held = meshes->parts[part];
    FrameBlend blend = look->pose.parts[part].keyframes;
    if (held->span_of[blend.frame] != held->span_of[blend.next]) return false;
    const KeyframeSpan *span = &held->spans[held->span_of[blend.frame]];
    Mesh *mesh = &span->meshes[surface][look->level];
    if (!mesh->id)
        *mesh = upload_span(meshes->renderer, &meshes->prefab->parts[part].model.surfaces[surface],
                            look->level, span);
    if (!mesh->id) return false;
    item->mesh = *mesh;
    item->frame = blend.frame - span->first;
    item->next_frame = blend.next - span->first;
    item->morph = blend.morph;
    return true;
}

static PosedSurface morph_surface(const Surface *surface, int level, FrameBlend blend,
                                  Arena *arena) {
    int used = surface->levels[level].vertex_count;
    vec3s *positions = ARENA_NEW(arena, vec3s, 2 * used);
    if (!positions) return (PosedSurface){0};
    keyframe_add(surface, blend.frame, 1 - blend.morph, used, positions, positions + used);
    keyframe_add(surface, blend.next, blend.morph, used, positions, positions + used);
    return (PosedSurface){positions, positions + used};
}

bool prefab_item(const PrefabMeshes *meshes, const PrefabLook *look, int part, int surface,
                 Arena *arena, DrawItem *out) {
    const PartPose *pose = &look->pose.parts[part];
    const Surface *source = &meshes->prefab->parts[part].model.surfaces[surface];
    if (pose->hidden || !source->levels[look->level].index_count) return false;
    if (source->in_hand && look->holds_gun) return false;
    *out = (DrawItem){.transform = glms_mat4_mul(look->transform, pose->transform),
                      .material = meshes->parts[part]->materials[surface]};
    out->material.emissive = glms_vec3_add(out->material.emissive, look->glow);
    if (look->shade > 0) shade_light_dim_sun(&out->material, look->shade);
    if (look->fade > 0) {
        out->material.blend = BLEND_ALPHA;
        out->material.depth = DEPTH_TEST;
        out->material.color.w *= 1 - look->fade;
        out->material.alpha_cutoff *= 1 - look->fade;
    }
    if (!pose->surfaces && use_span(meshes, look, part, surface, out)) return true;
    PosedSurface vertices = pose->surfaces
                                ? pose->surfaces[surface]
                                : morph_surface(source, look->level, pose->keyframes, arena);
    MeshDesc desc = level_desc(source, look->level, vertices);
    out->geometry = arena_copy(arena, &desc, sizeof desc);
    return vertices.positions && out->geometry;
}

void prefab_draw(FrameBuilder *builder, const PrefabMeshes *meshes, mat4s transform,
                 const AnimSample *sample) {
    prefab_draw_level(builder, meshes, transform, sample, 0);
}

void prefab_draw_level(FrameBuilder *builder, const PrefabMeshes *meshes, mat4s transform,
                       const AnimSample *sample, int level) {
    const Prefab *prefab = meshes->prefab;
    PrefabLook look = {.transform = transform, .level = level};
    if (!prefab || !pose_prefab(prefab, sample, level, &builder->arena, &look.pose)) return;
    DrawItem item;
    for (int part = 0; part < prefab->part_count; part++)
        for (int i = 0; i < prefab->parts[part].model.surface_count; i++)
            if (prefab_item(meshes, &look, part, i, &builder->arena, &item))
                builder_add_surface(builder, &item);
}
