#include "core/random.h"
#include "support/check.h"
#include "support/landscape.h"

static float saddle(int column, int row) {
    return (float)(column != row);
}

static float flat(int column, int row) {
    return 0.3F;
}

static float faint_hills(int column, int row) {
    return 0.2F + landscape_hills(column, row) / 300;
}

static float cone(int column, int row) {
    return 1 - hypotf((float)column - 64, (float)row - 64) / 50;
}

static float marked_corner(int column, int row) {
    return (float)(column == 299 && row == 0);
}

TEST(heights_come_from_triangles_not_from_blending) {
    const Terrain *terrain = landscape_of(2, 2, saddle, (TerrainScale){2, 10, -1});
    assert_near(terrain_height_at(terrain, 0, 0), 0, 1e-5);
    assert_near(terrain_height_at(terrain, 0.5, -0.5), 5, 1e-4);
    assert_near(terrain_height_at(terrain, -1, 1), 10, 1e-4);
}

TEST(columns_run_to_x_and_rows_to_z_with_the_aspect_kept) {
    const Terrain *terrain = landscape_of(300, 200, marked_corner, (TerrainScale){1, 10, -1});
    assert_near(terrain_height_at(terrain, 149.5, -99.5), 10, 1e-4);
    assert_near(terrain_height_at(terrain, 149.5, 99.5), 0, 1e-4);
    assert_near(terrain_height_at(terrain, -149.5, -99.5), 0, 1e-4);
}

TEST(the_normal_is_square_to_the_ground) {
    const Terrain *terrain = landscape_of(65, 65, landscape_hills, (TerrainScale){4, 60, 0});
    for (int cell = 0; cell < 40; cell++) {
        double x = -100 + 4 * cell + 2, z = -60 + 4 * (cell % 7) + (cell % 2 ? 0.5 : 3.5);
        float height = terrain_height_at(terrain, x, z);
        vec3s along = vec3_of(0.2F, terrain_height_at(terrain, x + 0.2, z + 0.1) - height, 0.1F);
        assert_near(glms_vec3_dot(terrain_normal_at(terrain, x, z), along), 0, 1e-4);
    }
}

TEST(beyond_the_map_the_ground_slopes_gently_under_the_sea) {
    const Terrain *terrain = landscape_of(65, 33, landscape_hills, (TerrainScale){2, 80, 5});
    float last = terrain_height_at(terrain, 64, 0);
    for (int x = 65; x < 600; x++) {
        float height = terrain_height_at(terrain, x, 0);
        assert_true(height <= last && last - height < 0.6F);
        last = height;
    }
    assert_true(last < terrain->sea_level - 5);
    assert_near(terrain_height_at(terrain, 1e300, NAN), terrain->sea_bed, 0);
}

TEST(runs_of_heights_match_single_ones_on_the_map_and_off_it) {
    const Terrain *terrain = landscape_of(200, 77, landscape_hills, (TerrainScale){3, 90, 20});
    Random random = {2};
    for (int trial = 0; trial < 2000; trial++) {
        float run[9], x = random_between(&random, -330, 330),
                      z = random_between(&random, -140, 140);
        vec2s step = vec2_of(random_between(&random, -4, 4), random_between(&random, -4, 4));
        terrain_heights_along(terrain, x, z, step, COUNT_OF(run), run);
        for (int i = 0; i < COUNT_OF(run); i++)
            assert_near(run[i],
                        terrain_height_at(terrain, x + (double)step.x * i, z + (double)step.y * i),
                        1e-3);

        int column = random_below(&random, 220) - 10, row = random_below(&random, 90) - 5;
        terrain_sample_row(terrain, column, row, 1 + trial % 4, COUNT_OF(run), run);
        for (int i = 0; i < COUNT_OF(run); i++)
            assert_near(run[i], terrain_sample(terrain, column + i * (1 + trial % 4), row), 0);
    }
}

TEST(a_range_holds_every_height_in_its_rectangle) {
    const Terrain *terrain = landscape_of(200, 77, landscape_hills, (TerrainScale){3, 90, 20});
    Random random = {1};
    for (int trial = 0; trial < 2000; trial++) {
        float x = random_between(&random, -700, 600), z = random_between(&random, -500, 400);
        float size = powf(2, random_between(&random, -1, 9));
        HeightRange range = terrain_range(terrain, x, z, x + size, z + size);
        for (int probe = 0; probe < 20; probe++) {
            float height = terrain_height_at(terrain, x + random_between(&random, 0, size),
                                             z + random_between(&random, 0, size));
            assert_true(height >= range.low - 1e-3F && height <= range.high + 1e-3F);
        }
    }
}

