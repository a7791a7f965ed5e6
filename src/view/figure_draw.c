#include "view/figure_draw.h"

#include <string.h>

#include "view/textures.h"

#define CUT_OUT_ALPHA 0.5F

// A level uses the first vertices of each keyframe, and a mesh wants its keyframes end to end.
static vec3s *level_vertices(const vec3s *all, const Surface *surface, int used, int keyframes,
                             Arena *arena) {
    vec3s *packed = ARENA_NEW(arena, vec3s, (size_t)used * (size_t)keyframes);
    for (size_t frame = 0; packed && frame < (size_t)keyframes; frame++)
        memcpy(packed + frame * (size_t)used, all + frame * (size_t)surface->vertex_count,
               (size_t)used * sizeof *packed);
    return packed;
}

static MeshDesc level_desc(const Surface *surface, int level) {
    const DetailLevel *detail = &surface->levels[level];
    return (MeshDesc){.vertex_count = detail->vertex_count,
                      .index_count = detail->index_count,
                      .positions = surface->positions,
                      .normals = surface->normals,
                      .uvs = surface->uvs,
                      .indices = detail->indices};
}

static bool upload_level(Renderer *renderer, const Surface *surface, int level, int keyframes,
                         Arena *scratch, Mesh *out) {
    MeshDesc desc = level_desc(surface, level);
    if (desc.index_count == 0) return true;
    desc.frame_count = keyframes;
    if (desc.vertex_count < surface->vertex_count) {
        arena_reset(scratch);
        int used = desc.vertex_count;
        desc.positions = level_vertices(surface->positions, surface, used, keyframes, scratch);
        desc.normals = level_vertices(surface->normals, surface, used, keyframes, scratch);
        if (!desc.positions || !desc.normals) return false;
    }
    *out = renderer->create_mesh(renderer, &desc);
    return out->id != 0;
}

static Material material_of(const FigureMeshes *meshes, const Surface *surface) {
    const Finish *finish = &surface->finish;
    bool textured = surface->texture >= 0;
    bool cut_out = textured && meshes->figure->textures[surface->texture].cut_out;
    return (Material){.color = finish->color,
                      .base.texture = textured ? meshes->textures[surface->texture] : (Texture){0},
                      .specular = finish->specular,
                      .emissive = finish->emissive,
                      .shininess = finish->shininess,
                      .alpha_cutoff = cut_out ? CUT_OUT_ALPHA : 0,
                      .blend = finish->color.w < 1 && !cut_out ? BLEND_ALPHA : BLEND_NONE,
                      .sides = finish->two_sided || cut_out ? SIDES_BOTH : SIDES_FRONT,
                      .lit = true};
}

static Box *keyframe_boxes(const Model *model, Arena *arena) {
    Box *boxes = ARENA_NEW(arena, Box, model->keyframe_count);
    for (int frame = 0; boxes && frame < model->keyframe_count; frame++) {
        Box box = BOX_EMPTY;
        for (int i = 0; i < model->surface_count; i++) {
            const vec3s *positions = surface_positions(&model->surfaces[i], frame);
            for (int v = 0; v < model->surfaces[i].vertex_count; v++)
                box_include(&box, positions[v]);
        }
        boxes[frame] = box;
    }
    return boxes;
}

static bool upload_part(FigureMeshes *meshes, Renderer *renderer, int part, Arena *scratch) {
    const Model *model = &meshes->figure->parts[part].model;
    meshes->boxes[part] = keyframe_boxes(model, &meshes->arena);
    meshes->surfaces[part] = ARENA_NEW(&meshes->arena, SurfaceMeshes, model->surface_count);
    if (!meshes->boxes[part] || !meshes->surfaces[part]) return false;
    for (int i = 0; i < model->surface_count; i++) {
        SurfaceMeshes *surface = &meshes->surfaces[part][i];
        surface->material = material_of(meshes, &model->surfaces[i]);
        meshes->surface_counts[part]++;
        for (int level = 0; level < meshes->figure->level_count; level++)
            if (!upload_level(renderer, &model->surfaces[i], level, model->keyframe_count, scratch,
                              &surface->levels[level]))
                return false;
    }
    return true;
}

