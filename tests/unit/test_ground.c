// The ground as it is drawn, judged from pictures by the software renderer.
#include <stdlib.h>

#include "core/random.h"
#include "render/soft/soft.h"
#include "support/check.h"
#include "support/landscape.h"
#include "view/scenery/leaf_cards.h"
#include "view/terrain/ground.h"
#include "view/terrain/patch_layers.h"

enum { WIDTH = 160, HEIGHT = 90 };

static Rgba green = {0, 255, 0, 255};
static const Image GREEN = {1, 1, &green};
static const Atmosphere PLAIN_AIR = {
    .to_sun = {{0, 1, 0}}, .ambient = {{1, 1, 1}}, .tint = {{1, 1, 1}}};

typedef struct {
    Renderer *renderer;
    const Terrain *terrain;
    Ground *ground;
    FrameBuilder builder;
    Horizon horizon;
} Rig;

static Rig *rig_create(const Terrain *terrain) {
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    rig->renderer = soft_create(1, SOFT_TUNED);
    rig->terrain = terrain;
    rig->ground = ground_create(rig->renderer, 2);
    GroundSource source = {terrain, .picture = {&GREEN, 1}, .picture_repeat = 10,
                           .daylight = PLAIN_AIR};
    ground_set_source(rig->ground, &source, false);
    return rig;
}

static void rig_destroy(Rig *rig) {
    ground_destroy(rig->ground);
    rig->renderer->destroy(rig->renderer);
    builder_free(&rig->builder);
    free(rig);
}

static const Frame *rig_frame(Rig *rig, Camera camera, int lines, float pixel_error,
                              bool occludes) {
    builder_begin(&rig->builder, lines * WIDTH / HEIGHT, lines);
    DrawContext context = {&rig->builder,
                           camera,
                           .near = 0.3F,
                           .far = 3000,
                           .atmosphere = PLAIN_AIR,
                           .pixel_error = pixel_error,
                           .horizon = occludes ? &rig->horizon : NULL,
                           .waits = true};
    draw_context_update(&context);
    horizon_scan(&rig->horizon, rig->terrain, &camera, (float)WIDTH / HEIGHT, context.far);
    ground_update(rig->ground, &context, -INFINITY);
    Pass pass = draw_context_pass(&context);
    builder_add_pass(&rig->builder, &pass);
    ground_draw(rig->ground, &context, -INFINITY);
    return builder_finish(&rig->builder);
}

// The first row of each column that shows ground. Fails if the background shows below it.
static RenderStats find_skyline(Rig *rig, const Frame *frame, int skyline[WIDTH]) {
    static Rgba pixels[HEIGHT][WIDTH];
    RenderStats stats = rig->renderer->draw(rig->renderer, frame, NULL);
    rig->renderer->read_pixels(rig->renderer, pixels[0]);
    for (int x = 0; x < WIDTH; x++) {
        int y = 0;
        while (y < HEIGHT && !pixels[y][x].g) y++;
        for (skyline[x] = y; y < HEIGHT; y++)
            if (!pixels[y][x].g) fail_msg("a crack at %d, %d", x, y);
    }
    return stats;
}

static Camera camera_on(const Terrain *terrain, Random *random) {
    Position eye = {random_between(random, -200, 200), 0, random_between(random, -200, 200)};
    eye.y = terrain_height_at(terrain, eye.x, eye.z) + random_between(random, 2, 12);
    return (Camera){eye, random_between(random, 0, TAU), .fov = 1};
}

static float ridges(int column, int row) {
    return column % 64 == 37 || (row + column / 3) % 128 == 0 ? 1
                                                              : landscape_hills(column, row) / 4;
}

TEST(a_mesh_stays_near_the_ground_and_the_finest_is_the_ground) {
    const Terrain *terrain = landscape_of(129, 129, landscape_hills, (TerrainScale){2, 60, 0});
    const struct {
        PatchPlace place;
        float tolerance;
    } cases[] = {{{6, 0, 1}, 0.5F}, {{6, 1, 1}, 2},    {{3, 5, 2}, 0},
                 {{0, 7, 8}, 0},    {{-2, 33, 30}, 0}, {{4, -1, 3}, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        MeshDesc mesh;
        PatchShape shape;
        PatchArea area = patch_area(terrain, cases[i].place);
        assert_true(patch_mesh_build(terrain, cases[i].place, (MeshRules){cases[i].tolerance},
                                     &arena, &mesh, &shape));
        float covered = 0;
        for (const uint32_t *at = mesh.indices; at < mesh.indices + mesh.index_count; at += 3) {
            vec3s a = mesh.positions[at[0]], b = mesh.positions[at[1]], c = mesh.positions[at[2]];
            float from_above = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)).y / 2;
            if (from_above == 0) continue; // the skirt
            vec3s middle = glms_vec3_divs(glms_vec3_add(glms_vec3_add(a, b), c), 3);
            assert_near(middle.y, terrain_height_at(terrain, area.x + middle.x, area.z + middle.z),
                        2 * shape.error + 1e-3);
            covered += from_above;
        }
        assert_true(shape.error <= cases[i].tolerance);
        assert_near(covered / (area.size * area.size), 1, 1e-4);
        arena_free(&arena);
    }
}

