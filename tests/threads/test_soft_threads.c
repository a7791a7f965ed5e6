#include "support/check.h"
#include "support/soup.h"

static Arena arena;

// Enough items for several chunks in each pass, and enough tiles that one thread takes two at a
// time.
TEST(the_picture_is_the_same_for_any_number_of_threads) {
    Renderer *renderers[] = {soft_or_fail(1, SOFT_TUNED), soft_or_fail(2, SOFT_TUNED),
                             soft_or_fail(5, SOFT_TUNED)};
    for (Soup soup = {.width = 323, .height = 165, .items = 450}; soup.seed < 2; soup.seed++) {
        Image alone = soup_draw(renderers[0], soup, NULL, &arena);
        for (int i = 1; i < COUNT_OF(renderers); i++)
            assert_memory_equal(soup_draw(renderers[i], soup, NULL, &arena).pixels, alone.pixels,
                                sizeof(Rgba) * soup.width * soup.height);
    }
    for (int i = 0; i < COUNT_OF(renderers); i++) renderers[i]->destroy(renderers[i]);
}

static const MeshDesc WHOLE_SCREEN = {
    3, 3, .positions = (vec3s[]){{{-1, -1, 0}}, {{3, -1, 0}}, {{-1, 3, 0}}}, .uvs = (vec2s[3]){0},
    .indices = (uint32_t[]){0, 1, 2}};

static void draw_texture(Renderer *renderer, Texture texture) {
    DrawItem item = {glms_mat4_identity(), {MATERIAL_WHITE, {texture}}, .geometry = &WHOLE_SCREEN};
    Pass pass = {glms_mat4_identity(), glms_mat4_identity(), .item_count = 1, .items = &item};
    renderer->draw(renderer, &(Frame){256, 256, .pass_count = 1, .passes = &pass}, NULL);
    memset(&item, 0, sizeof item);
}

static void assert_all_red(Renderer *renderer, int red) {
    Image picture = last_picture(renderer, 256, 256, &arena);
    for (int i = 0; i < 256 * 256; i++) assert_int_equal(picture.pixels[i].r, red);
}

// With so many workers, all of the tiles are left to them.
TEST(a_frame_keeps_the_textures_that_it_was_given) {
    Renderer *renderer = soft_or_fail(5, SOFT_TUNED);
    Rgba texel = {10, 0, 0, 255};
    TextureDesc desc = {1, 1, 1, {&texel}};
    Texture texture = renderer->create_texture(renderer, &desc);
    draw_texture(renderer, texture);
    texel.r = 20;
    renderer->update_texture(renderer, texture, &desc);
    texel.r = 30;
    assert_all_red(renderer, 10);
    draw_texture(renderer, texture);
    renderer->destroy_texture(renderer, texture);
    assert_all_red(renderer, 20);
    renderer->destroy(renderer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_the_same_for_any_number_of_threads),
        cmocka_unit_test(a_frame_keeps_the_textures_that_it_was_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
