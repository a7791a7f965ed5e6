// The shipped game from its assets to pixels: what is drawn, what is left out, and what it costs.
#include <stdatomic.h>
#include <stdlib.h>

#include "content/asset_cache.h"
#include "game/autoplay/autoplay.h"
#include "platform/pool.h"
#include "render/soft/soft.h"
#include "support/check.h"
#include "support/landscape.h"
#include "view/outdoors/shadow_passes.h"
#include "view/scenery/mirror_solids.h"
#include "view/scenery/shade_light.h"
#include "view/view.h"

enum { WIDTH = 160, HEIGHT = 90, CROWD = 20 };

#define RIDGE_Z (-40.0)

// Missing from a build without sanitizers.
#pragma weak __sanitizer_install_malloc_and_free_hooks
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static AssetCache *cache;
static Renderer *renderer;
static View *view;
static Arena arena;
static FrameBuilder builder;
static Terrain island;
static Level level;
static World world;
static atomic_int mallocs;

static void count_malloc(const volatile void *memory, size_t size) {
    mallocs++;
}

static void ignore_free(const volatile void *memory) {
}

static int set_up(void **state) {
    Error error;
    cache = asset_cache_open(&(DataFolders){"data"}, &(ContentChoice){0}, LOAD_ALL & ~LOAD_SOUNDS,
                             POOL_ALL_CORES, &error);
    assert_succeeds(cache, error);
    const Assets *assets = &asset_cache_content(cache)->assets;
    assert_succeeds(terrain_create(assets->heights, assets->scale, &arena, &island, &error), error);
    renderer = soft_create(1, SOFT_TUNED);
    view = view_create(renderer, 2);
    return 0;
}

static int tear_down(void **state) {
    view_destroy(view);
    renderer->destroy(renderer);
    builder_free(&builder);
    arena_free(&arena);
    asset_cache_close(cache);
    return 0;
}

static ViewRequest open_level(const Terrain *terrain) {
    Error error;
    const Assets *assets = &asset_cache_content(cache)->assets;
    assert_succeeds(level_create(&(LevelSource){terrain, 1, assets}, &arena, &level, &error),
                    error);
    assert_succeeds(view_load(view, assets, &level, CHANGED_TERRAIN, &error), error);
    world_start(&world, &level, (WorldSetup){.difficulty = DIFFICULTY_NORMAL});
    return (ViewRequest){.camera.fov = glm_rad(DEFAULT_FOV_DEGREES),
                         .show = SHOW_ALL,
                         .quality = QUALITY_HIGH,
                         .waits = true,
                         .before = &world,
                         .after = &world};
}

static RenderStats draw(const ViewRequest *request) {
    builder_begin(&builder, WIDTH, HEIGHT);
    view_draw(view, request, &builder);
    return renderer->draw(renderer, builder_finish(&builder), NULL);
}

static float plain_with_a_ridge(int column, int row) {
    return row == 32 + (int)RIDGE_Z / 4 ? 1 : 0.1F;
}

// What a row of characters at this `z` adds to the frame of someone at the origin who looks along
// -Z.
static int crowd_triangles(ViewRequest request, double z) {
    Actor actors[CROWD];
    for (int i = 0; i < CROWD; i++)
        actors[i] =
            (Actor){ROLE_SHOOTER, level_surface(&level, (i - CROWD / 2.0) * z / 40, z), .scale = 1};
    request.actors = actors;
    request.actor_count = CROWD;
    request.camera.eye = level_surface(&level, 0, 0);
    request.camera.eye.y += 1.7;
    request.show = SHOW_TERRAIN;
    int ground = (int)draw(&request).triangles;
    request.show |= SHOW_CHARACTERS;
    return (int)draw(&request).triangles - ground;
}