TEST(no_background_shows_through_tall_ridges) {
    Rig *rig = rig_create(landscape_of(513, 513, ridges, (TerrainScale){1, 60, 0}));
    Random random = {4};
    int skyline[WIDTH];
    for (int view = 0; view < 8; view++) {
        Camera camera = camera_on(rig->terrain, &random);
        camera.eye.y += 60;
        find_skyline(rig, rig_frame(rig, camera, HEIGHT, 2, true), skyline);
    }
    rig_destroy(rig);
}

TEST(shortcuts_save_triangles_and_move_the_skyline_by_about_a_pixel) {
    const Terrain *terrain = landscape_of(257, 257, landscape_hills, (TerrainScale){2, 50, 0});
    Rig *fast = rig_create(terrain), *full = rig_create(terrain);
    Random random = {5};
    for (int view = 0; view < 3; view++) {
        Camera camera = camera_on(terrain, &random);
        int got[WIDTH], want[WIDTH];
        RenderStats few = find_skyline(fast, rig_frame(fast, camera, HEIGHT, 1, true), got);
        RenderStats all = find_skyline(full, rig_frame(full, camera, HEIGHT, 0, false), want);
        for (int x = 0; x < WIDTH; x++) assert_near(got[x], want[x], 2);
        assert_true(few.triangles < all.triangles / 10);
    }
    rig_destroy(fast);
    rig_destroy(full);
}

TEST(hidden_slices_are_many_and_drawing_them_adds_nothing) {
    static Rgba pixels[2][HEIGHT * WIDTH];
    Rig *rig = rig_create(landscape_of(257, 257, landscape_hills, (TerrainScale){2, 50, 0}));
    Random random = {6};
    int hidden = 0, drawn = 0;
    for (int view = 0; view < 6; view++) {
        const Frame *frame = rig_frame(rig, camera_on(rig->terrain, &random), HEIGHT, 1, true);
        rig->renderer->draw(rig->renderer, frame, NULL);
        rig->renderer->read_pixels(rig->renderer, pixels[0]);
        DrawItem *items = (DrawItem *)frame->passes[0].items;
        for (DrawItem *item = items; item < items + frame->passes[0].item_count; item++) {
            uint64_t seen = ~item->hidden_slices;
            drawn += __builtin_popcountll(seen);
            hidden += RENDER_MAX_SLICES - __builtin_clzll(seen) - __builtin_popcountll(seen);
            item->hidden_slices = 0;
        }
        rig->renderer->draw(rig->renderer, frame, NULL);
        rig->renderer->read_pixels(rig->renderer, pixels[1]);
        assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    }
    assert_true(hidden > drawn / 10);
    rig_destroy(rig);
}

static int largest_difference(Rig *a, Rig *b) {
    static Rgba pixels[2][HEIGHT * WIDTH];
    a->renderer->read_pixels(a->renderer, pixels[0]);
    b->renderer->read_pixels(b->renderer, pixels[1]);
    int most = 0;
    for (int i = 0; i < HEIGHT * WIDTH; i++)
        most = max_int(
            max_int(abs(pixels[0][i].r - pixels[1][i].r), abs(pixels[0][i].g - pixels[1][i].g)),
            most);
    return most;
}

// Looks down on a picture, and gives how many of the patches in sight are drawn without it.
static int dyed_patches(const Image *picture, float repeat) {
    static Rgba grey = {100, 100, 100, 255};
    const Image detail = {1, 1, &grey};
    const Terrain *terrain = landscape_of(65, 65, landscape_hills, (TerrainScale){2, 5, 0});
    GroundSource source = {terrain,
                           .picture = {picture, 2},
                           .picture_repeat = repeat,
                           .daylight = PLAIN_AIR,
                           .detail = {&detail, 3},
                           .detail_repeat = 500};
    Rig *rigs[] = {rig_create(terrain), rig_create(terrain)};
    int baked[2] = {0};
    for (int shortcuts = 0; shortcuts < 2; shortcuts++) {
        Rig *rig = rigs[shortcuts];
        ground_set_source(rig->ground, &source, true);
        const Frame *frame = rig_frame(rig, (Camera){{3, 14, -5}, 0.4F, -1.5F, .fov = 1}, HEIGHT,
                                       (float)shortcuts, false);
        rig->renderer->draw(rig->renderer, frame, NULL);
        for (int i = 0; i < frame->passes->item_count; i++)
            baked[shortcuts] += !frame->passes->items[i].material.base.texture.id;
    }
    assert_int_equal(baked[0], 0);
    assert_near(largest_difference(rigs[0], rigs[1]), 0, 3);
    rig_destroy(rigs[0]);
    rig_destroy(rigs[1]);
    return baked[1];
}

