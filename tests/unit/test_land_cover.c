// What covers the land: a real place's belts, an island's regions and landmarks, and the maps of
// materials.
#include "asset/slopes.h"
#include "content/asset_cache.h"
#include "content/layers.h"
#include "content/material.h"
#include "game/body.h"
#include "game/collision.h"
#include "game/layout.h"
#include "game/plane.h"
#include "support/check.h"
#include "support/float_files.h"
#include "support/landscape.h"
#include "support/model_files.h"
#include "support/scratch.h"
#include "view/scenery/ground_paint.h"
#include "view/scenery/landmark_shadows.h"
#include "view/scenery/stream_water.h"

enum { SIDE = 129, TEXELS = 32 };

// A slope of 14 degrees that rises eastwards to 1920 m.
static float ramp(int column, int row) {
    (void)row;
    return (float)column / (SIDE - 1);
}

static vec3s mean_paint(const GroundPaint *paint, double x) {
    Arena scratch = {0};
    Rgba pixels[TEXELS * TEXELS];
    vec3s sum = {0};
    for (int z = -2000; z < 2000; z += 500) {
        assert_true(
            ground_paint_patch(paint, x, z, 128, &scratch, &(Image){TEXELS, TEXELS, pixels}));
        for (int i = 0; i < COUNT_OF(pixels); i++) sum = glms_vec3_add(sum, rgba_color(pixels[i]));
    }
    arena_free(&scratch);
    return glms_vec3_divs(sum, 8 * TEXELS * TEXELS);
}

TEST(a_mountain_has_dark_forest_below_its_tree_line_and_grey_scree_on_top) {
    static const Atmosphere AIR = {.to_sun = {{0, 1, 0}}, .ambient = {{1, 1, 1}}};
    static Level level;
    static WorldConfig config;
    static Assets assets = {.config = &config};
    Arena arena = {0};
    config = world_config_default();
    level.terrain = landscape_of(SIDE, SIDE, ramp, (TerrainScale){60, 1920, 0, .snow_line = 2700});
    assert_near(scenery_tree_line(level.terrain), 1344, 1);
    assert_true(scenery_woods(&level, 3000, 0, 0) < 0);
    const GroundPaint *paint = ground_paint_create(&assets, &level, &AIR, &arena);
    assert_non_null(paint);
    vec3s forest = mean_paint(paint, -1000), top = mean_paint(paint, 3600);
    assert_true(forest.y < 0.36F && forest.y > 1.3F * forest.x); // plain grass has 0.5
    assert_true(top.y > 0.35F && top.y < 1.1F * top.x);
    arena_free(&arena);
}

static void write_exr(const char *name, vec4s left, vec4s right) {
    Writer file = {0};
    exr_write_floats((vec4s[]){left, right, left, right}, 2, 2,
                     (const char *[]){"B", "G", "R", NULL}, &file);
    scratch_write(name, file.data, file.size);
    writer_free(&file);
}

TEST(float_maps_of_a_material_are_linear_data) {
    static const char WHITE[] = "P5 2 2 255 \xff\xff\xff\xff";
    scratch_write("moss/moss_diff.pgm", WHITE, sizeof WHITE - 1);
    write_exr("moss/moss_arm.exr", vec4_of(1, 1, 0.25F, 0), vec4_of(0, 0, 1, 0));
    write_exr("moss/moss_disp.exr", glms_vec4_fill(-0.02F), glms_vec4_fill(-0.01F));
    Arena arena = {0};
    Folder folder;
    MaterialFiles files;
    GroundMaterial material;
    Warnings warnings = {0};
    Error error;
    assert_succeeds(folder_open(scratch_path("moss").text, NULL, &arena, &folder, &error), error);
    assert_succeeds(material_find(&folder, &files, &warnings, &error), error);
    assert_succeeds(material_load(&folder, &files, &arena, &material, &warnings, &error), error);
    assert_near(material.color.pixels[0].g, 196, 1); // 0.55 of the light
    assert_int_equal(material.color.pixels[1].g, 255);
    assert_int_equal(material.height.pixels[0].g, 0);
    assert_int_equal(material.height.pixels[1].g, 255);
    arena_free(&arena);
}

static Arena levels;
static AssetCache *cache;
static Terrain island_terrain;
static Level island;

static Level level_of(const Terrain *terrain, uint64_t seed, const char *world_ini) {
    static WorldConfig config;
    Assets assets = asset_cache_content(cache)->assets;
    assets.config = &config;
    config = world_config_default();
    Level level;
    Error error;
    assert_succeeds(world_ini_parse(bytes_of_text(world_ini), &config, &error), error);
    assert_succeeds(level_create(&(LevelSource){terrain, seed, &assets}, &levels, &level, &error),
                    error);
    assert_succeeds(level_follows_plan(&level, &error), error);
    return level;
}

