// Whole runs: the layout of a level, beacons, checkpoints, the warden and the built-in player.
#include "game/autoplay/autoplay.h"
#include "game/character.h"
#include "game/combat.h"
#include "game/plane.h"
#include "game/systems.h"
#include "support/maps.h"
#include "support/playground.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static const Command STILL = {0};

static Arena arena;
static World world, other;
static Autoplay autoplay;

__attribute__((destructor)) static void free_levels(void) {
    arena_free(&arena);
}

static Level level_on(const Terrain *terrain, uint64_t seed) {
    Level level;
    Error error;
    assert_succeeds(level_create(&(LevelSource){terrain, seed}, &arena, &level, &error), error);
    return level;
}

static const Level *hills(void) {
    static Level level;
    if (!level.terrain) level = level_on(landscape_of(257, 257, landscape_hills, SCALE_AUTO), 1);
    for (int i = 0; i < BEACON_COUNT; i++)
        level.trials[i] = TRIAL_HOLD; // test_trials.c has the rest
    return &level;
}

static void start_in_ring(int beacon) {
    world_start(&world, hills(), (WorldSetup){DIFFICULTY_NORMAL});
    world.characters[PLAYER].body.position =
        plane_moved(hills()->beacons[beacon], vec2_of(1, 0), 4);
    world_change_level(&world, hills());
}

static void survive(int ticks) {
    for (int i = 0; i < ticks; i++) {
        world.characters[PLAYER].health = PLAYER_HEALTH;
        world_step(&world, hills(), STILL);
    }
}

static void assert_reached(const Level *level, const uint16_t *costs, Position place, bool dry) {
    assert_true(nav_cost_at(&level->grid, NAV_WHOLE_GRID, costs, place) != NAV_UNREACHED);
    if (dry) assert_true(place.y > level->terrain->sea_level);
}

static bool ring_is_reached(const Level *level, const uint16_t *costs, Position beacon) {
    for (int cell = 0; cell < NAV_CELLS; cell++)
        if (costs[cell] != NAV_UNREACHED &&
            plane_distance(nav_cell_centre(&level->grid, cell), beacon) < BEACON_RING * 0.75F)
            return true;
    return false;
}

TEST(every_awkward_map_has_all_its_places_in_reach_and_apart) {
    static uint16_t costs[NAV_CELLS];
    for (int map = 0; map < AWKWARD_MAP_COUNT; map++) {
        const Terrain *terrain = awkward_terrain(&AWKWARD_MAPS[map]);
        Level level = level_on(terrain, (uint64_t)map);
        bool dry = terrain->heights.high > terrain->sea_level && terrain->half_width > 100;
        nav_flood(&level.grid, NAV_WHOLE_GRID, level.start, NAV_UNREACHED - 1, costs);
        assert_reached(&level, costs, level.start, dry);
        int room = 0;
        for (int cell = 0; cell < NAV_CELLS; cell++) room += costs[cell] != NAV_UNREACHED;
        for (int i = 0; i < BEACON_COUNT; i++) {
            assert_true(ring_is_reached(&level, costs, level.beacons[i]));
            if (room < 100) continue; // on a ledge, they huddle
            assert_reached(&level, costs, level.beacons[i], dry);
            assert_true(plane_distance(level.start, level.beacons[i]) > BEACON_RING);
            for (int j = 0; j < i; j++)
                assert_true(plane_distance(level.beacons[i], level.beacons[j]) >
                            (dry ? 4 : 1.5F) * BEACON_RING);
        }
        assert_true(level.supply_count >= 5 * BEACON_COUNT);
        for (int i = 0; i < level.supply_count; i++)
            assert_reached(&level, costs, level.supplies[i].position, false);
    }
}

static float spikes(int column, int row) {
    return unit_of_bits(hash_cell(column, row, 1));
}

