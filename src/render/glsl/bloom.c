#include "render/glsl/buffers.h"

// Halving stops at this many rows, so the bloom is as wide at any size of picture.
enum { SMALLEST_LEVEL = 12 };

// As bloom.vert numbers them.
enum { ATTRIBUTE_CORNER, ATTRIBUTE_STEP };
typedef enum { STEP_HALVE, STEP_DOUBLE, STEP_FINISH } BloomStep;

void bloom_free(Bloom *bloom) {
    for (int i = 0; i < bloom->level_count; i++) texture_buffer_free(&bloom->levels[i]);
    if (bloom->framebuffer) {
        glDeleteFramebuffers(1, &bloom->framebuffer);
        glDeleteRenderbuffers(1, &bloom->glow);
        glDeleteVertexArrays(1, &bloom->vertex_array);
        glDeleteBuffers(1, &bloom->triangle);
    }
    *bloom = (Bloom){0};
}

static void create_triangle(Bloom *bloom, const GlDevice *device) {
    static const float CORNERS[] = {-1, -1, 3, -1, -1, 3};
    glGenVertexArrays(1, &bloom->vertex_array);
    glGenBuffers(1, &bloom->triangle);
    glBindVertexArray(bloom->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, bloom->triangle);
    glBufferData(GL_ARRAY_BUFFER, sizeof CORNERS, CORNERS, GL_STATIC_DRAW);
    glEnableVertexAttribArray(ATTRIBUTE_CORNER);
    glVertexAttribPointer(ATTRIBUTE_CORNER, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, device->vertex_buffer);
}

static bool create_framebuffer(Bloom *bloom, const GlTarget *target) {
    const GlFramebuffer *drawn = gl_target_drawn(target);
    glGenRenderbuffers(1, &bloom->glow);
    glBindRenderbuffer(GL_RENDERBUFFER, bloom->glow);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, drawn == &target->flat ? 0 : target->samples,
                                     GL_RGBA8, target->width, target->height);
    glGenFramebuffers(1, &bloom->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, bloom->framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, drawn->color);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_RENDERBUFFER, bloom->glow);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, drawn->depth);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    return framebuffer_works();
}

// The small levels hold floats, or a faint glow would come out in bands.
static bool create_levels(Bloom *bloom, int width, int height) {
    enum { FEWEST_LEVELS = 2 };
    while (bloom->level_count < FEWEST_LEVELS ||
           (bloom->level_count < MAX_BLOOM_LEVELS && height >= SMALLEST_LEVEL)) {
        TextureBuffer *level = &bloom->levels[bloom->level_count++];
        *level =
            texture_buffer_create(width, height, level == bloom->levels ? GL_RGBA8 : GL_RGBA16F, 0);
        if (!level->framebuffer) return false;
        width = (width + 1) / 2;
        height = (height + 1) / 2;
    }
    return true;
}

static bool create(Bloom *bloom, const GlDevice *device) {
    const GlTarget *target = &device->target;
    create_triangle(bloom, device);
    if (!create_framebuffer(bloom, target)) return false;
    return create_levels(bloom, target->width, target->height);
}

GLuint bloom_begin(Bloom *bloom, GlDevice *device) {
    if (!bloom->tried && !create(bloom, device)) {
        bloom_free(bloom);
        log_note("drawing without bloom: the driver cannot make its framebuffers");
    }
    bloom->tried = true;
    if (!bloom->framebuffer) return 0;
    glBindFramebuffer(GL_FRAMEBUFFER, bloom->framebuffer);
    glClearBufferfv(GL_COLOR, 1, (GLfloat[4]){0});
    return bloom->framebuffer;
}

static void resolve(const Bloom *bloom) {
    const TextureBuffer *first = bloom->levels;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, bloom->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, first->framebuffer);
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    glBlitFramebuffer(0, 0, first->width, first->height, 0, 0, first->width, first->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
}

static void filter(GlDevice *device, const TextureBuffer *from, const TextureBuffer *to,
                   BloomStep step) {
    static const Blend BLENDS[] = {
        [STEP_HALVE] = BLEND_NONE, [STEP_DOUBLE] = BLEND_ALPHA, [STEP_FINISH] = BLEND_ADD};
    glBindFramebuffer(GL_FRAMEBUFFER, to->framebuffer);
    glViewport(0, 0, to->width, to->height);
    bind_on_unit(UNIT_PICTURE, GL_TEXTURE_2D, from->color);
    gl_device_set(device, BLENDS[step], DEPTH_IGNORE, SIDES_BOTH);
    glVertexAttrib1f(ATTRIBUTE_STEP, (float)step);
    // What is bright already takes less, so that a fire by day keeps its colours.
    if (step == STEP_FINISH) glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    if (step == STEP_FINISH) glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    device->stats.draw_calls++;
}

void bloom_add(const Bloom *bloom, GlDevice *device, Programs *programs) {
    enum { SHARPEST_ROWS = 400 }; // of the level that is added to the picture, at most
    const GlTarget *target = &device->target;
    const TextureBuffer *level = bloom->levels, *last = level + bloom->level_count - 1;
    const TextureBuffer whole = {gl_target_drawn(target)->framebuffer, .width = target->width,
                                 .height = target->height};
    if (programs_use(programs, PROGRAM_BLOOM, CHECKED_FEATURES)) {
        resolve(bloom);
        glBindVertexArray(bloom->vertex_array);
        for (; level < last; level++) filter(device, level, level + 1, STEP_HALVE);
        for (; level > bloom->levels + 1 && level[-1].height <= SHARPEST_ROWS; level--)
            filter(device, level, level - 1, STEP_DOUBLE);
        filter(device, level, &whole, STEP_FINISH);
        glBindVertexArray(0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, whole.framebuffer);
}
