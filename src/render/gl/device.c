#include "render/gl/device.h"

// Lines get no polygon offset, so decals are also brought nearer by this much of the depth range.
#define DECAL_DEPTH_NUDGE 0x1p-22

static GlDevice *device_of(Renderer *renderer) {
    return (GlDevice *)renderer;
}

static Texture create_texture(Renderer *self, const TextureDesc *desc) {
    GlDevice *device = device_of(self);
    device->stats.uploaded += gl_texture_bytes(desc);
    device->bound[LAYER_BASE] = NULL;
    GlTexture *texture = gl_texture_create(desc, &device->features);
    Texture handle = {texture ? handles_add(&device->textures, texture) : 0};
    if (!handle.id) gl_texture_destroy(texture);
    return handle;
}

static void update_texture(Renderer *self, Texture handle, const TextureDesc *desc) {
    GlDevice *device = device_of(self);
    GlTexture *texture = handles_find(&device->textures, handle.id);
    device->bound[LAYER_BASE] = texture;
    if (texture) device->stats.uploaded += gl_texture_update(texture, desc, &device->features);
}

static void destroy_texture(Renderer *self, Texture handle) {
    GlDevice *device = device_of(self);
    memset(device->bound, 0, sizeof device->bound);
    gl_texture_destroy(handles_remove(&device->textures, handle.id));
}

static Mesh create_mesh(Renderer *self, const MeshDesc *desc) {
    GlDevice *device = device_of(self);
    GlMesh *mesh = gl_mesh_create(desc, &device->features);
    Mesh handle = {mesh ? handles_add(&device->meshes, mesh) : 0};
    if (handle.id && mesh->vertex_buffer)
        device->stats.uploaded +=
            (int64_t)(mesh->vertex_bytes + (size_t)desc->index_count * sizeof(uint32_t));
    if (!handle.id) gl_mesh_destroy(mesh);
    return handle;
}

static void destroy_mesh(Renderer *self, Mesh handle) {
    gl_mesh_destroy(handles_remove(&device_of(self)->meshes, handle.id));
}

static void finish(Renderer *self) {
    (void)self;
    glFinish();
}

static bool read_pixels(Renderer *self, Rgba *out) {
    return gl_target_read(&device_of(self)->target, out);
}

