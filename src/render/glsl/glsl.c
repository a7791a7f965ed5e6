#include "render/gl/gl.h"

#include "render/glsl/programs.h"
#include "render/glsl/uniforms.h"

enum { MAX_INSTANCES = 256 };

// All that may differ between items drawn in one call.
typedef struct {
    vec4s model_view_rows[3];
    vec4s color;
    vec4s pose; // the first texels of the two keyframes, and the blend
} Instance;

enum { INSTANCE_VECTORS = sizeof(Instance) / sizeof(vec4s) };

typedef struct {
    GlDevice device;
    Programs programs;
    Uniforms uniforms;
    Mesh (*create_plain_mesh)(Renderer *self, const MeshDesc *desc);
    Instance instances[MAX_INSTANCES];
} GlslRenderer;

static bool same_layer(const TextureLayer *a, const TextureLayer *b) {
    return a->texture.id == b->texture.id && a->finest_only == b->finest_only &&
           glms_vec2_eqv(a->scale, b->scale) && glms_vec2_eqv(a->offset, b->offset);
}

static bool same_but_for_color(const Material *a, const Material *b) {
    return same_layer(&a->base, &b->base) && same_layer(&a->detail, &b->detail) &&
           glms_vec3_eqv(a->ambient, b->ambient) && glms_vec3_eqv(a->specular, b->specular) &&
           glms_vec3_eqv(a->emissive, b->emissive) && a->shininess == b->shininess &&
           a->alpha_cutoff == b->alpha_cutoff && a->filter == b->filter && a->blend == b->blend &&
           a->depth == b->depth && a->sides == b->sides && a->lit == b->lit &&
           a->no_fog == b->no_fog;
}

// How many items, from the first, one call can draw.
static int run_length(const DrawItem *items, int count, const GlMesh *mesh) {
    bool posed_on_cpu = mesh->arrays.frame_count > 1 && !mesh->keyframe_texture;
    if (items[0].geometry || items[0].hidden_slices || posed_on_cpu) return 1;
    int length = 1;
    while (length < min_int(count, MAX_INSTANCES) && !items[length].geometry &&
           items[length].mesh.id == items[0].mesh.id &&
           same_but_for_color(&items[length].material, &items[0].material))
        length++;
    return length;
}

static Instance instance_of(const Pass *pass, const DrawItem *item, const GlMesh *mesh) {
    mat4s rows = glms_mat4_transpose(glms_mat4_mul(pass->view, item->transform));
    GlKeyframes keyframes = gl_keyframes_of(item, mesh);
    float frame_size = (float)mesh->arrays.vertex_count * TEXELS_PER_VERTEX;
    return (Instance){.model_view_rows = {rows.col[0], rows.col[1], rows.col[2]},
                      .color = item->material.color,
                      .pose =
                          vec4_of((float)keyframes.frame * frame_size,
                                  (float)keyframes.next_frame * frame_size, keyframes.morph, 0)};
}

static unsigned features_of(const GlShading *shading, const GlMesh *mesh, unsigned for_lights) {
    unsigned features = 0;
    if (mesh->keyframe_texture) features |= FEATURE_MORPH;
    if (shading->lit) features |= FEATURE_LIT | for_lights;
    if (shading->lit && !glms_vec3_eq(shading->specular, 0)) features |= FEATURE_SHINY;
    if (shading->layers[LAYER_BASE].present) features |= FEATURE_BASE;
    if (shading->layers[LAYER_DETAIL].present) features |= FEATURE_DETAIL;
    if (shading->fogged) features |= FEATURE_FOG;
    if (shading->alpha_cutoff > 0) features |= FEATURE_CUTOUT;
    return features;
}

static void set_attribute(GlDevice *device, const GlMesh *mesh, GLuint attribute, const void *array,
                          int components, GLenum type) {
    if (!array) {
        glDisableVertexAttribArray(attribute);
        glVertexAttrib4f(attribute, 1, 1, 1, 1);
        return;
    }
    glEnableVertexAttribArray(attribute);
    if (attribute != ATTRIBUTE_DETAIL_UV || mesh->arrays.detail_uvs)
        gl_device_count_array(device, mesh, array,
                              type == GL_FLOAT ? (size_t)components * sizeof(float) : sizeof(Rgba));
    glVertexAttribPointer(attribute, components, type, type == GL_UNSIGNED_BYTE, 0,
                          gl_mesh_bind_array(mesh, array, &device->features));
}