TEST(a_map_of_absurd_scale_is_still_played) {
    const TerrainScale scales[] = {
        {SMALLEST_CELL, HIGHEST_GROUND, 0}, {LARGEST_CELL, HIGHEST_GROUND, NAN}, {4, 2000, -100}};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        Level level = level_on(landscape_of(300, 300, spikes, scales[i]), 1);
        world_start(&world, &level, (WorldSetup){DIFFICULTY_EASY});
        autoplay_start(&autoplay, 1);
        while (world.tick < 200)
            world_step(&world, &level, autoplay_command(&autoplay, &world, &level));
        Position feet = world.characters[PLAYER].body.position;
        assert_true(feet.y >= terrain_height_at(level.terrain, feet.x, feet.z) - 0.01);
    }
}

TEST(the_seed_decides_the_layout) {
    Level same = level_on(hills()->terrain, 1), another = level_on(hills()->terrain, 2);
    assert_memory_equal(same.beacons, hills()->beacons, sizeof same.beacons);
    assert_memory_not_equal(another.beacons, hills()->beacons, sizeof same.beacons);
}

TEST(a_player_who_stands_still_in_a_fight_loses) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        start_in_ring(0);
        world.difficulty = difficulty;
        while (world.outcome == OUTCOME_UNFINISHED && world.tick < 2 * MINUTE)
            world_step(&world, hills(), STILL);
        assert_string_equal(outcome_name(world.outcome), "lost");
        assert_int_equal(world.lit_count, 0);
    }
    int ticks = world.run_ticks;
    playground_play(&world, hills(), (Command){.buttons = BUTTON_FIRE}, 1);
    assert_true(world.run_ticks == ticks && world.stats.shots[WEAPON_RIFLE] == 0);
    assert_int_equal(world.player.camera, CAMERA_THIRD_PERSON);
}

TEST(a_beacon_kindles_only_from_its_ring_and_in_any_order) {
    start_in_ring(3);
    survive(60);
    assert_true(world.goal == 3 && world.beacons[3].state == BEACON_KINDLING);
    float progress = world.beacons[3].progress;
    assert_true(progress > 0);
    world.characters[PLAYER].body.position.x += 2 * BEACON_RING;
    survive(60);
    assert_near(world.beacons[3].progress, progress, 0);
    world.characters[PLAYER].body.position = plane_moved(hills()->beacons[1], vec2_of(1, 0), 4);
    survive(60);
    assert_true(world.goal == 1 && world.beacons[3].state == BEACON_DARK);
    Position goal;
    goal = mode_status(&world, hills()).goal;
    assert_near(plane_distance(goal, hills()->beacons[1]), 0, 0);
}

TEST(a_lit_beacon_fells_its_wave_and_is_a_checkpoint) {
    start_in_ring(2);
    survive(120);
    assert_true(character_is_alive(&world.characters[1]));
    world.player.ammunition[WEAPON_SCATTER] = 33;
    world.beacons[2].progress = 1;
    survive(1);
    assert_false(character_is_alive(&world.characters[1]));

    world_start(&other, hills(), (WorldSetup){DIFFICULTY_EASY, .checkpoint = &world.checkpoint});
    assert_true(other.lit_count == 1 && other.beacons[2].state == BEACON_LIT && other.goal != 2);
    assert_true(other.score == world.score && other.score > 0 && other.run_ticks == 121);
    assert_int_equal(other.difficulty, DIFFICULTY_NORMAL);
    assert_int_equal(other.player.ammunition[WEAPON_SCATTER], 33);
    assert_true(plane_distance(other.characters[PLAYER].body.position, hills()->beacons[2]) < 8);
    assert_memory_equal(&other.checkpoint, &world.checkpoint, sizeof(Checkpoint));
}

