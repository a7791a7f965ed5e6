// The shortcuts that large sprites take.
#include "render/soft/soft.h"
#include "support/check.h"
#include "view/effects/sprites.h"

enum { SIDE = 512 };

typedef struct {
    double light; // the sum of the red channel
    bool textured;
} Drawn;

// Over black, straight ahead. Fog runs from 20 to 40 m.
static Drawn draw(SpriteShape shape, float pixels, float distance, float pixel_error) {
    static Rgba picture[SIDE * SIDE];
    Renderer *renderer = soft_create(1, SOFT_TUNED);
    FrameBuilder builder = {0};
    builder_begin(&builder, SIDE, SIDE);
    DrawContext context = {&builder,
                           {.fov = 0.5F},
                           0.2F,
                           100,
                           {.fog = {.start = 20, .end = 40}},
                           .quality = QUALITY_HIGH,
                           .pixel_error = pixel_error};
    draw_context_update(&context);
    Pass pass = draw_context_pass(&context);
    builder_add_pass(&builder, &pass);
    Sprites sprites = sprites_begin(&context, sprite_sheet_create(renderer));
    sprites_add(&sprites,
                &(Sprite){shape, vec3_of(0, 0, -distance), pixels * distance / context.focal_length,
                          glms_vec3_one(), 1, .shines = true});
    sprites_end(&sprites);
    const Frame *frame = builder_finish(&builder);
    renderer->draw(renderer, frame, NULL);
    Drawn drawn = {.textured = frame->passes->items->material.base.texture.id};
    renderer->read_pixels(renderer, picture);
    for (int i = 0; i < SIDE * SIDE; i++) drawn.light += picture[i].r;
    renderer->destroy(renderer);
    builder_free(&builder);
    return drawn;
}

TEST(a_glow_gives_as_much_light_once_it_loses_its_texture) {
    Drawn textured = draw(SPRITE_GLOW, 249, 10, 1), smooth = draw(SPRITE_GLOW, 251, 10, 1);
    assert_near(smooth.light / textured.light, 1.02, 0.05);
    assert_true(textured.textured && !smooth.textured);
}

TEST(at_full_detail_a_large_glow_keeps_its_texture) {
    assert_true(draw(SPRITE_GLOW, 251, 10, 0).textured);
}

TEST(a_sprite_skips_the_fog_only_before_it) {
    assert_near(draw(SPRITE_DOT, 40, 30, 1).light / draw(SPRITE_DOT, 40, 10, 1).light, 0.5, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glow_gives_as_much_light_once_it_loses_its_texture),
        cmocka_unit_test(at_full_detail_a_large_glow_keeps_its_texture),
        cmocka_unit_test(a_sprite_skips_the_fog_only_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
