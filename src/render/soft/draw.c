#include "render/soft/draw.h"

static bool has_perspective(const Pass *pass) {
    return pass->projection.m23 != 0;
}

static SoftLight light_in_camera(const Light *light, mat4s view) {
    bool fades = light->constant != 0 || light->linear != 0 || light->quadratic != 0;
    float cos_outer = cosf(light->outer_angle);
    return (SoftLight){.kind = light->kind,
                       .color = light->color,
                       .position = glms_mat4_mulv3(view, light->position, 1),
                       .direction = glms_vec3_normalize(glms_mat4_mulv3(view, light->direction, 0)),
                       .constant = fades ? light->constant : 1,
                       .linear = light->linear,
                       .quadratic = light->quadratic,
                       .cos_outer = cos_outer,
                       .cone_scale = 1 / max_float(cosf(light->inner_angle) - cos_outer, 1e-6F),
                       .falloff = light->falloff > 0 ? light->falloff : 1};
}

// With perspective the distance along the view is in w; without, it is in the depth.
static void prepare_fog(SoftPass *out) {
    Fog fog = out->pass->fog;
    if (!(fog.end > fog.start)) return;
    float per_metre = 1 / (fog.end - fog.start);
    out->fog.offset = -fog.start * per_metre;
    if (has_perspective(out->pass)) {
        out->fog.per_w = -per_metre / out->projection.m23;
    } else {
        out->fog.per_depth = -per_metre / out->projection.m22;
        out->fog.offset -= out->fog.per_depth * out->projection.m32;
    }
}

SoftPass soft_pass_prepare(const Frame *frame, const Pass *pass) {
    SoftPass out = {.pass = pass,
                    .width = frame->width,
                    .height = frame->height,
                    .inspect = has_perspective(pass) ? frame->inspect : INSPECT_NOTHING,
                    .projection = pass->projection,
                    .light_count = clamp_int(pass->light_count, 0, RENDER_MAX_LIGHTS)};
    for (vec4s *column = out.projection.col; column < out.projection.col + 4; column++)
        column->z = (column->w - column->z) / 2;
    for (int i = 0; i < out.light_count; i++)
        out.lights[i] = light_in_camera(&pass->lights[i], pass->view);
    prepare_fog(&out);
    return out;
}

const SoftMesh *draw_mesh_of(const Resources *resources, const DrawItem *item, Arena *scratch) {
    if (!item->geometry) return handles_find(&resources->meshes, item->mesh.id);
    void *memory = arena_alloc(scratch, soft_mesh_size(item->geometry), 1);
    return memory ? soft_mesh_build(item->geometry, memory) : NULL;
}

static vec4s row_of(const mat4s *matrix, int row) {
    return vec4_of(matrix->raw[0][row], matrix->raw[1][row], matrix->raw[2][row],
                   matrix->raw[3][row]);
}

// The most that a linear function of model space reaches within the bounding sphere.
static float highest_in_sphere(vec4s function, const SoftMesh *mesh) {
    vec3s slope = glms_vec3(function);
    return glms_vec3_dot(slope, mesh->centre) + function.w + glms_vec3_norm(slope) * mesh->radius;
}

static bool outside_frustum(const Draw *draw) {
    vec4s x = row_of(&draw->to_clip, 0), y = row_of(&draw->to_clip, 1);
    vec4s z = row_of(&draw->to_clip, 2), w = row_of(&draw->to_clip, 3);
    const vec4s edges[] = {glms_vec4_add(w, x), glms_vec4_sub(w, x), glms_vec4_add(w, y),
                           glms_vec4_sub(w, y), glms_vec4_sub(w, z), z};
    for (int i = 0; i < COUNT_OF(edges); i++)
        if (highest_in_sphere(edges[i], draw->mesh) < 0) return true;
    return false;
}

static bool reaches_fog(const Draw *draw) {
    if (draw->pass->fog.per_w == 0) return draw->pass->fog.per_depth != 0;
    float furthest = highest_in_sphere(row_of(&draw->to_clip, 3), draw->mesh);
    return !(furthest * draw->pass->fog.per_w + draw->pass->fog.offset <= 0);
}

static SoftLayer layer_of(const Resources *resources, const TextureLayer *layer) {
    const SoftTexture *texture = handles_find(&resources->textures, layer->texture.id);
    if (!texture) return (SoftLayer){0};
    vec2s scale = layer->scale.x == 0 && layer->scale.y == 0 ? vec2_of(1, 1) : layer->scale;
    return (SoftLayer){
        .texture = texture,
        .scale = scale,
        .offset = layer->offset,
        .density = vec2_of(scale.x * (float)texture->width, scale.y * (float)texture->height),
        .last_level = layer->finest_only ? 0 : texture->level_count - 1};
}

static void prepare_layers(const Resources *resources, Draw *draw) {
    draw->base = layer_of(resources, &draw->material.base);
    draw->detail = layer_of(resources, &draw->material.detail);
    if (draw->base.texture && draw->pass->inspect == INSPECT_MIP_LEVELS)
        draw->base.texture = resources->level_colors;
}

static void prepare_material(Draw *draw) {
    const Material *material = &draw->material;
    const Pass *pass = draw->pass->pass;
    draw->ambient = glms_vec3_eq(material->ambient, 0)
                        ? pass->ambient
                        : glms_vec3_mul(material->ambient, pass->ambient);
    draw->shade_varies = draw->mesh->colors || material->lit;
    draw->has_specular = !glms_vec3_eq(material->specular, 0);
    draw->fogged = !material->no_fog && reaches_fog(draw);
    draw->fog_color = material->blend == BLEND_ADD ? vec3_of(0, 0, 0) : pass->fog.color;
    draw->writes_depth = material->depth == DEPTH_TEST_AND_WRITE;
    draw->keeps_clockwise = material->sides != SIDES_FRONT;
    draw->keeps_anticlockwise = material->sides != SIDES_BACK;
}

bool draw_prepare(const Resources *resources, const SoftPass *pass, const DrawItem *item,
                  const SoftMesh *mesh, Draw *out) {
    if (!mesh || !mesh->primitive_count) return false;
    mat4s to_camera = glms_mat4_mul(pass->pass->view, item->transform);
    *out = (Draw){.to_camera = to_camera,
                  .to_clip = glms_mat4_mul(pass->projection, to_camera),
                  .pass = pass,
                  .mesh = mesh,
                  .material = item->material,
                  .keyframe = soft_mesh_keyframe(mesh, item->frame),
                  .next_keyframe = soft_mesh_keyframe(mesh, item->next_frame),
                  .morph = item->morph,
                  .hidden_slices = item->hidden_slices,
                  .detail_uvs = mesh->detail_uvs};
    if (outside_frustum(out)) return false;
    prepare_layers(resources, out);
    prepare_material(out);
    return true;
}