TEST(any_checkpoint_and_any_commands_are_safe) {
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        Checkpoint checkpoint;
        for (size_t at = 0; at < sizeof checkpoint; at++)
            ((uint8_t *)&checkpoint)[at] = (uint8_t)random_next(&random);
        world_start(
            &world, hills(),
            (WorldSetup){.mode = i % 4 ? MODE_RUN : MODE_EXPLORE, .checkpoint = &checkpoint});
        assert_true(world.characters[PLAYER].health >= 75 && world.score >= 0);
        assert_true(world.player.ammunition[WEAPON_RIFLE] >= WEAPONS[WEAPON_RIFLE].at_start);
        while (world.tick < 100) world_step(&world, hills(), playground_random_command(&random));
        assert_true(isfinite(world_eye(&world, &world, 1).position.y));
    }
}

TEST(the_warden_wakes_follows_changes_twice_and_falls) {
    Checkpoint all_lit = {.difficulty = DIFFICULTY_NORMAL, .lit_mask = (1 << BEACON_COUNT) - 1};
    world_start(&world, hills(), (WorldSetup){.checkpoint = &all_lit});
    world.boons.owed = 0;
    while (world.boss == NOBODY && world.tick < 12 * TICKS_PER_SECOND) survive(1);
    assert_true(world.boss != NOBODY);
    assert_true(collision_free_between(hills(), camera_head(&world),
                                       character_eyes(&world.characters[world.boss])));
    assert_true(fabsf(angle_between(
                    world.characters[PLAYER].yaw,
                    plane_yaw(plane_offset(camera_head(&world),
                                           world.characters[world.boss].body.position)))) < 0.5F);
    world.characters[world.boss].health -= 100;
    world.characters[PLAYER].body.position = hills()->supplies[hills()->supply_count - 9].position;
    survive(16 * TICKS_PER_SECOND);
    Character *warden = &world.characters[world.boss];
    assert_true(character_is_of_interest(&world, warden));
    assert_near(warden->full_health - warden->health, 100, 0);

    int blocked = 0;
    world.player.ammunition[WEAPON_SCATTER] = 0;
    for (int i = 0; i < 200 && world.outcome == OUTCOME_UNFINISHED; i++) {
        float health = warden->health;
        combat_hurt(&world, warden, (Damage){100});
        blocked += warden->health == health;
        ObjectiveStatus status = mode_status(&world, hills());
        Character *nest = (Character *)objective_nearest(&world, ENEMY_TYPE_NEST, NULL);
        if (nest) combat_hurt(&world, nest, (Damage){1000});
        if (world.boss_warded && !nest) world.characters[PLAYER].body.position = status.goal;
        survive(1);
    }
    assert_true(blocked >= 5); // three nests, a flame taken and a flame brought
    assert_true(world.player.ammunition[WEAPON_SCATTER] >= 2 * pickup_type(PICKUP_SHELLS)->amount);
    assert_int_equal(world.outcome, OUTCOME_WON);
    assert_int_equal(playground_count(&world, EVENT_BOSS_PHASE), BOSS_PHASES);
    assert_int_equal(playground_count(&world, EVENT_VICTORY), 1);
    combat_hurt(&world, &world.characters[PLAYER], (Damage){1000});
    assert_true(character_is_alive(&world.characters[PLAYER]));
}

TEST(the_company_of_an_explorer_wanders_in_sight_and_never_attacks) {
    world_start(&world, hills(), (WorldSetup){.mode = MODE_EXPLORE});
    int company = world.next_serial - 1, walked = 0;
    combat_hurt(&world, &world.characters[1], (Damage){1000});
    while (world.tick < 30 * TICKS_PER_SECOND) {
        world_step(&world, hills(), STILL);
        for (int i = 1; i <= company; i++) {
            const Character *one = &world.characters[i];
            assert_true(plane_distance(one->body.position, hills()->start) < 60);
            if (one->animator.now.action == ACTION_WALK || one->role == ROLE_FLIER)
                walked |= 1 << (i - 1);
        }
    }
    assert_true(company >= 5 && walked == (1 << company) - 1);
    assert_true(character_is_alive(&world.characters[1]));
    assert_int_equal(playground_count(&world, EVENT_WARNING), 0);
    assert_null(mode_status(&world, hills()).goal_icon);
}