TEST(characters_are_coarser_far_away_and_left_out_behind_a_hill_or_the_eye) {
    TerrainScale scale = {.cell_size = 4, .height_scale = 30, .sea_level = 0};
    ViewRequest request = open_level(landscape_of(65, 65, plain_with_a_ridge, scale));
    int near = crowd_triangles(request, -3), far = crowd_triangles(request, -30);
    assert_in_range(far, 1, near / 2);
    assert_int_equal(crowd_triangles(request, RIDGE_Z - 20), 0);
    assert_int_equal(crowd_triangles(request, 10), 0);

    request.full_detail = true;
    int whole = crowd_triangles(request, -3);
    assert_true(whole >= near);
    assert_int_equal(crowd_triangles(request, -30), whole);
    assert_int_equal(crowd_triangles(request, RIDGE_Z - 20), whole);
}

static int pixels_left_clear(const ViewRequest *request) {
    static Rgba pixels[WIDTH * HEIGHT];
    builder_begin(&builder, WIDTH, HEIGHT);
    view_draw(view, request, &builder);
    assert_true(builder.frame.covered);
    builder.frame.clear_color = vec3_of(1, 0, 1);
    renderer->draw(renderer, builder_finish(&builder), NULL);
    renderer->read_pixels(renderer, pixels);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += pixels[i].r == 255 && pixels[i].g == 0 && pixels[i].b == 255;
    return count;
}

TEST(the_sky_keeps_its_promise_to_sample_half_a_texel_inside_its_edges) {
    ViewRequest request = open_level(&island);
    request.camera.eye.y = island.heights.high + 1;
    draw(&request);
    float half_texel = 0.5F / (float)asset_cache_content(cache)->assets.sky->faces[SKY_FRONT].width;
    int faces = 0;
    const Pass *pass = &builder.frame.passes[0];
    for (const DrawItem *item = pass->items; item < pass->items + pass->item_count; item++) {
        if (!item->material.base.off_edges) continue;
        faces++;
        for (int i = 0; i < item->geometry->vertex_count; i++) {
            assert_near(item->geometry->uvs[i].x, 0.5, 0.5 - half_texel);
            assert_near(item->geometry->uvs[i].y, 0.5, 0.5 - half_texel);
        }
    }
    assert_true(faces >= SKY_SIDES);
}

TEST(the_sky_is_left_out_only_where_something_else_is_drawn) {
    ViewRequest request = open_level(&island);
    request.free_camera = true;
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        float reach = 1.2F * (float)island.half_width;
        Position eye = {random_between(&random, -reach, reach), 0,
                        random_between(&random, -reach, reach)};
        eye.y = terrain_height_at(&island, eye.x, eye.z) + exp2f(random_between(&random, 0, 9));
        request.camera = (Camera){eye, random_between(&random, 0, TAU),
                                  random_between(&random, -1, 0.5F), 0, request.camera.fov};
        request.show = SHOW_SKY | SHOW_TERRAIN | (i % 2 ? SHOW_WATER : 0);
        assert_int_equal(pixels_left_clear(&request), 0);
    }
}

static float pillar(int column, int row) {
    return hypotf((float)column - 32, (float)row - 32) < 8 ? 1 : 0;
}

// A pillar 64 metres wide stands 60 out of deep water.
static const Terrain *pillar_in_the_sea(void) {
    return landscape_of(65, 65, pillar, (TerrainScale){4, 80, 20});
}

// Whether the ray that leaves the sea `distance` from the eye meets the land.
static bool mirrored_ray_hits(const MirrorRays *rays, float distance) {
    vec3s way = vec3_of(rays->bearing.x * distance, rays->height, rays->bearing.y * distance);
    Position from = {rays->eye.x + way.x, level.terrain->sea_level, rays->eye.z + way.z};
    return terrain_raycast(level.terrain, from, glms_vec3_normalize(way), 2000, &distance);
}

