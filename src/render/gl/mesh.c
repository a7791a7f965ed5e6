#include "render/gl/mesh.h"

GlMesh gl_mesh_borrow(const MeshDesc *desc) {
    GlMesh mesh = {.arrays = *desc, .radius = INFINITY};
    mesh.arrays.frame_count = max_int(desc->frame_count, 1);
    return mesh;
}

// Adds an array to the block, or only measures it while there is no block yet.
static const void *append(uint8_t *block, size_t *used, const void *array, size_t size) {
    if (!array) return NULL;
    *used += size;
    return block ? memcpy(block + *used - size, array, size) : array;
}

// Gives the size of the block.
static size_t lay_out(GlMesh *mesh) {
    MeshDesc *arrays = &mesh->arrays;
    size_t count = (size_t)arrays->vertex_count, used = 0;
    size_t keyframe_bytes = count * (size_t)arrays->frame_count * sizeof(vec3s);
    arrays->positions = append(mesh->block, &used, arrays->positions, keyframe_bytes);
    arrays->normals = append(mesh->block, &used, arrays->normals, keyframe_bytes);
    arrays->uvs = append(mesh->block, &used, arrays->uvs, count * sizeof(vec2s));
    arrays->detail_uvs = append(mesh->block, &used, arrays->detail_uvs, count * sizeof(vec2s));
    arrays->colors = append(mesh->block, &used, arrays->colors, count * sizeof(Rgba));
    mesh->vertex_bytes = used;
    arrays->indices =
        append(mesh->block, &used, arrays->indices, (size_t)arrays->index_count * sizeof(uint32_t));
    return used;
}

static void find_sphere(GlMesh *mesh) {
    size_t count = (size_t)mesh->arrays.vertex_count * (size_t)mesh->arrays.frame_count;
    if (!count) return;
    vec3s low = mesh->arrays.positions[0], high = low;
    for (size_t i = 1; i < count; i++) {
        low = glms_vec3_minv(low, mesh->arrays.positions[i]);
        high = glms_vec3_maxv(high, mesh->arrays.positions[i]);
    }
    mesh->center = glms_vec3_center(low, high);
    mesh->radius = glms_vec3_distance(low, high) / 2;
}

static GLuint upload(GLenum kind, const void *data, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(kind, buffer);
    glBufferData(kind, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    return buffer;
}

GlMesh *gl_mesh_create(const MeshDesc *desc, const GlFeatures *features) {
    GlMesh measured = gl_mesh_borrow(desc);
    size_t size = lay_out(&measured);
    GlMesh *mesh = malloc(sizeof *mesh + size);
    if (!mesh) return NULL;
    *mesh = measured;
    mesh->block = (uint8_t *)(mesh + 1);
    lay_out(mesh);
    find_sphere(mesh);
    if (!features->buffers) return mesh;

    mesh->vertex_buffer = upload(GL_ARRAY_BUFFER, mesh->block, mesh->vertex_bytes);
    mesh->index_buffer =
        upload(GL_ELEMENT_ARRAY_BUFFER, mesh->arrays.indices, size - mesh->vertex_bytes);
    if (glGetError() != GL_OUT_OF_MEMORY) return mesh;
    gl_mesh_destroy(mesh);
    return NULL;
}

void gl_mesh_destroy(void *object) {
    GlMesh *mesh = object;
    if (mesh && mesh->vertex_buffer) {
        const GLuint buffers[] = {mesh->vertex_buffer, mesh->index_buffer};
        glDeleteBuffers(COUNT_OF(buffers), buffers);
        glDeleteTextures(1, &mesh->keyframe_texture);
    }
    free(mesh);
}
