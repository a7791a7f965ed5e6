// What each trial and each of the later enemies asks, and what the score does not pay for.
#include "game/autoplay/autoplay.h"
#include "game/combat.h"
#include "game/plane.h"
#include "game/systems.h"
#include "support/maps.h"
#include "support/playground.h"

static const Command STILL = {0};

static Arena arena;
static Level level;
static World world;
static Character *const player = &world.characters[PLAYER];

__attribute__((destructor)) static void free_level(void) {
    arena_free(&arena);
}

static void stand_at(Position place) {
    player->body = body_at(&level, place, player->body.radius, player->body.height);
}

// With no wave, and no harm done.
static void wait(float seconds) {
    for (int i = 0; i < ticks_of(seconds); i++) {
        world.spawn_wait = 2;
        player->health = PLAYER_HEALTH;
        world_step(&world, &level, STILL);
    }
}

static void visit(Position place) {
    stand_at(place);
    wait(TICK_SECONDS);
}

static void begin(Trial trial) {
    Error error;
    if (!level.terrain)
        assert_succeeds(
            level_create(&(LevelSource){landscape_of(257, 257, landscape_hills, SCALE_AUTO), 1},
                         &arena, &level, &error),
            error);
    for (int i = 0; i < BEACON_COUNT; i++) level.trials[i] = i ? TRIAL_COUNT : trial;
    memset(level.sites, 0, sizeof level.sites);
    trials_assign(&level, &(Random){1});
    world_start(&world, &level, (WorldSetup){DIFFICULTY_NORMAL});
    visit(plane_moved(level.beacons[0], vec2_of(1, 0), 15));
    assert_true(mode_status(&world, &level).under_way);
}

static Character *nearest(int type) {
    return (Character *)objective_nearest(&world, type, NULL);
}

static void slay_all(int type) {
    while (nearest(type)) combat_hurt(&world, nearest(type), (Damage){1e6F, .unblockable = true});
}

TEST(the_trials_of_a_level_differ_and_their_sites_can_be_walked_to) {
    for (Trial first = 0; first < TRIAL_COUNT; first++) {
        begin(first);
        int seen = 0;
        for (int i = 0; i < BEACON_COUNT; i++) {
            seen |= 1 << level.trials[i];
            for (int site = 0; site < level.sites[i].count; site++)
                assert_true(level.grid.cells[nav_cell_at(&level.grid, level.sites[i].places[site])]
                                .mainland);
        }
        assert_true(level.trials[0] == first && __builtin_popcount(seen) == BEACON_COUNT);
    }
}

TEST(running_round_the_ring_without_a_shot_lights_nothing) {
    static Autoplay runner;
    begin(TRIAL_HOLD);
    autoplay_start(&runner, 1);
    while (world.outcome == OUTCOME_UNFINISHED && world.tick < 100 * TICKS_PER_SECOND) {
        Command command = autoplay_command(&runner, &world, &level);
        command.buttons &= ~BUTTON_FIRE;
        world_step(&world, &level, command);
    }
    assert_true(world.beacons[0].progress < 0.6F && world.stats.damage > 30);
}

TEST(a_flame_dies_if_it_is_not_brought_home) {
    begin(TRIAL_CARRY);
    visit(mode_status(&world, &level).goal);
    assert_true(mode_status(&world, &level).carries_flame);
    stand_at(position_lerp(player->body.position, level.beacons[0], 0.3));
    wait(20);
    assert_false(mode_status(&world, &level).carries_flame);
    assert_near(world.beacons[0].progress, 0, 0);
    for (int leg = 0; leg < 6; leg++) {
        assert_int_equal(world.lit_count, 0);
        visit(mode_status(&world, &level).goal);
    }
    assert_int_equal(world.lit_count, 1);
}