TEST(the_mirror_agrees_with_rays_cast_from_the_water) {
    enum { POINTS = 60 };
    static MirrorTiles tiles;
    const Terrain *terrain = pillar_in_the_sea();
    Error error;
    assert_succeeds(level_create(&(LevelSource){terrain, 1}, &arena, &level, &error), error);
    Atmosphere air = {.to_sun = {{0, 1, 0}}, .fog.end = 3000};
    mirror_tiles_reset(&tiles, &level, NULL, &air);
    tiles.paints_left = 1000;
    Random random = {5};
    int lands = 0, skies = 0;
    for (int i = 0; i < 24; i++) {
        float yaw = TAU * (float)i / 24, away = random_between(&random, 60, 900);
        float distances[POINTS];
        for (int k = 0; k < POINTS; k++) distances[k] = (away - 40) * powf(0.9F, (float)k);
        vec2s bearing = vec2_of(sinf(yaw), -cosf(yaw));
        float height = random_between(&random, 1, 30);
        Position eye = {-bearing.x * away, terrain->sea_level + height, -bearing.y * away};
        MirrorRays rays = {&air, eye, height, bearing, POINTS, distances};
        Rgba seen[POINTS] = {0};
        mirror_trace(&tiles, &rays, &(MirrorLine){seen, (float[POINTS]){0}});
        // Near the skyline, trees and the grid's coarseness may go either way.
        for (int k = 0; k < POINTS; k++) {
            bool land = mirrored_ray_hits(&rays, 0.85F * distances[k]);
            bool sky = !mirrored_ray_hits(&rays, min_float(1.4F * distances[k], away - 33));
            if (land || sky) assert_int_equal(seen[k].a, land ? 255 : 0);
            lands += land;
            skies += sky;
        }
    }
    assert_true(lands > 200 && skies > 200);
    mirror_tiles_reset(&tiles, NULL, NULL, NULL);
}

TEST(a_landmark_in_the_sea_is_mirrored_by_its_triangles_alone) {
    static const CollisionMesh SOLID;
    static MirrorTiles tiles;
    Error error;
    assert_succeeds(level_create(&(LevelSource){pillar_in_the_sea(), 1}, &arena, &level, &error),
                    error);
    level.landmarks[LANDMARK_WRECK] = (Landmark){&SOLID, {96, 20, 96}, {96, 20, 96}};
    mirror_tiles_reset(&tiles, &level, NULL, &(Atmosphere){.to_sun = {{0, 1, 0}}});
    tiles.paints_left = 1;
    MirrorTile *tile = mirror_tiles_find(&tiles, 0, 1, 1);
    assert_true(mirror_tiles_paint(&tiles, tile));
    assert_true(tile->top < 0);
    mirror_tiles_reset(&tiles, NULL, NULL, NULL);
}

TEST(a_lintel_is_mirrored_with_sky_beneath_it_and_behind_nearer_land) {
    // From 10 to 20 metres above the sea, 100 ahead of an eye that is 10 above it.
    CollisionTriangle lintel = {{{{-9, 10, 0}}, {{9, 10, 0}}, {{0, 20, 0}}}};
    CollisionMesh mesh;
    assert_true(collision_mesh_create((Position){0, 5, -100}, &lintel, 1, &arena, &mesh));
    const float distances[] = {90, 51, 49, 40, 34, 33};
    Atmosphere air = {.ambient = glms_vec3_one(), .fog.end = 1e6F};
    MirrorRays rays = {&air, {0.01, 15, 0}, 10, {{0, -1}}, COUNT_OF(distances), distances};
    Rgba seen[COUNT_OF(distances)] = {[3] = {0, 9, 0, 255}, [4] = {0, 9, 0, 255}};
    MirrorLine line = {seen, (float[COUNT_OF(distances)]){[3] = 80, [4] = 120}};
    mirror_solid_trace(&(MirrorSolid){&mesh, {{1, 0, 0}}},
                       &(MirrorFan){rays.eye, 0.01F, 1, &rays, &line});
    const int reds[] = {0, 0, 255, 0, 255, 0};
    for (int i = 0; i < COUNT_OF(reds); i++) assert_int_equal(seen[i].r, reds[i]);
    assert_int_equal(line.end, 5);
}

// How much redder than blue the sea is at a column, this far below the horizon.
static int warmth_of_sea(const ViewRequest *request, int column, float slope) {
    static Rgba pixels[WIDTH * HEIGHT];
    draw(request);
    renderer->read_pixels(renderer, pixels);
    int row = (int)(HEIGHT / 2.0F * (1 + slope / tanf(request->camera.fov / 2)));
    return pixels[row * WIDTH + column].r - pixels[row * WIDTH + column].b;
}