static bool upload_textures(FigureMeshes *meshes, Renderer *renderer) {
    const Figure *figure = meshes->figure;
    meshes->textures = ARENA_NEW(&meshes->arena, Texture, figure->texture_count);
    if (!meshes->textures) return false;
    meshes->texture_count = figure->texture_count;
    for (int i = 0; i < figure->texture_count; i++)
        meshes->textures[i] =
            texture_from_image(renderer, &figure->textures[i].image, (TextureStyle){0});
    return true;
}

bool figure_meshes_keep(FigureMeshes *meshes, Renderer *renderer, const Figure *figure,
                        Serial serial, Error *error) {
    if (meshes->figure == figure && meshes->serial == serial) return true;
    figure_meshes_free(meshes, renderer);
    if (!figure) return true;
    *meshes = (FigureMeshes){.figure = figure, .serial = serial};
    Arena scratch = {0};
    bool made = upload_textures(meshes, renderer);
    for (int part = 0; made && part < figure->part_count; part++)
        made = upload_part(meshes, renderer, part, &scratch);
    arena_free(&scratch);
    if (!made) figure_meshes_free(meshes, renderer);
    return made || FAIL_NO_MEMORY(error);
}

// Reads nothing of the figure, which may be gone.
void figure_meshes_free(FigureMeshes *meshes, Renderer *renderer) {
    for (int i = 0; i < meshes->texture_count; i++)
        renderer->destroy_texture(renderer, meshes->textures[i]);
    for (int part = 0; part < FIGURE_MAX_PARTS; part++)
        for (int i = 0; i < meshes->surface_counts[part]; i++)
            for (int level = 0; level < DETAIL_LEVELS; level++)
                renderer->destroy_mesh(renderer, meshes->surfaces[part][i].levels[level]);
    arena_free(&meshes->arena);
    *meshes = (FigureMeshes){0};
}

int figure_level_for(const Figure *figure, const Sight *sight, float distance, float scale) {
    float allowed = sight->pixel_error * distance / (sight->focal_length * scale);
    int level = 0;
    while (level + 1 < figure->level_count && figure->level_errors[level + 1] < allowed) level++;
    return level;
}

static const MeshDesc *posed_geometry(const Surface *surface, const PosedSurface *posed, int level,
                                      Arena *arena) {
    MeshDesc desc = level_desc(surface, level);
    desc.positions = posed->positions;
    desc.normals = posed->normals;
    return arena_copy(arena, &desc, sizeof desc);
}

bool figure_item(const FigureMeshes *meshes, const FigureLook *look, int part, int surface,
                 Arena *arena, DrawItem *out) {
    const PartPose *pose = &look->pose.parts[part];
    const SurfaceMeshes *held = &meshes->surfaces[part][surface];
    if (pose->hidden || !held->levels[look->level].id) return false;
    *out = (DrawItem){.transform = glms_mat4_mul(look->transform, pose->transform),
                      .material = held->material};
    out->material.emissive = glms_vec3_add(out->material.emissive, look->glow);
    if (pose->surfaces) {
        const Surface *source = &meshes->figure->parts[part].model.surfaces[surface];
        out->geometry = posed_geometry(source, &pose->surfaces[surface], look->level, arena);
        return out->geometry;
    }
    out->mesh = held->levels[look->level];
    out->frame = pose->keyframes.frame;
    out->next_frame = pose->keyframes.next;
    out->morph = pose->keyframes.morph;
    return true;
}

void figure_draw(FrameBuilder *builder, const FigureMeshes *meshes, mat4s transform,
                 const Moment *moment) {
    const Figure *figure = meshes->figure;
    FigureLook look = {.transform = transform};
    if (!figure || !pose_figure(figure, moment, 0, &builder->arena, &look.pose)) return;
    DrawItem item;
    for (int part = 0; part < figure->part_count; part++)
        for (int i = 0; i < figure->parts[part].model.surface_count; i++)
            if (figure_item(meshes, &look, part, i, &builder->arena, &item))
                builder_add(builder, &item);
}
