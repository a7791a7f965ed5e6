#include "render/gl/gl.h"

#include "render/glsl/buffers.h"
#include "render/glsl/uniforms.h"

typedef struct {
    GlDevice device;
    Programs programs;
    Uniforms uniforms;
    Mesh (*create_plain_mesh)(Renderer *self, const MeshDesc *desc);
    ShadowMaps shadow_maps;
    TextureBuffer picture;
    Bloom bloom;

    // For this frame.
    ShadowPasses shadows;
    GLuint framebuffer; // in which what is seen is being drawn

    // What GL is set to.
    bool enabled[ARRAY_COUNT];
    GlArray arrays[ARRAY_COUNT];
    GLuint keyframes;
} GlslRenderer;

static unsigned outdoor_features(const GlDevice *device, const GlShading *shading,
                                 const Material *material) {
    bool opaque = shading->blend == BLEND_NONE && shading->depth != DEPTH_BACKGROUND;
    if (!opaque || shading->lit) return FEATURE_OUTDOORS;
    if (material->surface != SURFACE_GROUND) return FEATURE_OUTDOORS | FEATURE_PAINTED;
    // Haze starts sooner than fog can be seen, so near ground cannot do without.
    unsigned features = FEATURE_OUTDOORS | FEATURE_PAINTED | FEATURE_GROUND | FEATURE_FOG;
    bool bumpy = shading->layers[LAYER_DETAIL].texture &&
                 handles_find(&device->textures, material->normal_map.id);
    return bumpy ? features | FEATURE_BUMPY : features;
}

static unsigned features_of(const GlDevice *device, const Pass *pass, const GlDraw *draw) {
    const GlShading *shading = &draw->shading;
    unsigned features = 0;
    if (draw->mesh && draw->mesh->keyframe_texture) features |= FEATURE_MORPH;
    if (shading->lit) features |= FEATURE_LIT;
    if (shading->lit && !glms_vec3_eq(shading->specular, 0)) features |= FEATURE_SHINY;
    if (shading->layers[LAYER_BASE].texture) features |= FEATURE_BASE;
    if (shading->layers[LAYER_DETAIL].texture) features |= FEATURE_DETAIL;
    if (shading->fogged) features |= FEATURE_FOG;
    if (shading->alpha_cutoff > 0) features |= FEATURE_CUTOUT;
    if (draw->overlay_count) features |= FEATURE_OVERLAID;
    if (!pass->outdoors || pass->shadow_map) return features;
    return features | outdoor_features(device, shading, &draw->instances[0]->material);
}

static Program program_of(const Pass *pass, const Material *material) {
    if (pass->shadow_map) return PROGRAM_SHADOW;
    return pass->outdoors && material->surface == SURFACE_WATER ? PROGRAM_WATER : PROGRAM_SCENE;
}

static void set_attribute(GlslRenderer *glsl, GLuint kind, GlArray array) {
    static const GLint COMPONENTS[ARRAY_COUNT] = {[ARRAY_POSITIONS] = 3,
                                                  [ARRAY_NORMALS] = 3,
                                                  [ARRAY_UVS] = 2,
                                                  [ARRAY_COLORS] = 4,
                                                  [ARRAY_DETAIL_UVS] = 2};
    bool present = gl_array_is_present(array), bytes = kind == ARRAY_COLORS;
    if (present && !glsl->enabled[kind]) glEnableVertexAttribArray(kind);
    if (!present && glsl->enabled[kind]) {
        glDisableVertexAttribArray(kind);
        glVertexAttrib4f(kind, 1, 1, 1, 1);
    }
    glsl->enabled[kind] = present;
    if (present && gl_array_changes(&glsl->device, &glsl->arrays[kind], array))
        glVertexAttribPointer(kind, COMPONENTS[kind], bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, bytes, 0,
                              array.at);
}

static void bind_layer(GlDevice *device, int unit, TextureLayer layer, Filter filter) {
    GlLayer found = gl_device_layer(device, &layer, filter);
    gl_device_bind(device, unit, &found);
}