TEST(the_sea_shows_the_land_upside_down_in_its_one_opaque_layer) {
    ViewRequest request = open_level(pillar_in_the_sea());
    request.show = SHOW_WATER;
    request.camera.eye = (Position){0, 22, 230};
    const int beside = WIDTH / 2 + 25;
    const float top = 62.0F / 200;
    assert_true(warmth_of_sea(&request, WIDTH / 2, top / 2) >
                warmth_of_sea(&request, beside, top / 2) + 15);
    assert_near(warmth_of_sea(&request, WIDTH / 2, 1.5F * top),
                warmth_of_sea(&request, beside, 1.5F * top), 10);

    // A cell is known by its first vertex.
    const Pass *pass = &builder.frame.passes[0];
    static bool drawn[1 << 16];
    int mirroring = 0;
    for (const DrawItem *item = pass->items; item < pass->items + pass->item_count; item++) {
        if (item->material.sides != SIDES_BOTH || item->material.blend == BLEND_ADD) continue;
        if (item->geometry->detail_uvs && item->material.blend == BLEND_NONE) mirroring++;
        for (int i = 0; i < item->geometry->index_count; i += 6) {
            assert_false(drawn[item->geometry->indices[i]]);
            drawn[item->geometry->indices[i]] = true;
        }
    }
    assert_int_equal(mirroring, 1);
}

TEST(shade_is_lit_from_the_sides_unless_both_colours_are_stated) {
    Assets assets = asset_cache_content(cache)->assets;
    DrawContext context = {.atmosphere = atmosphere_daylight(&assets, &island)};
    const Atmosphere *air = &context.atmosphere;
    ShadeLight light = shade_light_of(air);
    float level_light = luma(shade_light_on(&light, vec3_of(0, 1, 0)));
    assert_near(level_light, luma(air->ambient), 0.02);
    vec3s sky_side = shade_light_on(&light, light.fills[FILL_SKY].to_light);
    vec3s land_side = shade_light_on(&light, light.fills[FILL_BOUNCE].to_light);
    assert_true(luma(sky_side) > 1.4F * luma(shade_light_on(&light, vec3_of(0, -1, 0))));
    assert_true(sky_side.z / sky_side.x > 1.1F * land_side.z / land_side.x);
    assert_int_equal(draw_context_pass(&context).light_count, 1 + FILL_COUNT);

    // As the benchmark's scene has them.
    WorldConfig config = *assets.config;
    config.sun.color = glms_vec3_one();
    config.sun.ambient = glms_vec3_fill(0.35F);
    assets.config = &config;
    context.atmosphere = atmosphere_daylight(&assets, &island);
    Pass pass = draw_context_pass(&context);
    assert_int_equal(pass.light_count, 1);
    assert_true(glms_vec3_eqv(pass.ambient, config.sun.ambient));
}

// A wall in the north, and behind it a low ridge that runs away from it.
static float ridge_behind_a_wall(int column, int row) {
    return row < 20 ? 1 : 0.1F + max_float(0.05F - 0.006F * fabsf((float)column - 32), 0);
}

TEST(the_painted_ground_keeps_its_form_in_a_hills_shadow) {
    enum { SIDE = 33 };
    Assets assets = asset_cache_content(cache)->assets;
    WorldConfig config = *assets.config;
    config.sun.yaw = 0;
    assets.config = &config;
    const Terrain *terrain = landscape_of(65, 65, ridge_behind_a_wall, (TerrainScale){4, 200, 0});
    Error error;
    assert_succeeds(level_create(&(LevelSource){terrain, 1}, &arena, &level, &error), error);

    // The same ground in even light is the measure, since its own colour varies.
    float sides[2][2] = {0};
    for (int even = 0; even < 2; even++) {
        Atmosphere air = atmosphere_daylight(&assets, terrain);
        if (even) air = (Atmosphere){air.to_sun, air.sun_color, air.ambient};
        Rgba pixels[SIDE][SIDE];
        assert_true(ground_paint_patch(ground_paint_create(&assets, &level, &air, &arena), -24, -10,
                                       48, &arena, &(Image){SIDE, SIDE, pixels[0]}));
        for (int row = 0; row < SIDE; row++)
            for (int side = 0; side < 2; side++)
                sides[even][side] += luma(rgba_color(pixels[row][side ? SIDE - 5 : 4]));
    }
    float west = sides[0][0] / sides[1][0], east = sides[0][1] / sides[1][1];
    assert_true(west > 1.05F);
    assert_true(east > 1.1F * west);
}