// Resumes with all the others lit, at one whose flame is on offer.
static void begin_relay(void) {
    begin(TRIAL_CARRY);
    for (int last = 1; last < BEACON_COUNT && !world.relaying; last++) {
        Checkpoint checkpoint = {.lit_mask = (1 << BEACON_COUNT) - 2, .beacon = last};
        world_start(&world, &level, (WorldSetup){.checkpoint = &checkpoint});
    }
    assert_string_equal(mode_status(&world, &level).task, "task.take");
    visit(mode_status(&world, &level).goal);
    assert_true(mode_status(&world, &level).carries_flame);
}

TEST(a_slow_racer_goes_back_one_gate) {
    begin(TRIAL_RACE);
    const TrialSites *gates = &level.sites[0];
    for (int i = 0; i < 3; i++) visit(gates->places[i]);
    stand_at(position_lerp(gates->places[2], gates->places[3], 0.5));
    wait(15);
    assert_near(plane_distance(mode_status(&world, &level).goal, gates->places[2]), 0, 0);
    for (int i = 2; i < gates->count; i++) visit(gates->places[i]);
    assert_int_equal(world.lit_count, 1);
}

TEST(nests_hatch_runts_until_they_are_broken) {
    begin(TRIAL_NESTS);
    stand_at(plane_moved(nearest(ENEMY_TYPE_NEST)->body.position, vec2_of(1, 0), 8));
    wait(3);
    assert_non_null(nearest(ENEMY_TYPE_RUNT));
    nearest(ENEMY_TYPE_NEST)->health /= 2;
    wait(TICK_SECONDS);
    assert_near(world.beacons[0].progress, 0.125, 1e-4);
    slay_all(ENEMY_TYPE_NEST);
    visit(level.beacons[0]);
    assert_int_equal(world.lit_count, 1);
}

TEST(a_wounded_champion_flees_to_its_next_lair) {
    begin(TRIAL_HUNT);
    Character *champion = nearest(ENEMY_TYPE_CHAMPION);
    combat_hurt(&world, champion, (Damage){0.3F * champion->full_health});
    wait(TICK_SECONDS);
    while (champion->ai == AI_ERRAND) wait(TICK_SECONDS);
    assert_true(plane_distance(champion->body.position, level.sites[0].places[1]) < 6);
    slay_all(ENEMY_TYPE_CHAMPION);
    wait(TICK_SECONDS);
    assert_int_equal(world.lit_count, 1);
}

TEST(snuffers_who_reach_the_tower_put_it_out) {
    begin(TRIAL_GUARD);
    wait(5);
    assert_true(world.beacons[0].progress > 0);
    wait(20);
    assert_true(world.beacons[0].progress == 0 && mode_status(&world, &level).stalled);
    slay_all(ENEMY_TYPE_SNUFFER);
    wait(1);
    assert_true(world.beacons[0].progress > 0);
}

TEST(a_trial_left_for_another_takes_its_enemies_with_it) {
    begin(TRIAL_NESTS);
    visit(plane_moved(level.beacons[3], vec2_of(1, 0), 5));
    assert_true(world.goal == 3 && world.beacons[0].state == BEACON_DARK);
    assert_null(nearest(ENEMY_TYPE_NEST));
}

TEST(kills_past_the_quota_earn_nothing) {
    begin(TRIAL_HOLD);
    for (int i = 0; i <= world.kill_quota; i++) {
        int before = world.score;
        combat_hurt(&world, spawn_enemy(&world, &level, FIRST_COMMON_ENEMY, level.start),
                    (Damage){1000});
        assert_true((world.score > before) == (i < world.kill_quota));
    }
}

TEST(a_shield_stops_shots_from_the_front_but_not_from_behind_nor_a_blast) {
    const Level *plain = playground_plain();
    World *run = playground_world(plain, 0, 0);
    Character *bearer = playground_enemy(run, plain, enemy_type_of_role(ROLE_SHIELD), 0, -20);
    combat_hurt(run, bearer, (Damage){5, .kick = {{0, 0, -1}}});
    assert_true(bearer->health == bearer->full_health && playground_count(run, EVENT_BLOCKED) == 1);
    combat_hurt(run, bearer, (Damage){5, .kick = {{0, 0, 1}}});
    assert_near(bearer->health, bearer->full_health - 5, 0);
    bearer->ai = AI_HUNT;
    combat_explode(run, plain, position_moved(bearer->body.position, vec3_of(0, 1, 2)),
                   (Blast){6, 20});
    assert_true(bearer->health < bearer->full_health - 15);
}