static int open_island(void **state) {
    Error error;
    cache = asset_cache_open(&(DataFolders){"data"}, &(ContentChoice){0}, LOAD_HEIGHTS | LOAD_PROPS,
                             1, &error);
    assert_succeeds(cache, error);
    const Assets *assets = &asset_cache_content(cache)->assets;
    assert_succeeds(
        terrain_create(assets->heights, assets->scale, &levels, &island_terrain, &error), error);
    island = level_of(&island_terrain, 1, "");
    return 0;
}

static int close_island(void **state) {
    asset_cache_close(cache);
    arena_free(&levels);
    return 0;
}

static vec3s turf_at(const Level *level, bool shipped, Position place) {
    static const Atmosphere AIR = {.to_sun = {{0, 1, 0}}, .ambient = {{1, 1, 1}}};
    WorldConfig config = world_config_default();
    Assets assets = {.config = &config, .ground[GROUND_GRASS].shipped = shipped};
    Arena arena = {0};
    Rgba pixels[4 * 4];
    const GroundPaint *paint = ground_paint_create(&assets, level, &AIR, &arena);
    assert_true(ground_paint_patch(paint, place.x, place.z, 16, &arena, &(Image){4, 4, pixels}));
    arena_free(&arena);
    return rgba_color(pixels[0]);
}

static int count_kinds(const Level *level, int counts[SCENERY_KIND_COUNT]) {
    int trees = 0;
    Scenery thing;
    for (int row = -100; row < 100; row += 2)
        for (int column = -100; column < 100; column += 2) {
            if (!scenery_in_cell(level, column, row, &thing)) continue;
            counts[thing.kind]++;
            trees += thing.kind < SCENERY_SNAG;
            assert_true(landmarks_distance(level, thing.position) >= 0);
            assert_true(stream_distance(&level->stream, thing.position, 1) >= 0);
        }
    return trees;
}

TEST(regions_change_the_kinds_of_tree_and_only_the_shipped_grass) {
    Level plain = island;
    plain.regions = NULL;
    int with[SCENERY_KIND_COUNT] = {0}, without[SCENERY_KIND_COUNT] = {0};
    assert_near((float)count_kinds(&island, with) / (float)count_kinds(&plain, without), 1, 0.15);
    assert_true(with[SCENERY_MAPLE] > 50 && with[SCENERY_PINE] > 50 && with[SCENERY_HEATHER] > 20);
    assert_int_equal(without[SCENERY_MAPLE] + without[SCENERY_CHERRY] + without[SCENERY_HEATHER],
                     0);

    Level bare = {&island_terrain, .regions = island.regions}, barer = {&island_terrain};
    Position autumn = {130, 0, 110};
    assert_near(region_shares(island.regions, autumn.x, autumn.z).raw[REGION_AUTUMN], 1, 1e-3);
    vec3s tinted = turf_at(&bare, true, autumn), green = turf_at(&barer, true, autumn);
    assert_true(tinted.x / tinted.y > 1.15F * green.x / green.y);
    assert_true(glms_vec3_eqv(turf_at(&bare, false, autumn), turf_at(&barer, false, autumn)));
}

static void assert_clear_of_landmarks(const Level *level) {
    assert_true(landmarks_distance(level, level->start) >= LANDMARK_ROOM);
    for (int i = 0; i < BEACON_COUNT; i++) {
        assert_true(landmarks_distance(level, level->beacons[i]) >= LANDMARK_ROOM);
        assert_false(landmarks_are_near(level, level->beacons[i], STREAM_ROOM));
        assert_true(level->grid.cells[nav_cell_at(&level->grid, level->beacons[i])].mainland);
        for (int site = 0; site < level->sites[i].count; site++)
            assert_true(landmarks_distance(level, level->sites[i].places[site]) > 0);
    }
    for (int i = 0; i < level->flight_count; i++)
        assert_false(
            landmarks_are_near(level, nav_cell_centre(&level->grid, level->flights[i].from), 0.1F));
}

TEST(the_island_has_every_landmark_in_one_place_for_every_seed) {
    Level other = level_of(&island_terrain, 2, "");
    assert_true(plane_distance(other.start, island.start) > 0);
    for (int kind = 0; kind < LANDMARK_COUNT; kind++) {
        assert_non_null(island.landmarks[kind].solid);
        assert_memory_equal(&island.landmarks[kind].origin, &other.landmarks[kind].origin,
                            sizeof(Position));
    }
    assert_true(level_fingerprint(&island) == level_fingerprint(&other));
    assert_clear_of_landmarks(&island);
    assert_clear_of_landmarks(&other);
}