static void set_blend(GlDevice *device, Blend blend) {
    device->blend = blend;
    gl_enable_if(GL_BLEND, blend != BLEND_NONE);
    glBlendFunc(GL_SRC_ALPHA, blend == BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
}

static void set_depth(GlDevice *device, DepthMode depth) {
    device->depth = depth;
    gl_enable_if(GL_DEPTH_TEST, depth != DEPTH_IGNORE);
    gl_enable_if(GL_POLYGON_OFFSET_FILL, depth == DEPTH_DECAL);
    glDepthMask(depth == DEPTH_TEST_AND_WRITE);
    // The background lies wholly at the far end, where only untouched pixels pass the test.
    glDepthRange(depth == DEPTH_BACKGROUND ? 1 : 0,
                 depth == DEPTH_DECAL ? 1 - DECAL_DEPTH_NUDGE : 1);
}

static void set_sides(GlDevice *device, Sides sides) {
    device->sides = sides;
    gl_enable_if(GL_CULL_FACE, sides != SIDES_BOTH);
    glCullFace(sides == SIDES_BACK ? GL_FRONT : GL_BACK);
}

bool gl_device_start(GlDevice *device, const GlDesc *desc, Error *error) {
    device->renderer = (Renderer){.create_texture = create_texture,
                                  .create_mesh = create_mesh,
                                  .update_texture = update_texture,
                                  .destroy_texture = destroy_texture,
                                  .destroy_mesh = destroy_mesh,
                                  .finish = finish,
                                  .read_pixels = read_pixels};
    if (!gl_features_detect(desc, &device->features, &device->renderer.caps, error)) return false;
    device->target.offscreen = desc->offscreen && device->features.framebuffers;
    device->target.samples = device->features.samples;
    device->level_colors = gl_texture_create_level_colors();
    if (!device->level_colors) return FAIL_NO_MEMORY(error);
    glDisable(GL_DITHER);
    glDepthFunc(GL_LEQUAL);
    glPolygonOffset(-1, -2);
    set_blend(device, BLEND_NONE);
    set_depth(device, DEPTH_TEST_AND_WRITE);
    set_sides(device, SIDES_FRONT);
    return true;
}

int gl_set_offscreen(Renderer *renderer, bool offscreen) {
    const GLint affordable = 8192;
    GlDevice *device = device_of(renderer);
    if (!device->features.framebuffers) return 0;
    gl_target_free(&device->target);
    device->target.offscreen = offscreen;
    device->target.width = 0; // so that the next frame makes its framebuffers
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    return min_int(largest, affordable);
}

void gl_device_stop(GlDevice *device) {
    handles_free(&device->textures, gl_texture_destroy);
    handles_free(&device->meshes, gl_mesh_destroy);
    gl_texture_destroy(device->level_colors);
    gl_target_free(&device->target);
    gl_stream_free(&device->stream);
    arena_free(&device->scratch);
}

void gl_device_clear(GlDevice *device, GLbitfield buffers) {
    if (device->depth != DEPTH_TEST_AND_WRITE) set_depth(device, DEPTH_TEST_AND_WRITE);
    glClear(buffers);
}

void gl_device_begin_pass(GlDevice *device, const Frame *frame, const Pass *pass) {
    bool has_perspective = pass->projection.m23 != 0;
    Inspect inspect = has_perspective ? frame->inspect : INSPECT_NOTHING;
    if (pass->clear_depth && pass != frame->passes) gl_device_clear(device, GL_DEPTH_BUFFER_BIT);
    device->showing_levels = inspect == INSPECT_MIP_LEVELS;
    glPolygonMode(GL_FRONT_AND_BACK, inspect == INSPECT_WIREFRAME ? GL_LINE : GL_FILL);
}

// Making a mesh binds its buffers.
static void reset_buffers(GlDevice *device) {
    if (!device->stream.buffer) glGenBuffers(1, &device->stream.buffer);
    device->vertex_buffer = device->index_buffer = 0;
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
}

void gl_device_begin_frame(GlDevice *device, const Frame *frame) {
    arena_reset(&device->scratch);
    device->poses = (GlPoses){0};
    device->flushed = device->unflushed = 0;
    if (device->features.buffers) reset_buffers(device);
    gl_target_begin(&device->target, frame->width, frame->height);
    glClearColor(frame->clear_color.x, frame->clear_color.y, frame->clear_color.z, 1);
    // A GPU clears for nothing, and may gain by it.
    bool overdrawn =
        frame->covered && device->renderer.caps.on_cpu && frame->inspect != INSPECT_WIREFRAME;
    gl_device_clear(device, (overdrawn ? 0 : GL_COLOR_BUFFER_BIT) | GL_DEPTH_BUFFER_BIT);
}

RenderStats gl_device_end_frame(GlDevice *device) {
    gl_target_end(&device->target);
    // A software driver's threads can fill the rest while the next frame is prepared.
    if (device->renderer.caps.on_cpu) glFlush();
    RenderStats stats = device->stats;
    device->stats = (RenderStats){0};
    return stats;
}

GlLayer gl_device_layer(const GlDevice *device, const TextureLayer *layer, Filter filter) {
    GlTexture *texture = handles_find(&device->textures, layer->texture.id);
    if (!texture) return (GlLayer){0};
    vec2s scale = layer->scale.x == 0 && layer->scale.y == 0 ? vec2_of(1, 1) : layer->scale;
    // A software driver wraps sooner than it clamps. Multisampling reads outside the triangle.
    bool clamp = texture->clamp && !(layer->off_edges && device->renderer.caps.on_cpu);
    return (GlLayer){texture,
                     {filter, layer->finest_only, clamp},
                     vec4_of(scale.x, scale.y, layer->offset.x, layer->offset.y)};
}

// Stretched to the texture's own size in texels, the level colours are read at its level.
static void show_levels(GlLayer *layer, GlTexture *colors) {
    const GlTexture *texture = layer->texture;
    float stretch = texture->level_count > 1 ? 1 / (float)colors->width : 0;
    layer->mapping.x *= (float)texture->width * stretch;
    layer->mapping.y *= (float)texture->height * stretch;
    layer->sampling.clamp = false;
    layer->texture = colors;
}

GlShading gl_device_shading(const GlDevice *device, const Pass *pass, const Material *material,
                            const MeshDesc *arrays) {
    GlLayer base = {0}, detail = {0};
    if (arrays->uvs && (!pass->shadow_map || material->alpha_cutoff > 0))
        base = gl_device_layer(device, &material->base, material->filter);
    if (pass->shadow_map)
        return (GlShading){
            .sides = SIDES_BOTH, .alpha_cutoff = material->alpha_cutoff, .layers = {base}};
    if (base.texture && device->showing_levels) show_levels(&base, device->level_colors);
    if (arrays->uvs && !device->showing_levels)
        detail = gl_device_layer(device, &material->detail, material->filter);
    bool white = glms_vec3_eq(material->ambient, 0), lit = material->lit && arrays->normals;
    return (GlShading){
        .blend = material->blend,
        .depth = material->depth,
        .sides = material->sides,
        .lit = lit,
        .unshaded = !lit && !arrays->colors && glms_vec4_eq(material->color, 1),
        .fogged = !material->no_fog && pass->fog.end > pass->fog.start,
        .ambient = white ? pass->ambient : glms_vec3_mul(pass->ambient, material->ambient),
        .specular = material->specular,
        .emissive = material->emissive,
        .fog_color = material->blend == BLEND_ADD ? vec3_of(0, 0, 0) : pass->fog.color,
        .shininess = material->shininess,
        .alpha_cutoff = material->alpha_cutoff,
        .layers = {base, detail},
    };
}

void gl_device_set(GlDevice *device, Blend blend, DepthMode depth, Sides sides) {
    if (device->blend != blend) set_blend(device, blend);
    if (device->depth != depth) set_depth(device, depth);
    if (device->sides != sides) set_sides(device, sides);
}

void gl_device_bind(GlDevice *device, int unit, const GlLayer *layer) {
    if (!layer->texture) return;
    bool is_set = gl_texture_is_set_to(layer->texture, layer->sampling);
    if (device->bound[unit] == layer->texture && is_set) return;
    device->bound[unit] = layer->texture;
    if (unit) glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, layer->texture->name);
    if (!is_set) gl_texture_set(layer->texture, layer->sampling);
    if (unit) glActiveTexture(GL_TEXTURE0);
}

void gl_device_apply(GlDevice *device, const GlShading *shading) {
    gl_device_set(device, shading->blend, shading->depth, shading->sides);
    for (int unit = 0; unit < LAYER_COUNT; unit++)
        gl_device_bind(device, unit, &shading->layers[unit]);
}
