#include <GL/glew.h>

#include "core/random.h"
#include "display/driver.h"
#include "display/outdoor_checks.h"
#include "formats/texture_blocks.h"
#include "platform/files.h"
#include "render/gl/gl.h"
#include "render/soft/soft.h"
#include "support/scratch.h"

static Arena arena;
static Error error;

static GameWindow *open_context(void) {
    GameWindow *window;
    WindowDesc desc = {"test", GALLERY_WIDTH, GALLERY_HEIGHT, .exact_size = true, .opengl = true};
    assert_succeeds(window_open(&desc, &window, &error), error);
    return window;
}

static void finish_with(Renderer *renderer, GameWindow *window) {
    renderer->destroy(renderer);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    window_close(window);
}

static void compare_gl(GlDesc desc, const char *label) {
    GameWindow *window = open_context();
    Renderer *gl;
    assert_succeeds(gl_create(&desc, &gl, &error), error);
    gallery_compare(gl, LIGHTS_PER_VERTEX, label);
    finish_with(gl, window);
}

TEST(gl_draws_the_gallery_as_soft_does) {
    compare_gl((GlDesc){.plain = true}, "gl");
}

TEST(so_do_its_paths_for_a_gpu) {
    compare_gl((GlDesc){.offscreen = true, .plain = true, .driver = DRIVER_GPU}, "gpu");
}

TEST(so_does_glsl_which_also_draws_the_open_air) {
    GameWindow *window = open_context();
    Renderer *glsl;
    assert_succeeds(glsl_create(&(GlDesc){.plain = true}, "shaders", &glsl, &error), error);
    gallery_compare(glsl, LIGHTS_PER_PIXEL, "glsl");
    assert_true(glsl->caps.outdoors);
    outdoor_checks_run(glsl);
    finish_with(glsl, window);
}

static Rgba drawn_with(Renderer *gl, Texture texture) {
    static const vec3s CORNERS[] = {{{-1, -1, 0}}, {{3, -1, 0}}, {{-1, 3, 0}}};
    static const vec2s UVS[3];
    static Rgba pixels[GALLERY_WIDTH * GALLERY_HEIGHT];
    MeshDesc cover = {3, 3, .positions = CORNERS, .uvs = UVS, .indices = (uint32_t[]){0, 1, 2}};
    DrawItem item = {glms_mat4_identity(), {MATERIAL_WHITE, {texture}}, .geometry = &cover};
    Pass pass = {glms_mat4_identity(), glms_mat4_identity(), .item_count = 1, .items = &item};
    gl->draw(gl, &(Frame){GALLERY_WIDTH, GALLERY_HEIGHT, .pass_count = 1, .passes = &pass}, NULL);
    gl->read_pixels(gl, pixels);
    return pixels[0];
}

TEST(a_frame_too_large_to_draw_gives_no_picture) {
    enum { WIDTH = 1 << 17 };
    static Rgba pixels[WIDTH];
    GameWindow *window = open_context();
    Renderer *renderers[] = {soft_create(1, SOFT_TUNED), NULL};
    assert_succeeds(gl_create(&(GlDesc){.offscreen = true}, &renderers[1], &error), error);
    for (int i = 0; i < COUNT_OF(renderers); i++) {
        renderers[i]->draw(renderers[i], &(Frame){WIDTH, 1}, NULL);
        assert_false(renderers[i]->read_pixels(renderers[i], pixels));
        renderers[i]->draw(renderers[i], &(Frame){64, 1}, NULL);
        assert_true(renderers[i]->read_pixels(renderers[i], pixels));
    }
    renderers[0]->destroy(renderers[0]);
    renderers[1]->destroy(renderers[1]);
    window_close(window);
}

TEST(a_gray_texture_can_be_updated_to_a_coloured_one_and_back) {
    static const Rgba TEXELS[] = {{90, 90, 90, 255}, {200, 40, 10, 255}, {7, 7, 7, 255}};
    GameWindow *window = open_context();
    Renderer *gl;
    assert_succeeds(gl_create(&(GlDesc){.plain = true}, &gl, &error), error);
    Texture texture = gl->create_texture(gl, &(TextureDesc){1, 1, 1, {TEXELS}});
    for (int i = 0; i < COUNT_OF(TEXELS); i++) {
        gl->update_texture(gl, texture, &(TextureDesc){1, 1, 1, {&TEXELS[i]}});
        Rgba drawn = drawn_with(gl, texture);
        assert_memory_equal(&drawn, &TEXELS[i], sizeof drawn);
    }
    finish_with(gl, window);
}