TEST(a_recording_notices_a_moved_vertex_in_any_landmark) {
    const Assets *assets = &asset_cache_content(cache)->assets;
    for (int kind = 0; kind < LANDMARK_COUNT; kind++) {
        const Prefab *prefab = assets_find_prefab(&assets->props, LANDMARK_NAMES[kind])->prefab;
        const Surface *surface = prefab->parts[0].model.surfaces;
        vec3s *vertex = (vec3s *)&surface->positions[surface->indices[0]], was = *vertex;
        vertex->x += 0.01F;
        Level edited = level_of(&island_terrain, 1, "");
        *vertex = was;
        assert_true(level_fingerprint(&edited) != level_fingerprint(&island));
    }
}

// Runs 40 m forwards through a landmark, from 20 m behind a point of its model. Returns how far it
// got.
static float run_through(LandmarkKind kind, float x, float z, float turn) {
    const Landmark *landmark = &island.landmarks[kind];
    vec2s ahead = plane_heading(landmark->yaw), way = plane_heading(landmark->yaw + turn);
    Position through = plane_moved(plane_moved(landmark->origin, plane_right(ahead), x), ahead, -z);
    Position from = plane_moved(through, way, -20);
    Body body = body_at(&island, level_surface(&island, from.x, from.z), 0.35F, 1.8F);
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++)
        body_step(&body, &island, (MoveIntent){glms_vec2_scale(way, 10)});
    return glms_vec2_dot(plane_offset(from, body.position), way);
}

TEST(landmarks_are_solid_but_for_their_openings) {
    assert_true(run_through(LANDMARK_ARCH, 0, 0, 0) > 33);
    assert_true(run_through(LANDMARK_RUIN, 0, 10, 0) > 33);
    assert_true(run_through(LANDMARK_RUIN, 5.6F, -10, 0) < 29);
    assert_true(run_through(LANDMARK_WATERFALL, 0, 0, PI) < 29);
    Position foot = position_moved(island.landmarks[LANDMARK_ARCH].origin, vec3_of(0, 5, 0));
    assert_near(collision_headroom(&island, foot, 100), 33, 4);
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++) {
        Position entry = plane_moved(island.landmarks[kind].origin,
                                     plane_heading(island.landmarks[kind].yaw), 2);
        assert_true(island.grid.cells[nav_cell_at(&island.grid, entry)].mainland);
    }
}

TEST(an_arch_has_a_shadow_with_a_hole_in_it) {
    const Landmark *arch = &island.landmarks[LANDMARK_ARCH];
    vec3s behind = direction_of(arch->yaw + PI, 0);
    const LandmarkShadow *shadow =
        landmark_shadow_create(arch->solid, direction_of(arch->yaw, PI / 4), &levels);
    assert_near(landmark_shadow_at(shadow, glms_vec3_scale(behind, 20)), 0, 0);
    assert_near(landmark_shadow_at(shadow, glms_vec3_scale(behind, 42)), 1, 0);
    assert_near(landmark_shadow_at(shadow, glms_vec3_scale(behind, -42)), 0, 0);
}

TEST(the_stream_falls_and_then_runs_down_the_ground_to_the_sea) {
    static StreamWater water;
    assert_true(island.stream.meets_sea);
    stream_water_load(&water, &island, vec3_of(0, 1, 0));
    assert_true(water.rows[water.lip].places[0].y - water.rows[water.landing].places[0].y > 24);
    double lowest = INFINITY;
    for (int row = water.landing; row < water.row_count; row++) {
        for (int i = 0; i < WATER_COLUMNS; i++) {
            Position at = position_moved(water.origin, water.rows[row].places[i]);
            assert_near(at.y, level_surface(&island, at.x, at.z).y, 1e-3);
        }
        double height = water.origin.y + water.rows[row].places[WATER_COLUMNS / 2].y;
        lowest = fmin(lowest, height);
        assert_true(height < lowest + 2 * STREAM_RISE);
    }
    assert_near(lowest, island_terrain.sea_level, 0.05);
}

// A cone in a dish, with no sea.
static float crater(int column, int row) {
    float out = hypotenuse((float)column - 64, (float)row - 64);
    return 0.1F + max_float(16 - out, 0) / 32 + fabsf(out - 36) / 900;
}

static float level_plain(int column, int row) {
    return 0.5F;
}

static int landmarks_of(const Level *level) {
    int bits = 0;
    for (int kind = 0; kind < LANDMARK_COUNT; kind++)
        bits |= (level->landmarks[kind].solid != NULL) << kind;
    assert_int_equal(level->stream.count > 0, bits >> LANDMARK_WATERFALL & 1);
    return bits;
}

