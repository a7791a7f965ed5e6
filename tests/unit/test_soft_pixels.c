// Pixels whose right values can be worked out by hand, on each path of the software renderer.
#include "core/random.h"
#include "support/check.h"
#include "support/soup.h"

// After core/maths.h, whose types it uses and does not include.
#include <cglm/struct/cam.h>

enum { WIDTH = 83, HEIGHT = 45, ONCE = 51 };

static Arena arena;
static Renderer *renderer;

static const Material PLAIN = {.color = {{1, 1, 1, 1}}, .sides = SIDES_BOTH};

// Adds ONCE to a pixel each time it is drawn.
static const Material COUNTING = {
    .color = {{0.2F, 0, 0, 1}}, .blend = BLEND_ADD, .depth = DEPTH_IGNORE, .sides = SIDES_BOTH};

static mat4s in_pixels(void) {
    return glms_ortho(0, WIDTH, HEIGHT, 0, -1, 1);
}

static DrawItem item_of(const MeshDesc *geometry, Material material) {
    return (DrawItem){glms_mat4_identity(), material, .geometry = geometry};
}

static Image draw_items(mat4s projection, const DrawItem *items, int count) {
    Pass pass = {glms_mat4_identity(), projection, .item_count = count, .items = items};
    renderer->draw(renderer, &(Frame){WIDTH, HEIGHT, .pass_count = 1, .passes = &pass}, NULL);
    return last_picture(renderer, WIDTH, HEIGHT, &arena);
}

static Image draw(mat4s projection, const MeshDesc *geometry, Material material) {
    DrawItem item = item_of(geometry, material);
    return draw_items(projection, &item, 1);
}

// Square cells in the plane z = 0, with u and v from 0 to 1 across them all.
static MeshDesc grid(int cells, float left, float top, float right, float bottom) {
    int side = cells + 1, count = 0;
    vec3s *positions = ARENA_NEW(&arena, vec3s, side * side);
    vec2s *uvs = ARENA_NEW(&arena, vec2s, side * side);
    uint32_t *indices = ARENA_NEW(&arena, uint32_t, 6 * cells * cells);
    assert_true(positions && uvs && indices);
    for (int i = 0; i < side * side; i++) {
        int column = i % side, row = i / side;
        uvs[i] = vec2_of((float)column / cells, (float)row / cells);
        positions[i] = vec3_of(lerp(left, right, uvs[i].x), lerp(top, bottom, uvs[i].y), 0);
        const int corners[] = {i, i + side, i + 1, i + 1, i + side, i + side + 1};
        for (int k = 0; k < 6 && column < cells && row < cells; k++) indices[count++] = corners[k];
    }
    return (MeshDesc){side * side, count, .positions = positions, .uvs = uvs, .indices = indices};
}

static Texture texture_of(int width, int height, const Rgba *pixels, bool clamp) {
    return renderer->create_texture(renderer, &(TextureDesc){width, height, 1, {pixels}, clamp});
}

