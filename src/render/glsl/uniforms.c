#include "render/glsl/uniforms.h"

// The narrowest band between two cones, which keeps a division finite.
#define MIN_CONE_BAND 1e-5F

// In the eye's space. A light without a cone has one so wide that everything is inside.
typedef struct {
    vec4s place;       // w is 0 for the direction towards a directional light
    vec4s color;       // w: the falloff power
    vec4s axis;        // w: the cosine of the outer angle
    vec4s attenuation; // w: 1 / (cos inner - cos outer)
} LightBlock;

typedef struct {
    mat4s view, projection;
    vec4s fog; // the end, 1 / (end - start), and the start
    int32_t light_count[4];
    LightBlock lights[RENDER_MAX_LIGHTS];
} PassBlock;

// outdoors.glsl names the parts.
typedef struct {
    mat4s shadow_matrices[RENDER_MAX_SHADOW_MAPS];
    vec4s shadow_texels, land_mapping;
    vec4s to_sun, sun_color, painted_sun, painted_sky, haze_glow, deep_water;
    int32_t shadow_count, shadow_taps, mirror_steps, unused;
} OutdoorsBlock;

enum { INSTANCE_VECTORS = sizeof(Instance) / sizeof(vec4s) };

// The seconds after which waves repeat; water.frag counts its speeds in these.
#define WAVE_PERIOD 360.0

static const struct {
    int shadow_taps, mirror_steps;
} EFFORTS[QUALITY_COUNT] = {{4, 8}, {8, 14}, {16, 24}};

void uniforms_start(Uniforms *uniforms) {
    GLint alignment = 0;
    glGetIntegerv(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, &alignment);
    uniforms->alignment = (size_t)max_int(alignment, sizeof(float));
    for (GLuint i = 0; i < INSTANCE_VECTORS; i++) {
        glEnableVertexAttribArray(ATTRIBUTE_INSTANCE + i);
        glVertexAttribDivisor(ATTRIBUTE_INSTANCE + i, 1);
    }
}

static GlArray add_block(const Uniforms *uniforms, GlStream *stream, const void *block,
                         size_t size) {
    GlArray place = {0};
    void *room = gl_stream_reserve(stream, size, uniforms->alignment, &place);
    if (room) memcpy(room, block, size);
    return place;
}

static void bind_block(GLuint binding, GlArray place, size_t size) {
    glBindBufferRange(GL_UNIFORM_BUFFER, binding, place.buffer, (GLintptr)place.at,
                      (GLsizeiptr)size);
}

static LightBlock light_block(const Light *light, mat4s view) {
    vec3s axis = glms_mat4_mulv3(view, light->direction, 0);
    LightBlock block = {.place = glms_vec4(glms_vec3_negate(axis), 0),
                        .color = glms_vec4(light->color, light->falloff > 0 ? light->falloff : 1),
                        .axis = vec4_of(0, 0, 0, -1),
                        .attenuation = vec4_of(1, 0, 0, 1)};
    if (light->kind == LIGHT_DIRECTIONAL) return block;

    block.place = glms_mat4_mulv(view, glms_vec4(light->position, 1));
    vec3s fading = vec3_of(light->constant, light->linear, light->quadratic);
    if (!glms_vec3_eq(fading, 0)) block.attenuation = glms_vec4(fading, 1);
    if (light->kind == LIGHT_SPOT) {
        block.axis = glms_vec4(axis, cosf(light->outer_angle));
        block.attenuation.w = 1 / max_float(cosf(light->inner_angle) - block.axis.w, MIN_CONE_BAND);
    }
    return block;
}

static PassBlock pass_block(const Pass *pass) {
    PassBlock block = {pass->view, pass->projection, .light_count = {pass->light_count}};
    Fog fog = pass->fog;
    if (fog.end > fog.start) block.fog = vec4_of(fog.end, 1 / (fog.end - fog.start), fog.start, 0);
    for (int i = 0; i < pass->light_count; i++)
        block.lights[i] = light_block(&pass->lights[i], pass->view);
    return block;
}

static OutdoorsBlock outdoors_block(const GlDevice *device, const Pass *pass,
                                    const ShadowPasses *shadows) {
    const Outdoors *air = pass->outdoors;
    OutdoorsBlock block = {
        .land_mapping = gl_device_layer(device, &air->land, FILTER_BILINEAR).mapping,
        .to_sun = glms_vec4(glms_vec3_negate(pass->lights->direction), air->shadow_reach),
        .sun_color = glms_vec4(pass->lights->color, air->sun_blooms ? 1 : 0),
        .painted_sun = glms_vec4(air->painted_sun, air->haze_density),
        .painted_sky = glms_vec4(air->painted_sky, air->haze_height),
        .haze_glow = glms_vec4(air->haze_glow, air->sea_height),
        .deep_water = glms_vec4(air->deep_water, (float)fmod(air->seconds / WAVE_PERIOD, 1)),
        .shadow_count = shadows->count,
        .shadow_taps = EFFORTS[air->quality].shadow_taps,
        .mirror_steps = EFFORTS[air->quality].mirror_steps};
    for (int i = 0; i < shadows->count; i++) {
        const Pass *map = shadows->passes[i];
        block.shadow_matrices[i] = glms_mat4_mul(map->projection, map->view);
        block.shadow_texels.raw[i] = 2 / (map->projection.m00 * (float)air->shadow_side);
    }
    return block;
}