TEST(feet_are_told_the_metres_that_they_cover) {
    const Level *level = playground_plain();
    World *walk = playground_world(level, 0, 100);
    Character *one = playground_enemy(walk, level, enemy_type_of_role(ROLE_HEAVY), 0, 0);
    one->ai = AI_WANDER;
    one->destination.z = 20;
    playground_play(walk, level, STILL, 1);
    Character before = *one;
    playground_play(walk, level, STILL, 2);
    assert_near((one->animator.now.metres - before.animator.now.metres) * one->body.height /
                    CHARACTER_HEIGHT,
                plane_distance(before.body.position, one->body.position), 1e-3);
    assert_true(one->body.position.z > 3);
}

TEST(the_hash_covers_every_byte_but_the_turn_of_the_sky) {
    start_in_ring(0);
    survive(60);
    uint64_t hash = world_hash(&world);
    uint8_t *bytes = (uint8_t *)&world, *sky = (uint8_t *)&world.scene.nodes[world.sky_node];
    // A sprinkling of the arrays, and each of the single numbers before them.
    for (int at = sizeof world - 1; at >= 0; at -= at < 320 ? 4 : min_int(2003, at - 319)) {
        if (&bytes[at] >= sky && &bytes[at] < sky + sizeof(Node)) continue;
        if (at / 4 == offsetof(World, sky_node) / 4) continue;
        bytes[at] ^= 1;
        assert_true(world_hash(&world) != hash);
        bytes[at] ^= 1;
    }
    other = world;
    world_set_sky_speed(&other, 0.5F);
    playground_play(&world, hills(), STILL, 1);
    playground_play(&other, hills(), STILL, 1);
    assert_near(other.scene.nodes[other.sky_node].angles.yaw, 0.5, 1e-4);
    assert_true(world_hash(&other) == world_hash(&world));
}

TEST(the_built_in_player_knows_nothing_of_an_enemy_behind_it) {
    const Level *level = playground_plain();
    Command commands[3][40];
    for (int side = -1; side <= 1; side++) {
        World *run = playground_world(level, 0, 0);
        if (side) playground_enemy(run, level, FIRST_COMMON_ENEMY, 3, 25 * side)->yaw += PI;
        autoplay_start(&autoplay, 1);
        for (int i = 0; i < COUNT_OF(commands[0]); i++) {
            commands[side + 1][i] = autoplay_command(&autoplay, run, level);
            world_step(run, level, commands[side + 1][i]);
        }
    }
    assert_memory_not_equal(commands[0], commands[1], sizeof commands[0]);
    assert_memory_equal(commands[2], commands[1], sizeof commands[0]);
}

TEST(the_built_in_player_finishes_a_run_and_its_commands_alone_repeat_it) {
    enum { REPEATED = MINUTE / 2 };
    static uint8_t packed[REPEATED][COMMAND_SIZE];
    Checkpoint one_left = {.difficulty = DIFFICULTY_EASY, .lit_mask = 0xF, .beacon = 3};
    world_start(&world, hills(), (WorldSetup){.checkpoint = &one_left});
    other = world;
    autoplay_start(&autoplay, 1);
    uint64_t hash = 0;
    while (world.outcome == OUTCOME_UNFINISHED && world.tick < 8 * MINUTE) {
        Command command = autoplay_command(&autoplay, &world, hills());
        if (world.tick < REPEATED) command_pack(command, packed[world.tick]);
        world_step(&world, hills(), command);
        if (world.tick == REPEATED) hash = world_hash(&world);
    }
    assert_int_equal(world.outcome, OUTCOME_WON);
    for (int i = 0; i < WEAPON_COUNT; i++) assert_true(world.stats.shots[i] > 0);
    for (int i = 0; i < REPEATED; i++) world_step(&other, hills(), command_unpack(packed[i]));
    assert_true(world_hash(&other) == hash);
}