static void set_vertices(GlDevice *device, const GlMesh *mesh, const DrawItem *item) {
    GlKeyframes on_cpu = mesh->keyframe_texture ? (GlKeyframes){0} : gl_keyframes_of(item, mesh);
    GlPose pose = gl_poses_find(&device->poses, mesh, on_cpu, &device->scratch);
    set_attribute(device, mesh, ATTRIBUTE_POSITION, pose.positions, 3, GL_FLOAT);
    set_attribute(device, mesh, ATTRIBUTE_NORMAL, pose.normals, 3, GL_FLOAT);
    set_attribute(device, mesh, ATTRIBUTE_UV, mesh->arrays.uvs, 2, GL_FLOAT);
    set_attribute(device, mesh, ATTRIBUTE_DETAIL_UV, gl_mesh_detail_uvs(mesh), 2, GL_FLOAT);
    set_attribute(device, mesh, ATTRIBUTE_COLOR, mesh->arrays.colors, 4, GL_UNSIGNED_BYTE);
    if (!mesh->keyframe_texture) return;
    glActiveTexture(GL_TEXTURE0 + UNIT_KEYFRAMES);
    glBindTexture(GL_TEXTURE_BUFFER, mesh->keyframe_texture);
    glActiveTexture(GL_TEXTURE0);
}

// Gives the number of items that it has dealt with.
static int draw_run(GlslRenderer *glsl, const Pass *pass, int first, unsigned light_features) {
    GlDevice *device = &glsl->device;
    const DrawItem *items = &pass->items[first];
    GlMesh borrowed;
    const GlMesh *mesh = gl_device_mesh_of(device, items, &borrowed);
    if (!mesh) return 1;
    int count = run_length(items, pass->item_count - first, mesh);
    for (int i = 0; i < count; i++) {
        glsl->instances[i] = instance_of(pass, &items[i], mesh);
        gl_device_count(device, mesh);
    }
    GlShading shading = gl_device_apply(device, pass, &items->material, mesh);
    device->stats.uploaded +=
        uniforms_set_material(&glsl->uniforms, &shading) + count * (int64_t)sizeof(Instance);
    gl_device_count_call(device, mesh);
    programs_use(&glsl->programs, features_of(&shading, mesh, light_features));
    set_vertices(device, mesh, items);
    glDrawElementsInstanced(mesh->arrays.lines ? GL_LINES : GL_TRIANGLES, mesh->arrays.index_count,
                            GL_UNSIGNED_INT, gl_mesh_bind_indices(mesh, &device->features), count);
    return count;
}

static void draw_pass(GlDevice *device, const Pass *pass) {
    GlslRenderer *glsl = (GlslRenderer *)device;
    unsigned light_features = uniforms_set_pass(&glsl->uniforms, pass);
    for (int i = 0; i < pass->item_count;) i += draw_run(glsl, pass, i, light_features);
}

static RenderStats draw(Renderer *self, const Frame *frame, const FrameBuffer *target) {
    (void)target;
    GlslRenderer *glsl = (GlslRenderer *)self;
    programs_reload_if_saved(&glsl->programs);
    return gl_device_draw(&glsl->device, frame, draw_pass);
}

static Mesh create_mesh(Renderer *self, const MeshDesc *desc) {
    GlslRenderer *glsl = (GlslRenderer *)self;
    Mesh handle = glsl->create_plain_mesh(self, desc);
    if (handle.id) keyframes_upload(handles_find(&glsl->device.meshes, handle.id));
    return handle;
}

static void destroy(Renderer *self) {
    GlslRenderer *glsl = (GlslRenderer *)self;
    uniforms_stop(&glsl->uniforms);
    programs_free(&glsl->programs);
    gl_device_stop(&glsl->device);
    free(glsl);
}

// The driver copies the instances out of our memory at each draw.
static void connect_instances(const Instance *instances) {
    for (GLuint i = 0; i < INSTANCE_VECTORS; i++) {
        glEnableVertexAttribArray(ATTRIBUTE_INSTANCE + i);
        glVertexAttribPointer(ATTRIBUTE_INSTANCE + i, 4, GL_FLOAT, GL_FALSE, sizeof(Instance),
                              (const vec4s *)instances + i);
        glVertexAttribDivisor(ATTRIBUTE_INSTANCE + i, 1);
    }
}

static bool start(GlslRenderer *glsl, const GlDesc *desc, const char *folder, Error *error) {
    if (!gl_device_start(&glsl->device, desc, error)) return false;
    Renderer *renderer = &glsl->device.renderer;
    if (!GLEW_VERSION_3_3)
        return FAIL(error, "glsl needs OpenGL 3.3, but the driver has %s", renderer->caps.name);
    if (!programs_load(&glsl->programs, folder, error)) return false;
    glsl->device.features.buffers = true;
    glsl->create_plain_mesh = renderer->create_mesh;
    renderer->create_mesh = create_mesh;
    renderer->draw = draw;
    renderer->destroy = destroy;
    uniforms_start(&glsl->uniforms);
    connect_instances(glsl->instances);
    return true;
}

bool glsl_create(const GlDesc *desc, const char *shader_folder, Renderer **out, Error *error) {
    GlslRenderer *glsl = calloc(1, sizeof *glsl);
    if (!glsl) return FAIL_NO_MEMORY(error);
    if (!start(glsl, desc, shader_folder, error)) {
        destroy(&glsl->device.renderer);
        return false;
    }
    *out = &glsl->device.renderer;
    return true;
}

const char *glsl_log(const Renderer *renderer) {
    const Programs *programs = &((const GlslRenderer *)renderer)->programs;
    return programs->broken ? programs->log.text : NULL;
}