// Every block that a program declares must have a buffer, so the open air is there even if unused.
void uniforms_add_pass(Uniforms *uniforms, GlDevice *device, const Pass *pass,
                       const ShadowPasses *shadows) {
    PassBlock block = pass_block(pass);
    OutdoorsBlock air = pass->outdoors ? outdoors_block(device, pass, shadows) : (OutdoorsBlock){0};
    uniforms->pass = add_block(uniforms, &device->stream, &block, sizeof block);
    uniforms->outdoors = add_block(uniforms, &device->stream, &air, sizeof air);
    uniforms->added_material = (GlArray){0};
}

void uniforms_bind_pass(Uniforms *uniforms) {
    bind_block(BLOCK_PASS, uniforms->pass, sizeof(PassBlock));
    bind_block(BLOCK_OUTDOORS, uniforms->outdoors, sizeof(OutdoorsBlock));
    uniforms->bound_material = (GlArray){0};
}

static MaterialBlock material_block(const GlShading *shading, const Material *material) {
    bool is_sky = shading->depth == DEPTH_BACKGROUND && shading->blend == BLEND_NONE;
    return (MaterialBlock){.base_mapping = shading->layers[LAYER_BASE].mapping,
                           .detail_mapping = shading->layers[LAYER_DETAIL].mapping,
                           .ambient = glms_vec4(shading->ambient, material->normal_repeats),
                           .specular = glms_vec4(shading->specular, shading->shininess),
                           .emissive = glms_vec4(shading->emissive, 0),
                           .fog_color = glms_vec4(shading->fog_color, shading->alpha_cutoff),
                           .roles = vec4_of(shading->blend == BLEND_ADD, is_sky,
                                            material->surface == SURFACE_HAZE,
                                            material->surface == SURFACE_PLANT)};
}

static vec4s overlay_of(const GlDraw *draw, int index) {
    const float never = 2;
    if (index >= draw->overlay_count) return vec4_of(0, 0, 0, never);
    const Material *material = &draw->instances[0][1 + index].material;
    return glms_vec4(glms_vec3_clamp(glms_vec3(material->color), 0, 1),
                     min_float(material->alpha_cutoff / material->color.w, never));
}

static float floats_per_keyframe(const GlMesh *mesh) {
    return 3 * (float)mesh->arrays.vertex_count;
}

static Instance instance_of(const Pass *pass, const DrawItem *item, const GlMesh *mesh) {
    mat4s rows = glms_mat4_transpose(glms_mat4_mul(pass->view, item->transform));
    Instance instance = {
        {rows.col[0], rows.col[1], rows.col[2]}, item->material.color, .pose.w = item->shade};
    if (!mesh) return instance;
    GlKeyframes keyframes = gl_keyframes_of(item, mesh);
    float frame_size = floats_per_keyframe(mesh);
    instance.pose = vec4_of((float)keyframes.frame * frame_size,
                            (float)keyframes.next_frame * frame_size, keyframes.morph, item->shade);
    return instance;
}

void uniforms_add_draw(Uniforms *uniforms, GlDevice *device, const Pass *pass, GlDraw *draw) {
    MaterialBlock block = material_block(&draw->shading, &draw->instances[0]->material);
    if (draw->mesh && draw->mesh->keyframe_texture)
        block.emissive.w = floats_per_keyframe(draw->mesh) * (float)draw->mesh->arrays.frame_count;
    for (int i = 0; i < MAX_OVERLAYS && draw->overlay_count; i++)
        block.overlays[i] = overlay_of(draw, i);
    if (!uniforms->added_material.buffer ||
        memcmp((const void *)&block, (const void *)&uniforms->material, sizeof block) != 0) {
        uniforms->material = block;
        uniforms->added_material = add_block(uniforms, &device->stream, &block, sizeof block);
    }
    draw->material_block = uniforms->added_material;
    Instance *room = gl_stream_reserve(&device->stream, (size_t)draw->instance_count * sizeof *room,
                                       sizeof(vec4s), &draw->instance_data);
    for (int i = 0; room && i < draw->instance_count; i++)
        room[i] = instance_of(pass, draw->instances[i], draw->mesh);
}

void uniforms_bind_draw(Uniforms *uniforms, GlDevice *device, const GlDraw *draw) {
    if (!uniforms->bound_material.buffer || uniforms->bound_material.at != draw->material_block.at)
        bind_block(BLOCK_MATERIAL, draw->material_block, sizeof(MaterialBlock));
    uniforms->bound_material = draw->material_block;
    gl_array_changes(device, &(GlArray){0}, draw->instance_data);
    for (GLuint i = 0; i < INSTANCE_VECTORS; i++)
        glVertexAttribPointer(
            ATTRIBUTE_INSTANCE + i, 4, GL_FLOAT, GL_FALSE, sizeof(Instance),
            (const void *)((uintptr_t)draw->instance_data.at + i * sizeof(vec4s)));
}