TEST(only_a_smooth_picture_goes_into_the_vertices_and_it_looks_the_same) {
    enum { SIDE = 128 };
    static Rgba pixels[SIDE * SIDE];
    Image picture = {SIDE, SIDE, pixels};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            *image_at(&picture, x, y) =
                rgba_of(vec3_of(0.5F + 0.4F * sinf(TAU * 2 * (float)x / SIDE),
                                0.5F + 0.4F * sinf(TAU * (float)y / SIDE), 0),
                        1);
    assert_true(dyed_patches(&picture, NAN) > 0);
    assert_true(dyed_patches(&picture, 150) > 0);
    assert_int_equal(dyed_patches(&picture, 10), 0);

    // A few specks hardly move the mean, but would be missed.
    for (int i = 0; i < SIDE * SIDE; i += 101) pixels[i].b = 40;
    assert_int_equal(dyed_patches(&picture, NAN), 0);
}

TEST(a_larger_screen_gets_finer_ground) {
    Rig *rig = rig_create(landscape_of(257, 257, landscape_hills, (TerrainScale){2, 50, 0}));
    Camera camera = {{0, 120, 400}, .fov = 1};
    int small = rig_frame(rig, camera, 720, 1, false)->passes[0].item_count;
    assert_true(rig_frame(rig, camera, 2160, 1, false)->passes[0].item_count > 2 * small);
    rig_destroy(rig);
}

TEST(what_the_horizon_hides_no_ray_reaches) {
    const Terrain *terrain = landscape_of(257, 257, landscape_hills, (TerrainScale){2, 50, 0});
    static Horizon horizon;
    Random random = {6};
    int hidden = 0;
    for (int view = 0; view < 10; view++) {
        Camera camera = camera_on(terrain, &random);
        horizon_scan(&horizon, terrain, &camera, 1.8F, 500);
        for (int thing = 0; thing < 200; thing++) {
            vec3s way = direction_of(camera.yaw + random_between(&random, -0.7F, 0.7F), 0);
            Position top =
                position_moved(camera.eye, glms_vec3_scale(way, random_between(&random, 5, 300)));
            top.y = terrain_height_at(terrain, top.x, top.z) + 2;
            vec3s offset = position_offset(camera.eye, top);
            if (!horizon_hides(&horizon, glms_vec3_subs(offset, 0.5F), offset)) continue;
            float distance;
            assert_true(terrain_raycast(terrain, camera.eye, glms_vec3_normalize(offset),
                                        glms_vec3_norm(offset), &distance));
            hidden++;
        }
    }
    assert_true(hidden > 500);
}

static float area_in_uv(const vec2s *uvs, const uint32_t *indices, int count) {
    float area = 0;
    for (const uint32_t *at = indices; at < indices + count; at += 3)
        area += fabsf(glms_vec2_cross(glms_vec2_sub(uvs[at[1]], uvs[at[0]]),
                                      glms_vec2_sub(uvs[at[2]], uvs[at[0]]))) /
                2;
    return area;
}

static float cells_in(const MeshDesc *mesh) {
    return area_in_uv(mesh->uvs, mesh->indices, mesh->index_count) * SHEET_CELLS * SHEET_CELLS;
}

