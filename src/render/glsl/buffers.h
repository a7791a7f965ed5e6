// What Outdoors draws in besides the target: the shadow maps, the copy of the picture that water
// refracts, and the glow that blooms. Each is made when first wanted. One that the driver cannot
// make stays zeroed, and the frame is drawn without it.
#pragma once

#include "render/glsl/programs.h"

// Whether the bound one is complete, and the driver had the memory for it.
bool framebuffer_works(void);

// A framebuffer with a texture for its colour, and perhaps one for its depth.
typedef struct {
    GLuint framebuffer, color, depth;
    int width, height;
} TextureBuffer;

// A depth format of 0 leaves that out. It is left bound. Zeroed on failure.
TextureBuffer texture_buffer_create(int width, int height, GLint color_format, GLint depth_format);
void texture_buffer_free(TextureBuffer *buffer);

// Leaves unit 0 active.
void bind_on_unit(int unit, GLenum target, GLuint texture);

// The layers of one array texture, on UNIT_SHADOWS.
typedef struct {
    GLuint framebuffer, texture;
    int side, count; // as last asked for
} ShadowMaps;

void shadow_maps_fit(ShadowMaps *maps, int side, int count);
void shadow_maps_free(ShadowMaps *maps);

// Binds one to be drawn in.
void shadow_maps_bind(const ShadowMaps *maps, int layer);

// Copies what has been drawn to UNIT_PICTURE and UNIT_DEPTHS, and binds `from` again.
MUST_USE bool picture_copy(TextureBuffer *copy, const GlTarget *target, GLuint from);

// bloom.c. While the world is drawn, whatever shines is also written to a second attachment. That
// is blurred by halving it several times and doubling it again, and added to the picture.
enum { MAX_BLOOM_LEVELS = 12 };

typedef struct {
    bool tried;
    GLuint framebuffer, glow; // the target's attachments, and the second
    int level_count;
    TextureBuffer levels[MAX_BLOOM_LEVELS]; // the first has the target's size
    GLuint vertex_array, triangle;
} Bloom;

// Call it when the target is made anew, too.
void bloom_free(Bloom *bloom);

// Binds the framebuffer to draw the world in, with no glow in it yet, and gives it. 0 on failure.
GLuint bloom_begin(Bloom *bloom, GlDevice *device);

// Leaves the target bound.
void bloom_add(const Bloom *bloom, GlDevice *device, Programs *programs);