TEST(a_map_has_only_the_landmarks_that_its_ground_suits) {
    const int on_land = 1 << LANDMARK_RUIN | 1 << LANDMARK_ARCH;
    Level dish = level_of(landscape_of(SIDE, SIDE, crater, (TerrainScale){6, 200, 0}), 1, "");
    assert_int_equal(landmarks_of(&dish), on_land | 1 << LANDMARK_WATERFALL);
    assert_false(dish.stream.meets_sea);
    assert_near(
        plane_distance(stream_place(&dish.stream, dish.stream.points[dish.stream.count - 1].at),
                       (Position){0}),
        36 * 6, 8);
    assert_clear_of_landmarks(&dish);

    Level vast = level_of(landscape_of(9, 9, level_plain, (TerrainScale){10000, 100, 0}), 3, "");
    assert_int_equal(landmarks_of(&vast), on_land);
    assert_true(plane_distance(vast.landmarks[LANDMARK_RUIN].origin, vast.start) < 2000);

    Level tiny = level_of(landscape_of(9, 9, level_plain, (TerrainScale){20, 100, 0}), 1, "");
    assert_int_equal(landmarks_of(&tiny), 0);
}

TEST(world_ini_turns_scenery_off_and_on_and_its_places_come_first) {
    char text[256];
    Position ruin = island.landmarks[LANDMARK_RUIN].origin;
    snprintf(
        text, sizeof text,
        "[scenery]\nregions = no\nwaterfall = no\nwreck = no\narch = no\n[beacon]\nx = %f\nz = %f\n",
        ruin.x, ruin.z);
    Level written = level_of(&island_terrain, 1, text);
    assert_null(written.regions);
    assert_int_equal(landmarks_of(&written), 1 << LANDMARK_RUIN);
    assert_true(landmarks_distance(&written, ruin) >= LANDMARK_ROOM);

    const Terrain *real =
        landscape_of(9, 9, level_plain, (TerrainScale){300, 100, 0, .snow_line = 2700});
    Level place = level_of(real, 1, "[scenery]\narch = yes\n");
    assert_null(place.regions);
    assert_int_equal(landmarks_of(&place), 1 << LANDMARK_ARCH);
}

// Ripples that run diagonally: their height is the sine of x + y.
static vec2s ripple_slopes(Arena *arena, float green_sign) {
    enum { MAP_SIDE = 8 };
    vec4s normals[MAP_SIDE * MAP_SIDE];
    for (int i = 0; i < COUNT_OF(normals); i++) {
        int steps = i % MAP_SIDE + i / MAP_SIDE;
        float slope = 0.5F * cosf(TAU * (float)steps / MAP_SIDE);
        vec3s packed =
            glms_vec3_adds(glms_vec3_scale_as(vec3_of(-slope, green_sign * slope, 1), 0.5F), 0.5F);
        normals[i] = vec4_of(packed.z, packed.y, packed.x, 0);
    }
    Writer file = {0};
    exr_write_floats(normals, MAP_SIDE, MAP_SIDE, (const char *[]){"B", "G", "R", NULL}, &file);
    scratch_write("sand/sand_nor_1k.exr", file.data, file.size);
    writer_free(&file);
    scratch_write("sand/sand_diff_1k.pgm", "P5 1 1 255 x", 12);
    Folder folder;
    MaterialFiles files;
    Image image;
    Error error;
    assert_succeeds(folder_open(scratch_path("sand").text, NULL, arena, &folder, &error), error);
    assert_succeeds(material_find(&folder, &files, NULL, &error), error);
    assert_non_null(files.normal);
    material_load_normals(&folder, &files, arena, &image, NULL);
    assert_int_equal(image.width, MAP_SIDE);
    return slopes_of_normals(&image, arena).values[0];
}

TEST(a_normal_map_gives_the_same_slopes_whichever_way_its_green_points) {
    Arena arena = {0};
    for (int sign = -1; sign <= 1; sign += 2) {
        vec2s slopes = ripple_slopes(&arena, (float)sign);
        assert_near(slopes.x, 0.5, 0.02);
        assert_near(slopes.y, 0.5, 0.02);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mountain_has_dark_forest_below_its_tree_line_and_grey_scree_on_top),
        cmocka_unit_test(a_normal_map_gives_the_same_slopes_whichever_way_its_green_points),
        cmocka_unit_test(float_maps_of_a_material_are_linear_data),
        cmocka_unit_test(regions_change_the_kinds_of_tree_and_only_the_shipped_grass),
        cmocka_unit_test(the_island_has_every_landmark_in_one_place_for_every_seed),
        cmocka_unit_test(a_recording_notices_a_moved_vertex_in_any_landmark),
        cmocka_unit_test(landmarks_are_solid_but_for_their_openings),
        cmocka_unit_test(an_arch_has_a_shadow_with_a_hole_in_it),
        cmocka_unit_test(the_stream_falls_and_then_runs_down_the_ground_to_the_sea),
        cmocka_unit_test(a_map_has_only_the_landmarks_that_its_ground_suits),
        cmocka_unit_test(world_ini_turns_scenery_off_and_on_and_its_places_come_first),
    };
    return cmocka_run_group_tests(tests, open_island, close_island);
}