static void issue(GlslRenderer *glsl, const Pass *pass, const GlDraw *draw) {
    GlDevice *device = &glsl->device;
    const Material *material = &draw->instances[0]->material;
    Program program = program_of(pass, material);
    if (program == PROGRAM_WATER &&
        !picture_copy(&glsl->picture, &device->target, glsl->framebuffer))
        return;
    if (!programs_use(&glsl->programs, program, features_of(device, pass, draw))) return;
    gl_device_apply(device, &draw->shading);
    if (draw->shading.layers[LAYER_DETAIL].texture)
        bind_layer(device, UNIT_NORMAL_MAP, (TextureLayer){material->normal_map}, FILTER_TRILINEAR);
    for (int i = 0; i < draw->overlay_count; i++)
        bind_layer(device, UNIT_OVERLAYS + i, draw->instances[0][1 + i].material.base,
                   material->filter);
    GLuint keyframes = draw->mesh ? draw->mesh->keyframe_texture : 0;
    if (keyframes && keyframes != glsl->keyframes) {
        bind_on_unit(UNIT_KEYFRAMES, GL_TEXTURE_BUFFER, keyframes);
        glsl->keyframes = keyframes;
    }
    for (GLuint kind = 0; kind < ARRAY_COUNT; kind++) set_attribute(glsl, kind, draw->arrays[kind]);
    uniforms_bind_draw(&glsl->uniforms, device, draw);
    gl_draw_call(device, draw);
}

static void draw_items(GlslRenderer *glsl, const Pass *pass) {
    GlDevice *device = &glsl->device;
    if (!pass->item_count) return;
    uniforms_add_pass(&glsl->uniforms, device, pass, &glsl->shadows);
    GlDraws draws = gl_draws_prepare(device, pass, &(int){0});
    for (int i = 0; i < draws.count; i++)
        uniforms_add_draw(&glsl->uniforms, device, pass, &draws.list[i]);
    if (!gl_draws_upload(device)) return;
    uniforms_bind_pass(&glsl->uniforms);
    if (pass->outdoors) bind_layer(device, UNIT_LAND, pass->outdoors->land, FILTER_BILINEAR);
    for (int i = 0; i < draws.count; i++) issue(glsl, pass, &draws.list[i]);
}

// What is nearer the sun than a map's own depths is pressed flat on it, and still casts.
static void draw_shadow_maps(GlslRenderer *glsl, const Frame *frame, int count) {
    shadow_maps_fit(&glsl->shadow_maps, frame->passes->outdoors->shadow_side, count);
    if (!glsl->shadow_maps.framebuffer) return;
    glEnable(GL_DEPTH_CLAMP);
    for (int i = 0; i < count; i++) {
        shadow_maps_bind(&glsl->shadow_maps, i);
        gl_device_begin_pass(&glsl->device, frame, &frame->passes[i]);
        gl_device_clear(&glsl->device, GL_DEPTH_BUFFER_BIT);
        draw_items(glsl, &frame->passes[i]);
        glsl->shadows.passes[glsl->shadows.count++] = &frame->passes[i];
    }
    glDisable(GL_DEPTH_CLAMP);
}

// Draws the passes up to the first without Outdoors, and gives that one.
static const Pass *draw_outdoors(GlslRenderer *glsl, const Frame *frame) {
    GlDevice *device = &glsl->device;
    const Pass *pass = frame->passes, *end = pass + frame->pass_count;
    while (pass < end && pass->shadow_map) pass++;
    if (pass > frame->passes)
        draw_shadow_maps(glsl, frame, min_int((int)(pass - frame->passes), RENDER_MAX_SHADOW_MAPS));
    bool blooms = frame->passes->outdoors->quality > QUALITY_LOW && !frame->inspect &&
                  device->target.flat.framebuffer;
    GLuint glowing = blooms ? bloom_begin(&glsl->bloom, device) : 0;
    glsl->framebuffer = glowing ? glowing : gl_target_drawn(&device->target)->framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, glsl->framebuffer);
    glViewport(0, 0, frame->width, frame->height);
    for (; pass < end && pass->outdoors; pass++) {
        gl_device_begin_pass(device, frame, pass);
        draw_items(glsl, pass);
    }
    if (glowing) bloom_add(&glsl->bloom, device, &glsl->programs);
    return pass;
}