// A shaft with sheer sides, in a plain.
static float shaft(float x, float z) {
    return fabsf(x) < 10 && fabsf(z) < 10 ? 5 : 40;
}

TEST(a_player_in_a_pit_is_offered_a_way_out_and_may_refuse_it) {
    const Command slide = {.buttons = BUTTON_SLIDE};
    Level level = level_on(playground_level(shaft)->terrain, 1);
    World *world = playground_world(&level, 30, 0);
    const Body *body = &world->characters[PLAYER].body;
    playground_play(world, &level, slide, 10);
    assert_false(rescue_is_offered(world));
    assert_near(body->position.x, 30, 0.01);

    playground_world(&level, 0, 0);
    double floor = body->position.y;
    playground_play(world, &level, (Command){0}, 20);
    assert_true(rescue_is_offered(world));
    assert_near(body->position.y, floor, 0.01);
    playground_play(world, &level, slide, 1.1F);
    assert_near(body->position.y, floor + 35, 0.1);
    assert_false(rescue_is_offered(world));
}

TEST(a_checkpoint_keeps_the_order_and_times_of_its_beacons) {
    const int route[] = {3, 0, 2};
    start_in_ring(route[0]);
    for (int i = 0; i < COUNT_OF(route); i++) {
        world.characters[PLAYER].body.position =
            plane_moved(hills()->beacons[route[i]], vec2_of(1, 0), 4);
        world_change_level(&world, hills());
        survive(2);
        world.beacons[route[i]].progress = 1;
        survive(1);
    }
    world_start(&other, hills(), (WorldSetup){.checkpoint = &world.checkpoint});
    assert_true(other.beacons[0].order == 1 && other.beacons[0].lit_ticks == 6);
    assert_memory_equal(other.beacons, world.beacons, sizeof world.beacons);

    Checkpoint old = {.lit_mask = world.checkpoint.lit_mask, .beacon = 2};
    world_start(&other, hills(), (WorldSetup){.checkpoint = &old});
    assert_true(other.beacons[0].order == 0 && other.beacons[3].order == 1 &&
                other.beacons[2].order == 2);
}

TEST(the_company_is_where_exploring_starts) {
    Level level = *hills();
    level.viewpoint = level.beacons[BEACON_COUNT - 1];
    assert_true(plane_distance(level.viewpoint, level.start) > 100);
    world_start(&world, &level, (WorldSetup){.mode = MODE_EXPLORE});
    for (int i = PLAYER + 1; i < world.next_serial; i++)
        assert_true(plane_distance(world.characters[i].body.position, level.viewpoint) < 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_in_a_pit_is_offered_a_way_out_and_may_refuse_it),
        cmocka_unit_test(every_awkward_map_has_all_its_places_in_reach_and_apart),
        cmocka_unit_test(a_map_of_absurd_scale_is_still_played),
        cmocka_unit_test(the_seed_decides_the_layout),
        cmocka_unit_test(a_player_who_stands_still_in_a_fight_loses),
        cmocka_unit_test(a_beacon_kindles_only_from_its_ring_and_in_any_order),
        cmocka_unit_test(a_lit_beacon_fells_its_wave_and_is_a_checkpoint),
        cmocka_unit_test(any_checkpoint_and_any_commands_are_safe),
        cmocka_unit_test(the_warden_wakes_follows_changes_twice_and_falls),
        cmocka_unit_test(the_company_of_an_explorer_wanders_in_sight_and_never_attacks),
        cmocka_unit_test(feet_are_told_the_metres_that_they_cover),
        cmocka_unit_test(the_hash_covers_every_byte_but_the_turn_of_the_sky),
        cmocka_unit_test(the_built_in_player_knows_nothing_of_an_enemy_behind_it),
        cmocka_unit_test(the_built_in_player_finishes_a_run_and_its_commands_alone_repeat_it),
        cmocka_unit_test(a_checkpoint_keeps_the_order_and_times_of_its_beacons),
        cmocka_unit_test(the_company_is_where_exploring_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