TEST(a_steady_frame_of_a_fight_allocates_nothing) {
    static Autoplay player;
    if (__sanitizer_install_malloc_and_free_hooks)
        assert_true(__sanitizer_install_malloc_and_free_hooks(count_malloc, ignore_free));
    else
        skip();
    ViewRequest request = open_level(&island);
    autoplay_start(&player, 1);
    while (!world.stats.kills)
        world_step(&world, &level, autoplay_command(&player, &world, &level));
    Placement eye = world_eye(&world, &world, 1);
    request.camera =
        (Camera){eye.position, eye.angles.yaw, eye.angles.pitch, 0, request.camera.fov};
    request.seconds = (double)world.tick / TICKS_PER_SECOND;

    // The ground out of sight is built a few patches a frame, so it takes a while to be steady.
    int quiet = 0;
    for (int frame = 0; frame < 200 && quiet < 8; frame++) {
        mallocs = 0;
        request.seconds += 1.0 / TICKS_PER_SECOND;
        assert_true(draw(&request).draws > 20);
        if (frame == 0) assert_true(mallocs > 0);
        quiet = mallocs ? 0 : quiet + 1;
    }
    assert_int_equal(quiet, 8);
}

// Where a place lies in each shadow map, in texels, for an eye that has gone some way from it.
static vec2s in_shadow_map(int index, float gone) {
    const Position place = {50001.3, 40, -70002.9};
    Outdoors outdoors = {.quality = QUALITY_HIGH};
    shadow_passes_describe(&outdoors);
    builder_begin(&builder, WIDTH, HEIGHT);
    DrawContext context = {&builder,
                           {position_moved(place, glms_vec3_fill(gone)), .yaw = gone},
                           .atmosphere.to_sun = direction_of(4, 0.5F),
                           .quality = QUALITY_HIGH,
                           .outdoors = &outdoors};
    ShadowPass pass;
    assert_true(shadow_pass_begin(&context, index, &pass));
    mat4s to_map = glms_mat4_mul(pass.context.projection, pass.context.view);
    return glms_vec2_scale(glms_vec2(glms_mat4_mulv3(to_map, from_eye(&context, place), 1)),
                           (float)outdoors.shadow_side / 2);
}

TEST(shadow_maps_follow_the_eye_in_whole_texels) {
    for (int index = 0; index < RENDER_MAX_SHADOW_MAPS; index++)
        for (int step = 1; step < 9; step++) {
            vec2s moved =
                glms_vec2_sub(in_shadow_map(index, 0.37F * (float)step), in_shadow_map(index, 0));
            assert_true(glms_vec2_norm(moved) > 1);
            assert_near(moved.x, roundf(moved.x), 0.01);
            assert_near(moved.y, roundf(moved.y), 0.01);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_are_coarser_far_away_and_left_out_behind_a_hill_or_the_eye),
        cmocka_unit_test(the_sky_keeps_its_promise_to_sample_half_a_texel_inside_its_edges),
        cmocka_unit_test(the_sky_is_left_out_only_where_something_else_is_drawn),
        cmocka_unit_test(the_mirror_agrees_with_rays_cast_from_the_water),
        cmocka_unit_test(a_landmark_in_the_sea_is_mirrored_by_its_triangles_alone),
        cmocka_unit_test(a_lintel_is_mirrored_with_sky_beneath_it_and_behind_nearer_land),
        cmocka_unit_test(the_sea_shows_the_land_upside_down_in_its_one_opaque_layer),
        cmocka_unit_test(shade_is_lit_from_the_sides_unless_both_colours_are_stated),
        cmocka_unit_test(the_painted_ground_keeps_its_form_in_a_hills_shadow),
        cmocka_unit_test(shadow_maps_follow_the_eye_in_whole_texels),
        cmocka_unit_test(a_steady_frame_of_a_fight_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