static void begin_frame(GlslRenderer *glsl, const Frame *frame) {
    const GlTarget *target = &glsl->device.target;
    programs_reload_if_saved(&glsl->programs);
    if (frame->width != target->width || frame->height != target->height) {
        texture_buffer_free(&glsl->picture);
        bloom_free(&glsl->bloom);
    }
    gl_device_begin_frame(&glsl->device, frame);
    memset(glsl->arrays, 0, sizeof glsl->arrays);
    glsl->keyframes = 0;
    glsl->shadows.count = 0;
}

static RenderStats draw(Renderer *self, const Frame *frame, const FrameBuffer *target) {
    (void)target;
    GlslRenderer *glsl = (GlslRenderer *)self;
    begin_frame(glsl, frame);
    const Pass *pass = frame->passes;
    if (frame->pass_count && pass->outdoors) pass = draw_outdoors(glsl, frame);
    for (; pass < frame->passes + frame->pass_count; pass++) {
        gl_device_begin_pass(&glsl->device, frame, pass);
        draw_items(glsl, pass);
    }
    return gl_device_end_frame(&glsl->device);
}

static Mesh create_mesh(Renderer *self, const MeshDesc *desc) {
    GlslRenderer *glsl = (GlslRenderer *)self;
    Mesh handle = glsl->create_plain_mesh(self, desc);
    GlMesh *mesh = handles_find(&glsl->device.meshes, handle.id);
    if (mesh) keyframes_expose(mesh);
    return handle;
}

static void destroy(Renderer *self) {
    GlslRenderer *glsl = (GlslRenderer *)self;
    shadow_maps_free(&glsl->shadow_maps);
    texture_buffer_free(&glsl->picture);
    bloom_free(&glsl->bloom);
    programs_free(&glsl->programs);
    gl_device_stop(&glsl->device);
    free(glsl);
}

// Tries the kinds of framebuffer that it cannot do without.
static bool can_draw_outdoors(GlslRenderer *glsl) {
    TextureBuffer copy = texture_buffer_create(1, 1, GL_RGBA8, GL_DEPTH_COMPONENT24);
    if (copy.framebuffer) shadow_maps_fit(&glsl->shadow_maps, 1, 1);
    bool works = glsl->shadow_maps.framebuffer;
    texture_buffer_free(&copy);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (!works)
        log_note("drawing without shadow maps, normal maps, refraction, haze or bloom: the driver "
                 "cannot make their framebuffers");
    return works;
}

static bool start(GlslRenderer *glsl, const GlDesc *desc, const char *folder, Error *error) {
    if (!gl_device_start(&glsl->device, desc, error)) return false;
    Renderer *renderer = &glsl->device.renderer;
    if (!GLEW_VERSION_3_3)
        return FAIL(error, "glsl needs OpenGL 3.3, but the driver has %s", renderer->caps.name);
    if (!programs_load(&glsl->programs, folder, error)) return false;
    glsl->device.features.buffers = glsl->device.features.shaders = true;
    renderer->caps.outdoors = glsl->device.target.buffered = can_draw_outdoors(glsl);
    glsl->create_plain_mesh = renderer->create_mesh;
    renderer->create_mesh = create_mesh;
    renderer->draw = draw;
    renderer->destroy = destroy;
    uniforms_start(&glsl->uniforms);
    for (GLuint kind = ARRAY_NORMALS; kind < ARRAY_COUNT; kind++)
        glVertexAttrib4f(kind, 1, 1, 1, 1);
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