static double clearance(const Terrain *terrain, Position from, vec3s direction, float distance) {
    Position at = position_moved(from, glms_vec3_scale(direction, distance));
    return at.y - terrain_height_at(terrain, at.x, at.z);
}

TEST(a_ray_stops_at_the_first_ground_that_it_meets) {
    const Terrain *terrain = landscape_of(129, 129, landscape_hills, (TerrainScale){2, 60, 0});
    Random random = {2};
    int hits = 0;
    for (int trial = 0; trial < 300; trial++) {
        Position from = {random_between(&random, -150, 150), 0, random_between(&random, -150, 150)};
        from.y = terrain_height_at(terrain, from.x, from.z) + random_between(&random, 0.1F, 20);
        float yaw = trial % 3 ? random_between(&random, 0, TAU) : PI / 4 * (float)trial;
        vec3s direction = direction_of(yaw, random_between(&random, -0.4F, 0.2F));
        float distance = 200;
        if (terrain_raycast(terrain, from, direction, 200, &distance)) {
            assert_near(clearance(terrain, from, direction, distance), 0, 2e-3);
            hits++;
        }
        for (int step = 0; step < 400; step++)
            assert_true(clearance(terrain, from, direction, distance * (float)step / 400) > -2e-3);
    }
    assert_in_range(hits, 100, 290);
}

TEST(rays_go_straight_down_and_start_under_ground) {
    const Terrain *terrain = landscape_of(9, 9, flat, (TerrainScale){1, 10, 0});
    float distance;
    assert_true(
        terrain_raycast(terrain, (Position){0, 500, 0}, vec3_of(0, -1, 0), 1e4F, &distance));
    assert_near(distance, 497, 1e-3);
    assert_true(terrain_raycast(terrain, (Position){0, 1, 0}, vec3_of(0, 1, 0), 10, &distance));
    assert_near(distance, 0, 0);
}

// The shares of the map that are dry, and dry and gentle.
static void survey(const Terrain *terrain, float *dry, float *walkable) {
    Random random = {3};
    *dry = *walkable = 0;
    for (int i = 0; i < 1000; i++) {
        double x = terrain->half_width * random_between(&random, -1, 1);
        double z = terrain->half_depth * random_between(&random, -1, 1);
        if (terrain_height_at(terrain, x, z) <= terrain->sea_level) continue;
        *dry += 0.001F;
        if (terrain_normal_at(terrain, x, z).y > 0.77F) *walkable += 0.001F;
    }
}

TEST(any_map_left_to_itself_becomes_a_walkable_island) {
    const Terrain *terrains[] = {
        landscape_of(2, 2, saddle, SCALE_AUTO),
        landscape_of(33, 33, flat, SCALE_AUTO),
        landscape_of(129, 129, cone, SCALE_AUTO),
        landscape_of(300, 200, landscape_hills, SCALE_AUTO),
        landscape_of(257, 257, faint_hills, SCALE_AUTO),
    };
    for (int i = 0; i < COUNT_OF(terrains); i++) {
        float dry, walkable;
        survey(terrains[i], &dry, &walkable);
        assert_near(2 * terrains[i]->half_width, 1024, 1e-3);
        assert_true(dry > 0.4F && walkable > 0.8F * dry);
    }
    assert_true(terrain_height_at(terrains[2], 500, 500) < terrains[2]->sea_level);
    assert_true(terrains[4]->heights.high - terrains[4]->heights.low > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_come_from_triangles_not_from_blending),
        cmocka_unit_test(columns_run_to_x_and_rows_to_z_with_the_aspect_kept),
        cmocka_unit_test(the_normal_is_square_to_the_ground),
        cmocka_unit_test(beyond_the_map_the_ground_slopes_gently_under_the_sea),
        cmocka_unit_test(runs_of_heights_match_single_ones_on_the_map_and_off_it),
        cmocka_unit_test(a_range_holds_every_height_in_its_rectangle),
        cmocka_unit_test(a_ray_stops_at_the_first_ground_that_it_meets),
        cmocka_unit_test(rays_go_straight_down_and_start_under_ground),
        cmocka_unit_test(any_map_left_to_itself_becomes_a_walkable_island),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