TEST(a_flier_climbs_dives_and_falls_when_it_dies) {
    const Level *plain = playground_plain();
    World *run = playground_world(plain, 0, 0);
    Character *flier = playground_enemy(run, plain, enemy_type_of_role(ROLE_FLIER), 0, -50);
    double ground = flier->body.position.y;
    playground_play(run, plain, STILL, 2.5F);
    assert_true(flier->body.position.y > ground + 5);
    playground_play(run, plain, STILL, 4);
    assert_true(run->stats.damage > 0);
    combat_hurt(run, flier, (Damage){1000});
    playground_play(run, plain, STILL, 3);
    assert_near(flier->body.position.y, ground, 0.1);
}

TEST(the_last_beacons_flame_lights_the_next_and_if_it_dies_braziers_must) {
    begin_relay();
    assert_true(world.trial.ticks_left * TICK_SECONDS * RUN_SPEED >
                1.2F * (plane_distance(player->body.position, level.beacons[0]) - BEACON_RING));
    visit(plane_moved(level.beacons[0], vec2_of(1, 0), 15));
    assert_int_equal(world.lit_count, BEACON_COUNT);

    begin_relay();
    world.trial.ticks_left = 1;
    visit(plane_moved(level.beacons[0], vec2_of(1, 0), BEACON_RING + 5));
    visit(plane_moved(level.beacons[0], vec2_of(1, 0), 15));
    assert_int_equal(world.lit_count, BEACON_COUNT - 1);
    assert_string_equal(mode_status(&world, &level).task, "task.fetch");
}

TEST(a_racer_on_the_clock_may_miss_one_gate_but_not_two) {
    begin(TRIAL_RACE);
    const TrialSites *gates = &level.sites[0];
    const int visits[][2] = {{1, 0}, {0, 1}, {3, 1}, {2, 3}}; // a gate, and how many then count
    for (int i = 0; i < COUNT_OF(visits); i++) {
        visit(gates->places[visits[i][0]]);
        assert_int_equal(world.trial.step, visits[i][1]);
    }
}

TEST(killing_the_last_of_a_wave_brings_the_next_pack_at_once) {
    begin(TRIAL_HOLD);
    for (int left = 2; left > 0; left--) {
        while (!nearest(ANY_ENEMY)) world_step(&world, &level, STILL);
        world.spawn_wait = 5 * TICKS_PER_SECOND;
        combat_hurt(&world, nearest(ANY_ENEMY), (Damage){1000});
        spawn_hasten(&world, &level);
        assert_int_equal(world.spawn_wait < TICKS_PER_SECOND, left == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trials_of_a_level_differ_and_their_sites_can_be_walked_to),
        cmocka_unit_test(running_round_the_ring_without_a_shot_lights_nothing),
        cmocka_unit_test(a_flame_dies_if_it_is_not_brought_home),
        cmocka_unit_test(a_slow_racer_goes_back_one_gate),
        cmocka_unit_test(nests_hatch_runts_until_they_are_broken),
        cmocka_unit_test(a_wounded_champion_flees_to_its_next_lair),
        cmocka_unit_test(snuffers_who_reach_the_tower_put_it_out),
        cmocka_unit_test(a_trial_left_for_another_takes_its_enemies_with_it),
        cmocka_unit_test(kills_past_the_quota_earn_nothing),
        cmocka_unit_test(a_shield_stops_shots_from_the_front_but_not_from_behind_nor_a_blast),
        cmocka_unit_test(a_flier_climbs_dives_and_falls_when_it_dies),
        cmocka_unit_test(the_last_beacons_flame_lights_the_next_and_if_it_dies_braziers_must),
        cmocka_unit_test(a_racer_on_the_clock_may_miss_one_gate_but_not_two),
        cmocka_unit_test(killing_the_last_of_a_wave_brings_the_next_pack_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
