// The paths of the software renderer against each other, and against input that makes no sense.
#include <stdlib.h>

#include "support/check.h"
#include "support/gallery.h"
#include "support/soup.h"

// The tuned path is within TOLERANCE of the reference in every channel, but for the few pixels on
// a border (of a triangle, a mip level or the alpha test) or under steep perspective.
enum { TOLERANCE = 4, STRAYS_IN_A_THOUSAND = 10 };

static Arena arena;

static int count_strays(Image a, Image b) {
    int strays = 0;
    for (int i = 0; i < a.width * a.height; i++) {
        Rgba p = a.pixels[i], q = b.pixels[i];
        strays += max_int(abs(p.r - q.r), max_int(abs(p.g - q.g), abs(p.b - q.b))) > TOLERANCE;
    }
    return strays;
}

TEST(the_tuned_paths_draw_what_the_reference_does) {
    Renderer *reference = soft_or_fail(1, SOFT_REFERENCE);
    Renderer *tuned[] = {soft_or_fail(1, SOFT_TUNED), soft_or_fail(1, SOFT_AVX2),
                         soft_or_fail(1, SOFT_PORTABLE)};
    for (Soup soup = {.width = 163, .height = 113, .items = 45}; soup.seed < 12; soup.seed++) {
        Image wanted = soup_draw(reference, soup, NULL, &arena);
        for (int i = 0; i < COUNT_OF(tuned); i++) {
            int strays = count_strays(wanted, soup_draw(tuned[i], soup, NULL, &arena));
            if (strays * 1000 > STRAYS_IN_A_THOUSAND * soup.width * soup.height)
                fail_msg("%s, seed %d: %d strays", tuned[i]->caps.name, (int)soup.seed, strays);
        }
    }
    for (int i = 0; i < COUNT_OF(tuned); i++) tuned[i]->destroy(tuned[i]);
    reference->destroy(reference);
}

TEST(the_tuned_path_draws_the_gallery) {
    Renderer *tuned = soft_or_fail(2, SOFT_TUNED);
#ifdef __aarch64__
    assert_non_null(strstr(tuned->caps.name, "NEON"));
#endif
    gallery_compare(tuned, LIGHTS_PER_VERTEX, "soft");
    tuned->destroy(tuned);
}

// In a target with a margin all round, which must stay as it was.
static void assert_fills_only_the_frame(Renderer *renderer, Soup soup) {
    enum { MARGIN = 9, UNTOUCHED = 0x5A5A5A5A };
    int stride = soup.width + 2 * MARGIN, count = stride * (soup.height + 2 * MARGIN);
    uint32_t *pixels = ARENA_NEW(&arena, uint32_t, count);
    assert_non_null(pixels);
    for (int i = 0; i < count; i++) pixels[i] = UNTOUCHED;
    soup_draw(renderer, soup, &(FrameBuffer){pixels + MARGIN * stride + MARGIN, stride}, &arena);
    for (int i = 0; i < count; i++) {
        int x = i % stride - MARGIN, y = i / stride - MARGIN;
        bool in_frame = x >= 0 && x < soup.width && y >= 0 && y < soup.height;
        if (in_frame == (pixels[i] == UNTOUCHED)) fail_msg("seed %d: %d,%d", (int)soup.seed, x, y);
    }
}

TEST(nothing_is_written_outside_a_frame_of_any_size) {
    const int sizes[][2] = {{1, 1},
                            {3, 2},
                            {5, 33},
                            {63, 31},
                            {64, 32},
                            {65, 33},
                            {SOFT_MAX_SIDE, 1},
                            {1, SOFT_MAX_SIDE}};
    for (SoftPath path = SOFT_TUNED; path <= SOFT_REFERENCE; path++) {
        Renderer *renderer = soft_or_fail(1, path);
        for (int i = 0; i < COUNT_OF(sizes); i++)
            assert_fills_only_the_frame(renderer, (Soup){i, sizes[i][0], sizes[i][1], .items = 15});
        renderer->destroy(renderer);
    }
}

TEST(huge_tiny_and_nan_values_are_safe) {
    for (SoftPath path = SOFT_TUNED; path <= SOFT_REFERENCE; path++) {
        Renderer *renderer = soft_or_fail(1, path);
        for (int seed = 0; seed < 40; seed++)
            assert_fills_only_the_frame(renderer, (Soup){seed, 70, 34, .items = 30, .wild = true});
        renderer->destroy(renderer);
    }
}

TEST(an_empty_or_oversized_frame_is_not_drawn) {
    Renderer *renderer = soft_or_fail(1, SOFT_TUNED);
    uint32_t pixel = 7;
    const Frame frames[] = {{0, 0}, {5, 0}, {-1, 5}, {SOFT_MAX_SIDE + 1, 1}};
    for (int i = 0; i < COUNT_OF(frames); i++)
        renderer->draw(renderer, &frames[i], &(FrameBuffer){&pixel, 1});
    assert_int_equal(pixel, 7);
    renderer->destroy(renderer);
}

// The hidden one of the two opaque layers is tested, but never shaded.
TEST(overdraw_counts_tests_shading_and_blending) {
    const MeshDesc whole = {3, 3, .positions = (vec3s[]){{{-1, -1, 0}}, {{9, -1, 0}}, {{-1, 9, 0}}},
                            .indices = (uint32_t[]){0, 1, 2}};
    DrawItem items[3];
    for (int i = 0; i < 3; i++)
        items[i] = (DrawItem){glms_mat4_identity(),
                              {MATERIAL_WHITE, .blend = i == 2 ? BLEND_ADD : BLEND_NONE},
                              .geometry = &whole};
    Pass pass = {glms_mat4_identity(), glms_mat4_identity(), .item_count = 3, .items = items};
    Frame frame = {128, 64, .pass_count = 1, .passes = &pass};
    Renderer *renderer = soft_or_fail(2, SOFT_TUNED);
    renderer->draw(renderer, &frame, NULL);
    Overdraw overdraw = renderer->draw(renderer, &frame, NULL).overdraw;
    assert_near(overdraw.tested, 3, 0);
    assert_near(overdraw.shaded, 2, 0);
    assert_near(overdraw.blended, 1, 0);
    renderer->destroy(renderer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tuned_paths_draw_what_the_reference_does),
        cmocka_unit_test(the_tuned_path_draws_the_gallery),
        cmocka_unit_test(nothing_is_written_outside_a_frame_of_any_size),
        cmocka_unit_test(huge_tiny_and_nan_values_are_safe),
        cmocka_unit_test(an_empty_or_oversized_frame_is_not_drawn),
        cmocka_unit_test(overdraw_counts_tests_shading_and_blending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
