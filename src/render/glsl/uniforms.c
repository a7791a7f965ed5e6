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
    mat4s projection;
    vec4s fog; // the end, and 1 / (end - start)
    int32_t light_count[4];
    LightBlock lights[RENDER_MAX_LIGHTS];
} PassBlock;

static void upload(const Uniforms *uniforms, int block, const void *data, size_t size) {
    glBindBufferBase(GL_UNIFORM_BUFFER, (GLuint)block, uniforms->buffers[block]);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, data, GL_STREAM_DRAW);
}

void uniforms_start(Uniforms *uniforms) {
    glGenBuffers(BLOCK_COUNT, uniforms->buffers);
    upload(uniforms, BLOCK_MATERIAL, &uniforms->material, sizeof uniforms->material);
}

void uniforms_stop(Uniforms *uniforms) {
    if (uniforms->buffers[0]) glDeleteBuffers(BLOCK_COUNT, uniforms->buffers);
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

unsigned uniforms_set_pass(const Uniforms *uniforms, const Pass *pass) {
    PassBlock block = {.projection = pass->projection, .light_count = {pass->light_count}};
    if (pass->fog.end > pass->fog.start)
        block.fog = vec4_of(pass->fog.end, 1 / (pass->fog.end - pass->fog.start), 0, 0);
    for (int i = 0; i < pass->light_count; i++)
        block.lights[i] = light_block(&pass->lights[i], pass->view);
    upload(uniforms, BLOCK_PASS, &block, sizeof block);
    bool only_sun = pass->light_count == 1 && pass->lights[0].kind == LIGHT_DIRECTIONAL;
    return only_sun ? 0 : FEATURE_LAMPS;
}

int uniforms_set_material(Uniforms *uniforms, const GlShading *shading) {
    MaterialBlock block = {.base_mapping = shading->layers[LAYER_BASE].mapping,
                           .detail_mapping = shading->layers[LAYER_DETAIL].mapping,
                           .ambient = glms_vec4(shading->ambient, 0),
                           .specular = glms_vec4(shading->specular, shading->shininess),
                           .emissive = glms_vec4(shading->emissive, 0),
                           .fog_color = glms_vec4(shading->fog_color, shading->alpha_cutoff)};
    if (memcmp((const void *)&block, (const void *)&uniforms->material, sizeof block) == 0)
        return 0;
    uniforms->material = block;
    upload(uniforms, BLOCK_MATERIAL, &block, sizeof block);
    return sizeof block;
}