static void assert_drawn_once_from_row(Image picture, int first_row) {
    for (int y = first_row; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (image_at(&picture, x, y)->r != ONCE)
                fail_msg("%d,%d was drawn %d times", x, y, image_at(&picture, x, y)->r / ONCE);
}

// Odd trials put every vertex on a pixel's centre or corner, where the rule for ties decides.
TEST(a_mesh_covers_each_pixel_exactly_once) {
    const float meshes[][2] = {{4, 40}, {12, 8}, {24, 4}, {100, 1}, {3, 9000}, {3, 1e6F}};
    Random random = {1};
    for (int trial = 0; trial < 2 * COUNT_OF(meshes); trial++) {
        float cells = meshes[trial / 2][0], cell = meshes[trial / 2][1];
        MeshDesc mesh = grid(cells, -cell, -cell, cells * cell - cell, cells * cell - cell);
        for (int i = 0; i < 2 * mesh.vertex_count; i++) {
            float *at = &((vec3s *)mesh.positions)[i / 2].raw[i % 2];
            float nudge = random_between(&random, -0.2F, 0.2F) * min_float(cell, 100);
            *at += trial % 2 ? truncf(nudge * 2) / 2 + 0.5F : nudge;
        }
        assert_drawn_once_from_row(draw(in_pixels(), &mesh, COUNTING), 0);
    }
}

TEST(ground_that_runs_behind_the_eye_has_no_cracks) {
    MeshDesc mesh = grid(12, -90, -90, 90, 90);
    for (int turn = 0; turn < 8; turn++) {
        DrawItem item = item_of(&mesh, COUNTING);
        item.transform = transform_of(vec3_of(0.3F, -0.5F, 0), (float)turn, PI / 2, 0, 1);
        Image picture = draw_items(glms_perspective(1, 2, 0.01F, 500), &item, 1);
        assert_drawn_once_from_row(picture, HEIGHT / 2 + 1);
        assert_int_equal(image_at(&picture, 9, HEIGHT / 2 - 1)->r, 0);
    }
}

TEST(centres_on_top_and_left_edges_are_inside) {
    MeshDesc square = grid(1, 2.5F, 3.5F, 5.5F, 7.5F);
    Image picture = draw(in_pixels(), &square, COUNTING);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(image_at(&picture, x, y)->r,
                             ONCE * (x >= 2 && x < 5 && y >= 3 && y < 7));
}

TEST(a_line_has_one_pixel_in_each_column) {
    const vec3s ends[] = {{{-20, 3.3F, 0}}, {{200, 60.1F, 0}}};
    MeshDesc line = {2, 2, .positions = ends, .indices = (uint32_t[]){0, 1}, .lines = true};
    Image picture = draw(in_pixels(), &line, COUNTING);
    for (int x = 0; x < WIDTH; x++) {
        int sum = 0;
        for (int y = 0; y < HEIGHT; y++) sum += image_at(&picture, x, y)->r;
        assert_int_equal(sum, ONCE);
    }
}

TEST(a_texture_drawn_at_its_own_size_is_copied_exactly) {
    Rgba pixels[WIDTH * HEIGHT];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        uint32_t bits = hash_cell(i, 0, 0);
        pixels[i] = (Rgba){bits, bits >> 8, bits >> 16, 255};
    }
    MeshDesc square = grid(1, 0, 0, WIDTH, HEIGHT);
    for (int mix = 0; mix < 12; mix++) {
        Material material = PLAIN;
        material.base.texture = texture_of(WIDTH, HEIGHT, pixels, mix % 2);
        material.blend = mix / 2 % 2 ? BLEND_ALPHA : BLEND_NONE;
        material.filter = mix / 4;
        assert_memory_equal(draw(in_pixels(), &square, material).pixels, pixels, sizeof pixels);
    }
}

TEST(past_its_edge_a_texture_wraps_or_clamps) {
    const Rgba pixels[] = {{240, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, 255}};
    MeshDesc square = grid(1, 0, 0, 6, HEIGHT);
    Material material = PLAIN;
    for (int clamp = 0; clamp < 2; clamp++) {
        material.base.texture = texture_of(3, 1, pixels, clamp);
        Image picture = draw(in_pixels(), &square, material);
        assert_int_equal(picture.pixels[0].r, clamp ? 240 : 180);
        assert_int_equal(picture.pixels[5].r, clamp ? 0 : 60);
    }
}

TEST(the_level_follows_the_size_on_the_screen) {
    Rgba levels[4][64];
    TextureDesc desc = {8, 8, 4};
    for (int i = 0; i < 4 * 64; i++) levels[i / 64][i % 64] = (Rgba){i / 64 * 80, 0, 0, 255};
    for (int i = 0; i < 4; i++) desc.levels[i] = levels[i];
    Material material = PLAIN;
    material.base.texture = renderer->create_texture(renderer, &desc);
    MeshDesc square = grid(1, 0, 0, 8, 8);
    const float cases[][3] = {
        {0.5F, 0, 0}, {1.3F, 0, 30}, {1.5F, 80, 47}, {4, 160, 160}, {99, 240, 240}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        material.base.scale = vec2_of(0.1F, cases[i][0]);
        material.filter = FILTER_BILINEAR;
        assert_int_equal(draw(in_pixels(), &square, material).pixels[0].r, cases[i][1]);
        material.filter = FILTER_TRILINEAR;
        assert_near(draw(in_pixels(), &square, material).pixels[0].r, cases[i][2], 4);
    }
}

