#include "asset/mipmap.h"
#include "core/random.h"
#include "support/check.h"

static Arena arena;
static Error error;

static Image filled(int width, int height, Rgba color) {
    Image image;
    assert_succeeds(image_create(&arena, width, height, &image, &error), error);
    for (int i = 0; i < width * height; i++) image.pixels[i] = color;
    return image;
}

static MipChain chain_of(Image image, int max_side, bool power_of_two) {
    MipChain chain;
    MipRules rules = {.max_side = max_side, .power_of_two = power_of_two};
    assert_succeeds(mipmap_build(&image, rules, &arena, &chain, &error), error);
    return chain;
}

TEST(sides_round_as_glu_rounds_them) {
    const int sides[][2] = {{1, 1}, {3, 4}, {5, 4}, {95, 64}, {96, 128}, {383, 256}, {768, 1024}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        assert_int_equal(chain_of(filled(sides[i][0], 2, (Rgba){0}), 4096, true).levels[0].width,
                         sides[i][1]);
}

TEST(both_sides_halve_to_the_limit) {
    Image top = chain_of(filled(4000, 8, (Rgba){0}), 1024, true).levels[0];
    assert_int_equal(top.width, 1024);
    assert_int_equal(top.height, 2);
}

TEST(averages_light_and_weighs_by_alpha) {
    Image image = filled(2, 1, (Rgba){255, 255, 255, 255});
    image.pixels[1] = (Rgba){0, 0, 0, 255};
    assert_int_equal(chain_of(image, 16, true).levels[1].pixels[0].r, 188);
    image.pixels[1].a = 0;
    Rgba mixed = chain_of(image, 16, true).levels[1].pixels[0];
    assert_int_equal(mixed.r, 255);
    assert_int_equal(mixed.a, 128);
}

TEST(any_flat_image_stays_flat_down_to_one_pixel) {
    Random random = {1};
    for (int trial = 0; trial < 256; trial++) {
        Rgba color = {trial, 255 - trial, random_below(&random, 256), random_below(&random, 256)};
        Image image = filled(1 + random_below(&random, 40), 1 + random_below(&random, 40), color);
        MipChain chain = chain_of(image, 32, trial % 2);
        for (const Image *level = chain.levels; level < chain.levels + chain.count; level++)
            for (int i = 0; i < level->width * level->height; i++)
                assert_memory_equal(&level->pixels[i], &color, sizeof color);
        Image last = chain.levels[chain.count - 1];
        assert_int_equal(last.width * last.height, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_round_as_glu_rounds_them),
        cmocka_unit_test(both_sides_halve_to_the_limit),
        cmocka_unit_test(averages_light_and_weighs_by_alpha),
        cmocka_unit_test(any_flat_image_stays_flat_down_to_one_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