TEST(a_gpu_is_sent_like_items_in_one_call_and_only_what_has_changed) {
    enum { ITEMS = 10, SIDE = 8 };
    static const vec3s CORNERS[] = {{{-1, -1, 0}}, {{3, -1, 0}}, {{-1, 3, 0}}};
    static const uint32_t INDICES[] = {0, 1, 2};
    static const Rgba ORANGE = {200, 90, 10, 255};
    GameWindow *window = open_context();
    Renderer *gl;
    assert_succeeds(gl_create(&(GlDesc){.plain = true, .driver = DRIVER_GPU}, &gl, &error), error);
    vec3s corners[ITEMS][3];
    MeshDesc triangles[ITEMS];
    DrawItem items[ITEMS];
    for (int i = 0; i < ITEMS; i++) {
        triangles[i] = (MeshDesc){3, 3, .positions = memcpy(corners[i], CORNERS, sizeof CORNERS),
                                  .indices = INDICES};
        items[i] = (DrawItem){glms_mat4_identity(), {MATERIAL_WHITE}, .geometry = &triangles[i]};
    }
    Pass pass = {glms_mat4_identity(), glms_mat4_identity(), .item_count = ITEMS, .items = items};
    Frame frame = {GALLERY_WIDTH, GALLERY_HEIGHT, .pass_count = 1, .passes = &pass};
    RenderStats stats = gl->draw(gl, &frame, NULL);
    assert_int_equal(stats.draws, ITEMS);
    assert_int_equal(stats.draw_calls, 1);
    assert_int_equal(stats.uploaded, ITEMS * 3 * (sizeof(vec3s) + sizeof(uint16_t)));

    Rgba texels[SIDE][SIDE] = {0};
    TextureDesc desc = {SIDE, SIDE, 1, {texels[0]}, .clamp = true};
    Texture texture = gl->create_texture(gl, &desc);
    pass.item_count = 0;
    assert_int_equal(gl->draw(gl, &frame, NULL).uploaded, sizeof texels);
    texels[0][0] = ORANGE;
    desc.changed = (TexelRect){0, 0, 1, 2};
    gl->update_texture(gl, texture, &desc);
    assert_int_equal(gl->draw(gl, &frame, NULL).uploaded, 2 * sizeof(Rgba));
    Rgba drawn = drawn_with(gl, texture);
    assert_memory_equal(&drawn, &ORANGE, sizeof drawn);
    finish_with(gl, window);
}

static Image crowd_on_gpu(bool plain) {
    GameWindow *window = open_context();
    Renderer *gl;
    assert_succeeds(gl_create(&(GlDesc){.plain = plain, .driver = DRIVER_GPU}, &gl, &error), error);
    Image picture = gallery_draw(gl, "crowd", &arena);
    finish_with(gl, window);
    return picture;
}

TEST(a_gpu_smooths_edges_unless_asked_to_be_plain) {
    Image plain = crowd_on_gpu(true), smooth = crowd_on_gpu(false);
    assert_in_range(image_psnr(&plain, &smooth), 25, 45);
}

static void copy_shaders(void) {
    static const char *const NAMES[] = {"common.glsl", "outdoors.glsl", "scene.vert", "scene.frag",
                                        "shadow.frag", "water.frag",    "bloom.vert", "bloom.frag"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char path[PATH_SIZE];
        Bytes file;
        snprintf(path, sizeof path, "shaders/%s", NAMES[i]);
        assert_succeeds(file_read(path, 1 << 20, &arena, &file, &error), error);
        scratch_write(path, file.data, file.size);
    }
}

static void save_shader(const char *name, const char *text) {
    scratch_write(name, text, strlen(text));
}

static Rgba middle_of_picture(Renderer *glsl) {
    Image picture = gallery_draw(glsl, "flat-geometry", &arena);
    return *image_at(&picture, GALLERY_WIDTH / 2, GALLERY_HEIGHT / 2);
}

TEST(saving_a_shader_reloads_it_and_a_mistake_keeps_the_old_one) {
    copy_shaders();
    GameWindow *window = open_context();
    Renderer *glsl;
    TestPath folder = scratch_path("shaders");
    assert_succeeds(glsl_create(&(GlDesc){0}, folder.text, &glsl, &error), error);
    Rgba before = middle_of_picture(glsl);

    save_shader("shaders/scene.frag", "out vec4 pixel;\nvoid main() { pixel = mistake; }\n");
    Rgba kept = middle_of_picture(glsl);
    assert_memory_equal(&kept, &before, sizeof before);
    assert_non_null(glsl_log(glsl));
    assert_contains(glsl_log(glsl), "scene.frag:2: ");
    assert_contains(glsl_log(glsl), "mistake");

    // One in a file that others follow, and then one in a program that this frame does not use.
    copy_shaders();
    save_shader("shaders/outdoors.glsl", "\n\nfloat wrong = ;");
    middle_of_picture(glsl);
    assert_contains(glsl_log(glsl), "outdoors.glsl:3: ");
    copy_shaders();
    save_shader("shaders/bloom.frag", "mistake");
    middle_of_picture(glsl);
    assert_contains(glsl_log(glsl), "bloom.frag:1: ");
    copy_shaders();

    // As Notepad saves it.
    save_shader("shaders/scene.frag",
                "\xEF\xBB\xBFout vec4 pixel;\r\nvoid main() { pixel = vec4(0, 1, 0, 1); }\r\n");
    assert_int_equal(middle_of_picture(glsl).g, 255);
    assert_null(glsl_log(glsl));
    finish_with(glsl, window);
}