TEST(each_layer_gets_just_the_cells_where_it_shows) {
    const Terrain *terrain = landscape_of(129, 129, landscape_hills, (TerrainScale){2, 60, 0});
    Random random = {4};
    for (int level = -2; level <= 6; level++) {
        PaintSheet sheets[GROUND_LAYERS] = {0};
        int grass = 0, bare_rock = 0, rock_over_grass = 0;
        for (int row = 0; row < SHEET_CELLS; row++) {
            int rock_from = random_below(&random, 9),
                grass_to = rock_from + random_below(&random, 5);
            sheets[GROUND_GRASS].cells[row] = (1 << grass_to) - 1;
            sheets[GROUND_ROCK].cells[row] = UINT16_MAX << rock_from;
            grass += grass_to;
            rock_over_grass += grass_to - rock_from;
            bare_rock += SHEET_CELLS - grass_to;
        }
        Arena arena = {0};
        LayerMeshes layers;
        PatchPlace place = {level, 1, level & 1};
        assert_true(patch_layers_build(terrain, place, (MeshRules){level < 3 ? 1e-3F : 5}, sheets,
                                       &arena, &layers));
        const MeshDesc *cut_out = &layers.meshes[GROUND_ROCK][LAYER_CUT_OUT];
        assert_near(cells_in(&layers.meshes[GROUND_GRASS][LAYER_COVERS]), grass, 0.01);
        assert_near(cells_in(&layers.meshes[GROUND_ROCK][LAYER_COVERS]), bare_rock, 0.01);
        assert_near(cells_in(cut_out), rock_over_grass, 0.01);
        assert_int_equal(layers.meshes[GROUND_SAND][LAYER_COVERS].index_count, 0);
        PatchArea area = patch_area(terrain, place);
        int on_ground = 0;
        for (const vec3s *at = cut_out->positions; at < cut_out->positions + cut_out->vertex_count;
             at++)
            on_ground +=
                fabsf(terrain_height_at(terrain, area.x + at->x, area.z + at->z) - at->y) < 1e-3F;
        assert_true(on_ground > 0.8 * cut_out->vertex_count); // the rest are the skirt's
        arena_free(&arena);
    }
}

TEST(leaf_cards_lose_their_clear_corners_and_come_from_the_front) {
    enum { SIDE = 128, RADIUS = 40 };
    static Rgba disc[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            disc[y * SIDE + x].a = hypot(x - 63.5, y - 63.5) < RADIUS ? 255 : 0;
    vec3s positions[8];
    vec2s uvs[8];
    for (int i = 0; i < 8; i++) {
        uvs[i] = vec2_of(i & 1, i >> 1 & 1);
        positions[i] = vec3_of(uvs[i].x, uvs[i].y, i >> 2);
    }
    Surface two = {.vertex_count = 8,
                   .index_count = 12,
                   .positions = positions,
                   .uvs = uvs,
                   .indices = (uint32_t[]){0, 1, 2, 2, 1, 3, 4, 5, 6, 6, 5, 7}};
    FrameBuilder builder = {0};
    LeafCards cards = leaf_cards_of(&two, &(Image){SIDE, SIDE, disc}, 0.4F, &builder.arena);
    for (int way = -1; way <= 1; way += 2) {
        SceneryBatch batch;
        assert_true(batch_begin(&builder, 8 + cards.vertex_count, cards.index_count / 3, &batch));
        for (int i = 0; i < 8; i++)
            batch_vertex(&batch, positions[i], uvs[i], (Rgba){200 * (i & 1)});
        leaf_cards_add(&cards, vec2_of(0.1F, way), 0, &batch);
        float each = area_in_uv(batch.uvs, batch.indices, batch.index_count) / 2;
        assert_true(each > PI * RADIUS * RADIUS / (SIDE * SIDE) && each < 0.4F);
        assert_near(batch.positions[batch.indices[0]].z, way < 0, 1e-6);
        for (int i = 8; i < batch.vertex_count; i++) {
            assert_true(glms_vec2_distance(batch.uvs[i], vec2_of(0.5F, 0.5F)) >
                        (float)RADIUS / SIDE);
            assert_near(batch.positions[i].x, batch.uvs[i].x, 1e-5);
            assert_near(batch.colors[i].r, 200 * batch.uvs[i].x, 1);
        }
    }
    uvs[1].x = 2;
    assert_int_equal(
        leaf_cards_of(&two, &(Image){SIDE, SIDE, disc}, 0.4F, &builder.arena).vertex_count, 0);
    builder_free(&builder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_stays_near_the_ground_and_the_finest_is_the_ground),
        cmocka_unit_test(no_background_shows_through_tall_ridges),
        cmocka_unit_test(shortcuts_save_triangles_and_move_the_skyline_by_about_a_pixel),
        cmocka_unit_test(hidden_slices_are_many_and_drawing_them_adds_nothing),
        cmocka_unit_test(only_a_smooth_picture_goes_into_the_vertices_and_it_looks_the_same),
        cmocka_unit_test(a_larger_screen_gets_finer_ground),
        cmocka_unit_test(what_the_horizon_hides_no_ray_reaches),
        cmocka_unit_test(each_layer_gets_just_the_cells_where_it_shows),
        cmocka_unit_test(leaf_cards_lose_their_clear_corners_and_come_from_the_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