// A wall from 1 m to 3 m away is a quarter of the way along where it crosses the middle column.
TEST(colours_are_interpolated_with_perspective) {
    const vec3s corners[] = {{{-1, -9, -1}}, {{-1, 9, -1}}, {{3, 0, -3}}};
    const Rgba colors[] = {{0, 0, 0, 255}, {0, 0, 0, 255}, {240, 0, 0, 255}};
    MeshDesc wall = {3, 3, .positions = corners, .colors = colors,
                     .indices = (uint32_t[]){0, 1, 2}};
    Image picture = draw(glms_perspective(PI / 2, 1, 0.1F, 10), &wall, PLAIN);
    assert_in_range(image_at(&picture, WIDTH / 2, HEIGHT / 2)->r, 59, 61);
}

// More draws on one tile than the tuned path keeps claims for.
TEST(the_last_of_equally_near_items_shows) {
    MeshDesc strips[WIDTH * 3];
    DrawItem items[COUNT_OF(strips)];
    for (int i = 0; i < COUNT_OF(strips); i++) {
        strips[i] = grid(1, (float)i / 3 - 0.3F, 0, WIDTH, 1);
        items[i] = item_of(&strips[i], PLAIN);
        items[i].material.color.x = (float)i / 255;
    }
    Image picture = draw_items(in_pixels(), items, COUNT_OF(items));
    for (int x = 0; x < WIDTH; x++) assert_int_equal(picture.pixels[x].r, 3 * x + 2);
}

TEST(textures_update_and_destroyed_handles_draw_as_none) {
    MeshDesc square = grid(1, 0, 0, WIDTH, HEIGHT);
    DrawItem item = item_of(NULL, PLAIN);
    item.mesh = renderer->create_mesh(renderer, &square);
    Texture texture = item.material.base.texture = texture_of(1, 1, &(Rgba){10, 0, 0, 255}, false);
    renderer->update_texture(renderer, texture, &(TextureDesc){1, 1, 1, {&(Rgba){20, 0, 0, 255}}});
    assert_int_equal(draw_items(in_pixels(), &item, 1).pixels[0].r, 20);
    renderer->destroy_texture(renderer, texture);
    assert_int_equal(draw_items(in_pixels(), &item, 1).pixels[0].r, 255);
    renderer->destroy_mesh(renderer, item.mesh);
    assert_int_equal(draw_items(in_pixels(), &item, 1).pixels[0].r, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_covers_each_pixel_exactly_once),
        cmocka_unit_test(ground_that_runs_behind_the_eye_has_no_cracks),
        cmocka_unit_test(centres_on_top_and_left_edges_are_inside),
        cmocka_unit_test(a_line_has_one_pixel_in_each_column),
        cmocka_unit_test(a_texture_drawn_at_its_own_size_is_copied_exactly),
        cmocka_unit_test(past_its_edge_a_texture_wraps_or_clamps),
        cmocka_unit_test(the_level_follows_the_size_on_the_screen),
        cmocka_unit_test(colours_are_interpolated_with_perspective),
        cmocka_unit_test(the_last_of_equally_near_items_shows),
        cmocka_unit_test(textures_update_and_destroyed_handles_draw_as_none),
    };
    int failures = 0;
    for (SoftPath path = SOFT_TUNED; path <= SOFT_REFERENCE; path++) {
        renderer = soft_or_fail(1, path);
        print_message("%s\n", renderer->caps.name);
        failures += cmocka_run_group_tests(tests, NULL, NULL);
        renderer->destroy(renderer);
    }
    return failures;
}
