#include "render/glsl/programs.h"

// An instance carries its keyframes' places in floats, which count exactly up to here.
enum { MAX_TEXELS = 1 << 24 };

void keyframes_expose(GlMesh *mesh) {
    GLint limit = 0;
    if (mesh->arrays.frame_count == 1) return;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    if (mesh->vertex_bytes / sizeof(float) > (size_t)min_int(limit, MAX_TEXELS)) return;
    glGenTextures(1, &mesh->keyframe_texture);
    glBindTexture(GL_TEXTURE_BUFFER, mesh->keyframe_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R32F, mesh->vertex_buffer);
    glBindTexture(GL_TEXTURE_BUFFER, 0);
}