// Random bits reach every mode and partition. The driver rounds BC1 to BC5 to bytes as it goes.
TEST(compressed_blocks_decode_as_the_driver_decodes_them) {
    enum { BLOCKS = 4096, WIDTH = TEXTURE_BLOCK_SIDE };
    static const struct {
        BlockDecoder *decode;
        GLenum format;
        int size, channels;
        float tolerance;
        bool from_minus_one;
    } FORMATS[] = {
        {bc1_decode, GL_COMPRESSED_RGBA_S3TC_DXT1_EXT, 8, 4, 0.008F},
        {bc2_decode, GL_COMPRESSED_RGBA_S3TC_DXT3_EXT, 16, 4, 0.008F},
        {bc3_decode, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, 16, 4, 0.008F},
        {bc4_decode, GL_COMPRESSED_RED_RGTC1, 8, 1, 0.008F},
        {bc4_decode_signed, GL_COMPRESSED_SIGNED_RED_RGTC1, 8, 1, 0.016F, true},
        {bc5_decode, GL_COMPRESSED_RG_RGTC2, 16, 2, 0.008F},
        {bc5_decode_signed, GL_COMPRESSED_SIGNED_RG_RGTC2, 16, 2, 0.016F, true},
        {bc6h_decode, GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT, 16, 3, 0.001F},
        {bc6h_decode_signed, GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT, 16, 3, 0.001F},
        {bc7_decode, GL_COMPRESSED_RGBA_BPTC_UNORM, 16, 4, 0.0001F},
    };
    static uint8_t bits[BLOCKS * 16];
    static vec4s want[BLOCKS][TEXTURE_BLOCK_PIXELS];
    for (size_t i = 0; i < sizeof bits; i++) bits[i] = (uint8_t)(hash_bytes(0, &i, sizeof i) >> 32);
    GameDisplay *display = open_display("gl", true);
    for (int f = 0; f < COUNT_OF(FORMATS); f++) {
        glCompressedTexImage2D(GL_TEXTURE_2D, 0, FORMATS[f].format, WIDTH, WIDTH * BLOCKS, 0,
                               BLOCKS * FORMATS[f].size, bits);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, want);
        assert_int_equal(glGetError(), GL_NO_ERROR);
        for (int block = 0; block < BLOCKS; block++) {
            vec4s got[TEXTURE_BLOCK_PIXELS];
            FORMATS[f].decode(bits + block * FORMATS[f].size, got);
            for (int i = 0; i < TEXTURE_BLOCK_PIXELS; i++)
                for (int channel = 0; channel < FORMATS[f].channels; channel++) {
                    float ours = got[i].raw[channel], theirs = want[block][i].raw[channel];
                    if (FORMATS[f].from_minus_one) ours = 2 * ours - 1;
                    if (!(fabsf(ours - theirs) <=
                          FORMATS[f].tolerance * max_float(fabsf(theirs), 1)))
                        fail_msg("format %d, block %d (%02x): %g, not %g", f, block,
                                 bits[block * FORMATS[f].size], ours, theirs);
                }
        }
    }
    display_close(display);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gl_draws_the_gallery_as_soft_does),
        cmocka_unit_test(so_do_its_paths_for_a_gpu),
        cmocka_unit_test(so_does_glsl_which_also_draws_the_open_air),
        cmocka_unit_test(a_frame_too_large_to_draw_gives_no_picture),
        cmocka_unit_test(a_gray_texture_can_be_updated_to_a_coloured_one_and_back),
        cmocka_unit_test(a_gpu_is_sent_like_items_in_one_call_and_only_what_has_changed),
        cmocka_unit_test(a_gpu_smooths_edges_unless_asked_to_be_plain),
        cmocka_unit_test(saving_a_shader_reloads_it_and_a_mistake_keeps_the_old_one),
        cmocka_unit_test(compressed_blocks_decode_as_the_driver_decodes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
