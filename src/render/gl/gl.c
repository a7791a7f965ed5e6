#include "render/gl/gl.h"

#include "render/gl/draws.h"

typedef struct {
    GlDevice device;
    // What GL is set to.
    GlShading shading;
    bool enabled[ARRAY_COUNT];
    GlArray arrays[ARRAY_COUNT];
} GlRenderer;

// How far in front of the eye the mesh reaches.
static float farthest_depth(const GlMesh *mesh, const mat4s *model_view) {
    vec3s depth_axis = vec3_of(model_view->m02, model_view->m12, model_view->m22);
    float center = -(glms_vec3_dot(depth_axis, mesh->center) + model_view->m32);
    return center + mesh->radius * glms_vec3_norm(depth_axis);
}

static void set_pointer(int kind, const void *at) {
    if (kind == ARRAY_POSITIONS)
        glVertexPointer(3, GL_FLOAT, 0, at);
    else if (kind == ARRAY_NORMALS)
        glNormalPointer(GL_FLOAT, 0, at);
    else if (kind == ARRAY_COLORS)
        glColorPointer(4, GL_UNSIGNED_BYTE, 0, at);
    else
        glTexCoordPointer(2, GL_FLOAT, 0, at);
}

static void set_array(GlRenderer *gl, int kind, GlArray array) {
    static const GLenum CAPABILITIES[ARRAY_COUNT] = {[ARRAY_POSITIONS] = GL_VERTEX_ARRAY,
                                                     [ARRAY_NORMALS] = GL_NORMAL_ARRAY,
                                                     [ARRAY_UVS] = GL_TEXTURE_COORD_ARRAY,
                                                     [ARRAY_COLORS] = GL_COLOR_ARRAY,
                                                     [ARRAY_DETAIL_UVS] = GL_TEXTURE_COORD_ARRAY};
    bool present = gl_array_is_present(array), was_present = gl->enabled[kind];
    bool moves = present && gl_array_changes(&gl->device, &gl->arrays[kind], array);
    if (!moves && present == was_present) return;
    gl->enabled[kind] = present;
    if (kind == ARRAY_DETAIL_UVS) glClientActiveTexture(GL_TEXTURE0 + LAYER_DETAIL);
    if (present && !was_present) glEnableClientState(CAPABILITIES[kind]);
    if (!present) glDisableClientState(CAPABILITIES[kind]);
    if (moves) set_pointer(kind, array.at);
    if (kind == ARRAY_DETAIL_UVS) glClientActiveTexture(GL_TEXTURE0);
}

static void issue(GlRenderer *gl, const Pass *pass, GlDraw *draw) {
    const DrawItem *item = draw->instances[0];
    mat4s model_view = glms_mat4_mul(pass->view, item->transform);
    glLoadMatrixf(model_view.raw[0]);
    if (draw->mesh && farthest_depth(draw->mesh, &model_view) <= pass->fog.start)
        draw->shading.fogged = false;
    gl_device_apply(&gl->device, &draw->shading);
    gl_shading_set(&gl->shading, &draw->shading);
    for (int kind = 0; kind < ARRAY_COUNT; kind++) set_array(gl, kind, draw->arrays[kind]);
    if (!gl->enabled[ARRAY_COLORS]) glColor4fv(item->material.color.raw);
    gl_draw_call(&gl->device, draw);
}

static void draw_pass(GlRenderer *gl, const Pass *pass) {
    gl_shading_begin_pass(pass);
    for (int next = 0; next < pass->item_count;) {
        GlDraws draws = gl_draws_prepare(&gl->device, pass, &next);
        if (!gl_draws_upload(&gl->device)) return;
        for (int i = 0; i < draws.count; i++) issue(gl, pass, &draws.list[i]);
    }
}

static RenderStats draw(Renderer *self, const Frame *frame, const FrameBuffer *target) {
    (void)target;
    GlRenderer *gl = (GlRenderer *)self;
    gl_device_begin_frame(&gl->device, frame);
    memset(gl->arrays, 0, sizeof gl->arrays);
    for (const Pass *pass = frame->passes; pass < frame->passes + frame->pass_count; pass++) {
        gl_device_begin_pass(&gl->device, frame, pass);
        draw_pass(gl, pass);
    }
    return gl_device_end_frame(&gl->device);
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
    *out = renderer;
    return true;
}
