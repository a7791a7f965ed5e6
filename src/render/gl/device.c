#include "render/gl/device.h"

// Lines get no polygon offset, so decals are also brought nearer by this much of the depth range.
#define DECAL_DEPTH_NUDGE 0x1p-22

enum { FIRST_FLUSH = 1000, MOST_UNFLUSHED = 6000 }; // in triangles

static GlDevice *device_of(Renderer *renderer) {
    return (GlDevice *)renderer;
}

static void count_texels(GlDevice *device, const TextureDesc *desc) {
    for (int level = 0; level < desc->level_count; level++)
        device->stats.uploaded += (int64_t)sizeof(Rgba) * level_side(desc->width, level) *
                                  level_side(desc->height, level);
}

static Texture create_texture(Renderer *self, const TextureDesc *desc) {
    GlDevice *device = device_of(self);
    count_texels(device, desc);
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
    count_texels(device, desc);
    if (texture) gl_texture_update(texture, desc, &device->features);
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

static void read_pixels(Renderer *self, Rgba *out) {
    gl_target_read(&device_of(self)->target, out);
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
    arena_free(&device->scratch);
}

static void clear(GlDevice *device, GLbitfield buffers) {
    if (device->depth != DEPTH_TEST_AND_WRITE) set_depth(device, DEPTH_TEST_AND_WRITE);
    glClear(buffers);
}

static void begin_pass(GlDevice *device, const Pass *pass, Inspect inspect) {
    if (pass->projection.m23 == 0) inspect = INSPECT_NOTHING; // it has no perspective
    device->showing_levels = inspect == INSPECT_MIP_LEVELS;
    glPolygonMode(GL_FRONT_AND_BACK, inspect == INSPECT_WIREFRAME ? GL_LINE : GL_FILL);
}

RenderStats gl_device_draw(GlDevice *device, const Frame *frame, GlPassDrawer *draw_pass) {
    arena_reset(&device->scratch);
    device->poses = (GlPoses){0};
    device->sent = 0;
    device->next_flush = FIRST_FLUSH;
    gl_target_begin(&device->target, frame->width, frame->height);
    glClearColor(frame->clear_color.x, frame->clear_color.y, frame->clear_color.z, 1);
    // A GPU clears for nothing, and may gain by it.
    bool overdrawn =
        frame->covered && device->renderer.caps.on_cpu && frame->inspect != INSPECT_WIREFRAME;
    clear(device, (overdrawn ? 0 : GL_COLOR_BUFFER_BIT) | GL_DEPTH_BUFFER_BIT);
    for (int i = 0; i < frame->pass_count; i++) {
        const Pass *pass = &frame->passes[i];
        if (pass->clear_depth && i > 0) clear(device, GL_DEPTH_BUFFER_BIT);
        begin_pass(device, pass, frame->inspect);
        draw_pass(device, pass);
    }
    gl_target_end(&device->target);
    RenderStats stats = device->stats;
    device->stats = (RenderStats){0};
    return stats;
}

const GlMesh *gl_device_mesh_of(GlDevice *device, const DrawItem *item, GlMesh *borrowed) {
    if (item->geometry) *borrowed = gl_mesh_borrow(item->geometry);
    const GlMesh *mesh = item->geometry ? borrowed : handles_find(&device->meshes, item->mesh.id);
    // A GPU would rather draw them all than be sent new indices.
    bool trims = device->renderer.caps.on_cpu || item->omits_slices;
    if (mesh && item->hidden_slices && !mesh->arrays.lines && trims) {
        *borrowed = *mesh;
        device->stats.triangles += gl_mesh_trim(borrowed, item->hidden_slices, &device->scratch);
        mesh = borrowed;
    }
    return mesh && mesh->arrays.vertex_count && mesh->arrays.index_count ? mesh : NULL;
}

// A software driver fills pixels on threads of its own, but starts only when it is flushed. Until
// then they would idle while this thread transforms vertices. The first flush comes early, since
// a frame opens with few triangles that cover much.
static void keep_driver_busy(GlDevice *device) {
    if (device->sent < device->next_flush) return;
    glFlush();
    device->next_flush = device->sent + min_int(2 * device->sent, MOST_UNFLUSHED);
}

void gl_device_count(GlDevice *device, const GlMesh *mesh) {
    if (device->renderer.caps.on_cpu) keep_driver_busy(device);
    device->stats.draws++;
    int triangles = mesh->arrays.lines ? 0 : mesh->arrays.index_count / 3;
    device->stats.triangles += triangles;
    device->sent += triangles;
}

static void bind(GlDevice *device, int unit, GlTexture *texture, GlSampling sampling) {
    bool is_set = gl_texture_is_set_to(texture, sampling);
    if (device->bound[unit] == texture && is_set) return;
    device->bound[unit] = texture;
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (!is_set) gl_texture_set(texture, sampling);
    glActiveTexture(GL_TEXTURE0);
}

static GlLayer bind_layer(GlDevice *device, int unit, const TextureLayer *layer, Filter filter) {
    GlTexture *texture = handles_find(&device->textures, layer->texture.id);
    if (!texture) return (GlLayer){0};
    vec2s scale = layer->scale.x == 0 && layer->scale.y == 0 ? vec2_of(1, 1) : layer->scale;
    if (device->showing_levels) {
        // Stretched to the texture's own size in texels, the level colours are read at its level.
        GlTexture *colors = device->level_colors;
        scale.x *= (float)texture->width / (float)colors->width;
        scale.y *= (float)texture->height / (float)colors->height;
        if (texture->level_count == 1) scale = vec2_of(0, 0);
        texture = colors;
    }
    // A software driver wraps sooner than it clamps. Multisampling reads outside the triangle.
    bool clamp = texture->clamp && !(layer->off_edges && device->renderer.caps.on_cpu);
    bind(device, unit, texture, (GlSampling){filter, layer->finest_only, clamp});
    return (GlLayer){true, vec4_of(scale.x, scale.y, layer->offset.x, layer->offset.y)};
}

static GlShading shading_of(const Pass *pass, const Material *material, const GlMesh *mesh) {
    bool white = glms_vec3_eq(material->ambient, 0), lit = material->lit && mesh->arrays.normals;
    return (GlShading){
        .lit = lit,
        .unshaded = !lit && !mesh->arrays.colors && glms_vec4_eq(material->color, 1),
        .fogged = !material->no_fog && pass->fog.end > pass->fog.start,
        .ambient = white ? pass->ambient : glms_vec3_mul(pass->ambient, material->ambient),
        .specular = material->specular,
        .emissive = material->emissive,
        .fog_color = material->blend == BLEND_ADD ? vec3_of(0, 0, 0) : pass->fog.color,
        .shininess = material->shininess,
        .alpha_cutoff = material->alpha_cutoff,
    };
}

GlShading gl_device_apply(GlDevice *device, const Pass *pass, const Material *material,
                          const GlMesh *mesh) {
    if (device->blend != material->blend) set_blend(device, material->blend);
    if (device->depth != material->depth) set_depth(device, material->depth);
    if (device->sides != material->sides) set_sides(device, material->sides);
    GlShading shading = shading_of(pass, material, mesh);
    GlLayer *base = &shading.layers[LAYER_BASE], *detail = &shading.layers[LAYER_DETAIL];
    if (mesh->arrays.uvs) *base = bind_layer(device, LAYER_BASE, &material->base, material->filter);
    if (mesh->arrays.uvs && !device->showing_levels)
        *detail = bind_layer(device, LAYER_DETAIL, &material->detail, material->filter);
    return shading;
}

void gl_device_count_array(GlDevice *device, const GlMesh *mesh, const void *array,
                           size_t element_size) {
    if (!mesh->vertex_buffer || (uintptr_t)array - (uintptr_t)mesh->block >= mesh->vertex_bytes)
        device->stats.uploaded += mesh->arrays.vertex_count * (int64_t)element_size;
}

void gl_device_count_call(GlDevice *device, const GlMesh *mesh) {
    device->stats.draw_calls++;
    if (!mesh->index_buffer)
        device->stats.uploaded += mesh->arrays.index_count * (int64_t)sizeof(uint32_t);
}
