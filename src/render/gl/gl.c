#include "render/gl/gl.h"

#include "render/gl/device.h"

typedef struct {
    GlDevice device;
    GlShading shading;
} GlRenderer;

// How far in front of the eye the mesh reaches.
static float farthest_depth(const GlMesh *mesh, const mat4s *model_view) {
    vec3s depth_axis = vec3_of(model_view->m02, model_view->m12, model_view->m22);
    float center = -(glms_vec3_dot(depth_axis, mesh->center) + model_view->m32);
    return center + mesh->radius * glms_vec3_norm(depth_axis);
}

// Gives `present` back.
static bool use_array(GLenum kind, bool present) {
    if (present)
        glEnableClientState(kind);
    else
        glDisableClientState(kind);
    return present;
}

// GL takes the vertices' colours in place of the material's, so the product is made here.
static const vec4s *tinted_colors(const MeshDesc *arrays, vec4s tint, Arena *scratch) {
    vec4s *colors = ARENA_UNSET(scratch, vec4s, arrays->vertex_count);
    vec4s per_byte = glms_vec4_scale(tint, 1.0F / UINT8_MAX);
    for (int i = 0; colors && i < arrays->vertex_count; i++) {
        Rgba own = arrays->colors[i];
        colors[i] = glms_vec4_mul(per_byte, vec4_of(own.r, own.g, own.b, own.a));
    }
    return colors;
}

static void set_colors(GlDevice *device, const GlMesh *mesh, vec4s tint) {
    const void *colors = mesh->arrays.colors;
    bool tinted = colors && !glms_vec4_eq(tint, 1);
    if (tinted) colors = tinted_colors(&mesh->arrays, tint, &device->scratch);
    if (colors) gl_device_count_array(device, mesh, colors, tinted ? sizeof(vec4s) : sizeof(Rgba));
    if (use_array(GL_COLOR_ARRAY, colors))
        glColorPointer(4, tinted ? GL_FLOAT : GL_UNSIGNED_BYTE, 0,
                       gl_mesh_bind_array(mesh, colors, &device->features));
    else
        glColor4fv(tint.raw);
}

static void set_vertices(const GlFeatures *features, const GlMesh *mesh, GlPose pose,
                         const GlShading *shading) {
    glVertexPointer(3, GL_FLOAT, 0, gl_mesh_bind_array(mesh, pose.positions, features));
    if (use_array(GL_NORMAL_ARRAY, shading->lit))
        glNormalPointer(GL_FLOAT, 0, gl_mesh_bind_array(mesh, pose.normals, features));
    for (int unit = 0; unit < LAYER_COUNT; unit++) {
        glClientActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        const vec2s *uvs = unit == LAYER_DETAIL ? gl_mesh_detail_uvs(mesh) : mesh->arrays.uvs;
        if (use_array(GL_TEXTURE_COORD_ARRAY, shading->layers[unit].present))
            glTexCoordPointer(2, GL_FLOAT, 0, gl_mesh_bind_array(mesh, uvs, features));
    }
}

static void draw_item(GlRenderer *gl, const Pass *pass, const DrawItem *item, const GlMesh *mesh) {
    GlDevice *device = &gl->device;
    mat4s model_view = glms_mat4_mul(pass->view, item->transform);
    glLoadMatrixf(model_view.raw[0]);

    GlShading shading = gl_device_apply(device, pass, &item->material, mesh);
    if (farthest_depth(mesh, &model_view) <= pass->fog.start) shading.fogged = false;
    gl_shading_set(&gl->shading, &shading);

    GlPose pose =
        gl_poses_find(&device->poses, mesh, gl_keyframes_of(item, mesh), &device->scratch);
    set_vertices(&device->features, mesh, pose, &shading);
    set_colors(device, mesh, item->material.color);
    const MeshDesc *arrays = &mesh->arrays;
    gl_device_count_array(device, mesh, pose.positions, (shading.lit ? 2 : 1) * sizeof(vec3s));
    if (shading.layers[LAYER_BASE].present || shading.layers[LAYER_DETAIL].present)
        gl_device_count_array(device, mesh, arrays->uvs, sizeof(vec2s));
    gl_device_count_call(device, mesh);
    glDrawRangeElements(arrays->lines ? GL_LINES : GL_TRIANGLES, 0,
                        (GLuint)arrays->vertex_count - 1, arrays->index_count, GL_UNSIGNED_INT,
                        gl_mesh_bind_indices(mesh, &device->features));
}

static void draw_pass(GlDevice *device, const Pass *pass) {
    gl_shading_begin_pass(pass);
    for (int i = 0; i < pass->item_count; i++) {
        GlMesh borrowed;
        const GlMesh *mesh = gl_device_mesh_of(device, &pass->items[i], &borrowed);
        if (!mesh) continue;
        gl_device_count(device, mesh);
        draw_item((GlRenderer *)device, pass, &pass->items[i], mesh);
    }
}

static RenderStats draw(Renderer *self, const Frame *frame, const FrameBuffer *target) {
    (void)target;
    return gl_device_draw((GlDevice *)self, frame, draw_pass);
}

static void destroy(Renderer *self) {
    gl_device_stop((GlDevice *)self);
    free(self);
}

bool gl_create(const GlDesc *desc, Renderer **out, Error *error) {
    GlRenderer *gl = calloc(1, sizeof *gl);
    if (!gl) return FAIL_NO_MEMORY(error);
    Renderer *renderer = &gl->device.renderer;
    if (!gl_device_start(&gl->device, desc, error)) {
        destroy(renderer);
        return false;
    }
    renderer->draw = draw;
    renderer->destroy = destroy;
    gl->shading = gl_shading_start();
    glEnableClientState(GL_VERTEX_ARRAY);
    *out = renderer;
    return true;
}
