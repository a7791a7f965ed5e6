#include "render/glsl/programs.h"

// An instance carries its keyframes' places in floats, which count exactly up to here.
enum { MAX_TEXELS = 1 << 24 };

size_t keyframes_upload(GlMesh *mesh) {
    const MeshDesc *arrays = &mesh->arrays;
    size_t count = (size_t)arrays->vertex_count * (size_t)arrays->frame_count;
    size_t texel_count = count * TEXELS_PER_VERTEX;
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    if (arrays->frame_count == 1 || texel_count > (size_t)min_int(limit, MAX_TEXELS)) return 0;
    vec4s *texels = calloc(texel_count, sizeof *texels);
    if (!texels) return 0;
    for (size_t i = 0; i < count; i++) {
        texels[i * TEXELS_PER_VERTEX] = glms_vec4(arrays->positions[i], 1);
        if (arrays->normals) texels[i * TEXELS_PER_VERTEX + 1] = glms_vec4(arrays->normals[i], 0);
    }
    glGenBuffers(1, &mesh->keyframe_buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, mesh->keyframe_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(texel_count * sizeof *texels), texels,
                 GL_STATIC_DRAW);
    free(texels);
    glGenTextures(1, &mesh->keyframe_texture);
    glBindTexture(GL_TEXTURE_BUFFER, mesh->keyframe_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, mesh->keyframe_buffer);
    glBindTexture(GL_TEXTURE_BUFFER, 0);
    return texel_count * sizeof(vec4s);
}
