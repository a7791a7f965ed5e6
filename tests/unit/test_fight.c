// Enemies, weapons and pickups, each met alone on a playground.
#include "game/character.h"
#include "game/combat.h"
#include "game/plane.h"
#include "game/spawn.h"
#include "game/systems.h"
#include "support/playground.h"

static const Command STILL = {0}, FIRE = {.buttons = BUTTON_FIRE};

// Between z = -10 and -20: a wall of rock 12 m high, with a way round at x = 40.
static float ridge(float x, float z) {
    return z < -10 && z > -20 && x < 40 ? 17 : 5;
}

static const Level *ridge_level(void) {
    static const Level *level;
    if (!level) level = playground_level(ridge);
    return level;
}

// One that stays where it is, and outlives any blow.
static Character *add_dummy(World *world, const Level *level, double x, double z) {
    Character *dummy = playground_enemy(world, level, enemy_type_of_role(ROLE_SHOOTER), x, z);
    dummy->ai = AI_RECOVER;
    dummy->health = dummy->full_health = 1000;
    return dummy;
}

static float damage_to(const Character *character) {
    return character->full_health - character->health;
}

static void fire_once(World *world, const Level *level, Weapon weapon, Position at) {
    world->player.weapon = weapon;
    playground_aim(world, at);
    world_step(world, level, FIRE);
}

TEST(every_enemy_warns_before_it_hurts) {
    const Level *level = playground_plain();
    for (int type = ENEMY_TYPE_WARDEN; type < enemy_type_count(); type++) {
        if (enemy_type(type)->attacks->damage == 0) continue;
        World *world = playground_world(level, 0, 0);
        playground_enemy(world, level, type, 0, -30);
        while (world->stats.damage == 0 && world->tick < 15 * TICKS_PER_SECOND)
            world_step(world, level, STILL);
        assert_true(world->stats.damage > 0);
        const Event *warning = playground_last(world, EVENT_WARNING);
        assert_int_equal(warning->type, type);
        assert_true(warning->size >= 0.4F);
        assert_int_equal(playground_last(world, EVENT_ATTACK)->tick - warning->tick,
                         ticks_of(warning->size));
        assert_true(playground_last(world, EVENT_ALERT)->tick < warning->tick);
    }
}

TEST(every_common_breed_joins_its_wave_and_none_comes_sooner) {
    Random random = {1};
    for (int wave = 0; wave <= BEACON_COUNT; wave++)
        for (int type = FIRST_COMMON_ENEMY; type < enemy_type_count(); type++) {
            int drawn = 0;
            for (int i = 0; i < 300; i++) drawn += enemy_type_for_wave(&random, wave) == type;
            assert_int_equal(drawn > 0, wave >= enemy_type(type)->first_wave);
            assert_true(enemy_type_stature(type) > 0.5F && enemy_type_stature(type) < 2);
        }
}

TEST(a_bolt_can_be_sidestepped_and_shows_where_it_came_from) {
    const Level *level = playground_plain();
    for (int dodges = 0; dodges < 2; dodges++) {
        World *world = playground_world(level, 0, 0);
        playground_enemy(world, level, enemy_type_of_role(ROLE_SHOOTER), 0, 20);
        while (!playground_count(world, EVENT_ATTACK)) world_step(world, level, STILL);
        playground_play(world, level, STILL, 0.5F);
        playground_play(world, level, (Command){.right = dodges ? COMMAND_FULL_SPEED : 0}, 1);
        assert_int_equal(world->stats.damage > 0, !dodges);
        if (!dodges) assert_near(angle_between(world->player.hurt_yaw, PI), 0, 0.3);
    }
}

TEST(a_jump_clears_the_shock_of_a_leap) {
    const Level *level = playground_plain();
    for (int jumps = 0; jumps < 2; jumps++) {
        World *world = playground_world(level, 0, 0);
        Character *heavy = playground_enemy(world, level, enemy_type_of_role(ROLE_HEAVY), 0, -25);
        while (heavy->ai != AI_LEAP) world_step(world, level, STILL);
        assert_true(playground_count(world, EVENT_JUMP) > 0); // it came hopping
        playground_play(world, level, STILL, 0.7F);
        playground_play(world, level, (Command){.buttons = jumps ? BUTTON_JUMP : 0}, 0.6F);
        assert_int_equal(playground_count(world, EVENT_SHOCKWAVE), 1);
        assert_int_equal(world->stats.damage > 0, !jumps);
    }
}

TEST(an_enemy_sees_ahead_and_hears_all_round) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    Character *facing = playground_enemy(world, level, FIRST_COMMON_ENEMY, 0, -60);
    Character *turned = playground_enemy(world, level, FIRST_COMMON_ENEMY, 0, 30);
    Character *distant = playground_enemy(world, level, FIRST_COMMON_ENEMY, 0, 100);
    turned->yaw += PI;
    playground_play(world, level, STILL, 1);
    assert_true(facing->ai == AI_HUNT && turned->ai == AI_IDLE);
    world_step(world, level, FIRE);
    assert_true(turned->ai == AI_HUNT && distant->ai == AI_IDLE);
}

TEST(no_look_shot_or_blast_passes_through_a_hill) {
    const Level *level = ridge_level();
    World *world = playground_world(level, 0, -8);
    Character *shooter = playground_enemy(world, level, enemy_type_of_role(ROLE_SHOOTER), 0, -22);
    playground_play(world, level, STILL, 2);
    assert_int_equal(shooter->ai, AI_IDLE);

    fire_once(world, level, WEAPON_RIFLE, body_centre(&shooter->body));
    assert_int_equal(playground_last(world, EVENT_IMPACT)->subject, IMPACT_GROUND);
    combat_explode(world, level, character_eyes(shooter), (Blast){20, 0});
    projectile_launch(world, PROJECTILE_BOLT, character_eyes(shooter), vec3_of(0, 0, 20), 10);
    playground_play(world, level, STILL, 2);
    assert_near(damage_to(shooter) + world->stats.damage, 0, 0);
    assert_int_equal(world->characters[PLAYER].hurt_tick, LONG_AGO);
    assert_int_equal(playground_count(world, EVENT_WARNING), 0);
}

// A lake in the ridge's place.
static float lake(float x, float z) {
    return clamp_float((max_float(fabsf(z + 15), fabsf(x) - 6) - 14) / 2, -4, 2);
}

TEST(hunters_find_the_way_round_a_cliff_and_round_water) {
    const Level *levels[] = {ridge_level(), playground_level(lake)};
    for (int i = 0; i < 2 * (enemy_type_count() - FIRST_COMMON_ENEMY); i++) {
        const Level *level = levels[i % 2];
        World *world = playground_world(level, 0, 12);
        Character *enemy = playground_enemy(world, level, FIRST_COMMON_ENEMY + i / 2, 0, -40);
        enemy->beacon = 0;
        enemy_alert(world, enemy);
        while (!playground_count(world, EVENT_WARNING)) {
            world_step(world, level, STILL);
            assert_true(enemy->body.footing != FOOTING_WATER);
            assert_true(world->tick < 40 * TICKS_PER_SECOND);
        }
    }
}

TEST(a_patrol_gives_up_a_player_whom_it_cannot_find) {
    const Level *level = ridge_level();
    World *world = playground_world(level, -60, -15);
    Character *enemy = playground_enemy(world, level, FIRST_COMMON_ENEMY, -60, -9);
    enemy_alert(world, enemy);
    playground_play(world, level, STILL, 21);
    assert_true(enemy->ai == AI_IDLE || enemy->ai == AI_WANDER);
    assert_near(world->stats.damage, 0, 0);
}

TEST(nobody_spawns_beside_the_player) {
    const Level *level = ridge_level();
    for (int i = 0; i < 60; i++) {
        World *world = playground_world(level, 5 * i - 150, 60 - 3 * i);
        world->random = (Random){(uint64_t)i};
        world_step(world, level, STILL);
        world->spawn_wait = 0;
        spawn_wave(world, level, &(EnemyWave){.pack = 5, .crowd = 5}, 1);
        assert_int_equal(playground_count(world, EVENT_SPAWN), 5);
        for (int j = 1; j <= 5; j++)
            assert_true(plane_distance(world->characters[PLAYER].body.position,
                                       world->characters[j].body.position) >= SPAWN_CLEARANCE);
    }
}

TEST(only_the_area_of_interest_moves_wherever_the_player_looks) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 100);
    Character *behind =
        playground_enemy(world, level, FIRST_COMMON_ENEMY, 0, 100 - AREA_OF_INTEREST + 10);
    Character *beyond =
        playground_enemy(world, level, FIRST_COMMON_ENEMY, 0, 100 - AREA_OF_INTEREST - 10);
    behind->ai_ticks = beyond->ai_ticks = 0;
    Character frozen = *beyond;
    world->characters[PLAYER].yaw = PI;
    float strolled = 0;
    for (int i = 0; i < 20 * TICKS_PER_SECOND; i++) {
        world_step(world, level, STILL);
        strolled += glms_vec2_norm(behind->body.velocity) * TICK_SECONDS;
    }
    assert_true(strolled > 3);
    assert_memory_equal(beyond, &frozen, sizeof frozen);
}

TEST(characters_push_each_other_apart_the_lighter_further) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 100);
    Character *light = playground_enemy(world, level, enemy_type_of_role(ROLE_RUSHER), 0, 0);
    Character *heavy = playground_enemy(world, level, enemy_type_of_role(ROLE_HEAVY), 0, 0);
    world_step(world, level, STILL);
    assert_near(body_overlap(&light->body, &heavy->body), 0, 1e-3);
    assert_true(plane_distance(light->home, light->body.position) >
                4 * plane_distance(heavy->home, heavy->body.position));
}

TEST(a_rifle_hit_answers_at_once_and_double_in_the_head) {
    const Level *level = playground_plain();
    for (int in_head = 0; in_head < 2; in_head++) {
        World *world = playground_world(level, 0, 0);
        Character *dummy = add_dummy(world, level, 0, -15),
                  *shielded = add_dummy(world, level, 0, -17);
        fire_once(world, level, WEAPON_RIFLE,
                  in_head ? character_eyes(dummy) : body_centre(&dummy->body));
        assert_near(damage_to(dummy), WEAPONS[WEAPON_RIFLE].damage * (1 + in_head), 1e-3);
        assert_near(damage_to(shielded), 0, 0);
        assert_true(dummy->flash > 0.5F && dummy->body.velocity.y < 0);
        assert_in_range(dummy->animator.upper.action, ACTION_PAIN1, ACTION_PAIN3);
        assert_int_equal(playground_last(world, EVENT_PAIN)->character, dummy - world->characters);
        assert_int_equal(world->player.ammunition[WEAPON_RIFLE],
                         WEAPONS[WEAPON_RIFLE].at_start - 1);
    }
}

TEST(the_third_person_hits_what_its_crosshair_covers) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    world->player.camera = CAMERA_THIRD_PERSON;
    world->player.pitch = -0.05F;
    playground_play(world, level, STILL, 1);
    Character *dummy = add_dummy(world, level, world_eye(world, world, 1).position.x + 0.3, -12);
    world_step(world, level, FIRE);
    assert_true(damage_to(dummy) > 0);
}

TEST(the_scatter_gun_is_one_great_blow_up_close_and_little_far_off) {
    const Level *level = playground_plain();
    const WeaponType *type = &WEAPONS[WEAPON_SCATTER];
    for (int metres = 4; metres <= 32; metres *= 8) {
        World *world = playground_world(level, 0, 0);
        Character *dummy = add_dummy(world, level, 0, -metres);
        fire_once(world, level, WEAPON_SCATTER, body_centre(&dummy->body));
        assert_int_equal(playground_count(world, EVENT_TRACER), type->pellets);
        assert_true(playground_count(world, EVENT_PAIN) <= 1);
        float share = damage_to(dummy) / (type->damage * (float)type->pellets);
        assert_true(metres == 4 ? share > 0.99F : share < 0.2F);
    }
}

TEST(a_bomb_flies_its_parabola_and_hurts_all_around_where_it_lands) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    Position head = character_eyes(&world->characters[PLAYER]);
    Character *near = add_dummy(world, level, 2, -18), *far = add_dummy(world, level, -5, -18);
    Character *clear = add_dummy(world, level, 0, -30);
    world->player.weapon = WEAPON_MORTAR;
    world_step(world, level, FIRE);
    double speed = WEAPONS[WEAPON_MORTAR].speed;
    while (world->projectiles[0].kind == PROJECTILE_BOMB) {
        double t = (double)world->tick / TICKS_PER_SECOND;
        assert_near(world->projectiles[0].position.y - head.y,
                    speed * sin(WEAPONS[WEAPON_MORTAR].loft) * t - GRAVITY * t * t / 2, 1e-3);
        assert_near(world->projectiles[0].position.z, -speed * cos(WEAPONS[WEAPON_MORTAR].loft) * t,
                    1e-3);
        world_step(world, level, STILL);
    }
    assert_true(damage_to(near) > damage_to(far) && damage_to(far) > 0 && damage_to(clear) == 0);
    assert_int_equal(near->body.footing, FOOTING_AIR);
}

TEST(a_bomb_underfoot_launches_the_player_for_little_harm) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    Position feet = world->characters[PLAYER].body.position;
    fire_once(world, level, WEAPON_MORTAR, feet);
    playground_play(world, level, STILL, 0.8F);
    assert_true(world->characters[PLAYER].body.position.y > feet.y + 5);
    assert_true(world->stats.damage > 0 && world->stats.damage < 15);
}

TEST(a_fast_slide_bowls_an_enemy_over_and_a_run_does_not) {
    const Level *level = playground_plain();
    for (int slides = 0; slides < 2; slides++) {
        World *world = playground_world(level, 0, 0);
        Character *dummy = add_dummy(world, level, 0, -8);
        playground_play(world, level, (Command){127, .buttons = BUTTON_RUN}, 0.5F);
        playground_play(world, level, (Command){127, .buttons = slides ? BUTTON_SLIDE : BUTTON_RUN},
                        0.45F);
        assert_int_equal(playground_count(world, EVENT_PAIN), slides);
        assert_int_equal(dummy->body.footing, slides ? FOOTING_AIR : FOOTING_GROUND);
    }
}

TEST(switching_weapons_does_not_shorten_a_reload) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    world->player.weapon = WEAPON_SCATTER;
    world_step(world, level, FIRE);
    world_step(world, level, (Command){.choice = CHOOSE_NEXT});
    assert_int_equal(world->player.weapon, WEAPON_MORTAR);
    world_step(world, level, (Command){.choice = CHOOSE_PREVIOUS});
    while (world->stats.shots[WEAPON_SCATTER] < 2) world_step(world, level, FIRE);
    assert_int_equal(world->tick, 1 + WEAPONS[WEAPON_SCATTER].reload);
}

TEST(an_empty_weapon_gives_way_and_the_rifle_never_stays_empty) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    memset(world->player.ammunition, 0, sizeof world->player.ammunition);
    world_step(world, level, (Command){.choice = CHOOSE_WEAPON + WEAPON_MORTAR});
    playground_play(world, level, FIRE, 3);
    assert_true(playground_count(world, EVENT_EMPTY) > 0 && world->stats.shots[WEAPON_RIFLE] > 2);
    assert_int_equal(world->stats.shots[WEAPON_MORTAR], 0);
}

TEST(a_shot_into_the_sea_splashes) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, -150);
    fire_once(world, level, WEAPON_RIFLE, level_surface(level, 0, -200));
    assert_near(playground_last(world, EVENT_SPLASH)->position.y, level->terrain->sea_level, 1e-3);
}

TEST(quick_kills_multiply_and_the_dead_sink_away) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    int points = enemy_type(FIRST_COMMON_ENEMY)->points;
    for (int i = 0; i < 3; i++) {
        combat_hurt(world, playground_enemy(world, level, FIRST_COMMON_ENEMY, i, -9),
                    (Damage){1000});
        if (i == 1) playground_play(world, level, STILL, 30);
    }
    assert_int_equal(world->score, points + 2 * points + points);
    playground_play(world, level, STILL, 1);
    assert_true(world->characters[1].ai == AI_DEAD && world->characters[1].node != NO_NODE);
    assert_near(character_decay(world, &world->characters[1], 0), 0, 0);
    playground_play(world, level, STILL, 3);
    int added = 0;
    while (character_add(world, level, FIRST_COMMON_ENEMY, (Position){0}, 0)) added++;
    assert_int_equal(added, MAX_CHARACTERS - 1);
}

TEST(a_supply_waits_until_it_is_needed_and_comes_back) {
    Level level = *playground_plain();
    level.supplies[level.supply_count++] =
        (PickupSpawn){PICKUP_HEALTH, level_surface(&level, 0, 0)};
    level.supplies[level.supply_count++] = (PickupSpawn){PICKUP_BOMBS, level_surface(&level, 1, 0)};
    World *world = playground_world(&level, 0, 0);
    world_step(world, &level, STILL);
    assert_true(world->pickups[0].present && !world->pickups[1].present);
    assert_true(world->player.ammunition[WEAPON_MORTAR] > WEAPONS[WEAPON_MORTAR].at_start);
    world->characters[PLAYER].health = 50;
    playground_play(world, &level, STILL, 45);
    assert_near(world->characters[PLAYER].health, 80, 0);
    playground_play(world, &level, STILL, 10);
    assert_near(world->characters[PLAYER].health, PLAYER_HEALTH, 0);
}

TEST(the_fallen_mostly_leave_what_is_short_and_it_does_not_last) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 0);
    Character *heavy = playground_enemy(world, level, enemy_type_of_role(ROLE_HEAVY), 0, -120);
    world->characters[PLAYER].health = 5;
    int healths = 0;
    for (int i = LEVEL_MAX_SUPPLIES; i < MAX_PICKUPS; i++) {
        pickup_drop(world, heavy);
        healths += world->pickups[i].kind == PICKUP_HEALTH;
        assert_true(world->pickups[i].present);
    }
    assert_true(healths > (MAX_PICKUPS - LEVEL_MAX_SUPPLIES) / 3);
    playground_play(world, level, STILL, 41);
    assert_false(world->pickups[LEVEL_MAX_SUPPLIES].present);
}

TEST(an_enemy_ahead_of_a_runner_turns_to_meet_them) {
    const Level *level = playground_plain();
    World *world = playground_world(level, 0, 60);
    Character *enemy = playground_enemy(world, level, FIRST_COMMON_ENEMY, 0, 30);
    enemy->side = 1;
    playground_play(world, level, (Command){COMMAND_FULL_SPEED, .buttons = BUTTON_RUN}, 1.2F);
    assert_true(enemy->body.velocity.y > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_warns_before_it_hurts),
        cmocka_unit_test(every_common_breed_joins_its_wave_and_none_comes_sooner),
        cmocka_unit_test(a_bolt_can_be_sidestepped_and_shows_where_it_came_from),
        cmocka_unit_test(a_jump_clears_the_shock_of_a_leap),
        cmocka_unit_test(an_enemy_sees_ahead_and_hears_all_round),
        cmocka_unit_test(no_look_shot_or_blast_passes_through_a_hill),
        cmocka_unit_test(hunters_find_the_way_round_a_cliff_and_round_water),
        cmocka_unit_test(a_patrol_gives_up_a_player_whom_it_cannot_find),
        cmocka_unit_test(nobody_spawns_beside_the_player),
        cmocka_unit_test(only_the_area_of_interest_moves_wherever_the_player_looks),
        cmocka_unit_test(characters_push_each_other_apart_the_lighter_further),
        cmocka_unit_test(a_rifle_hit_answers_at_once_and_double_in_the_head),
        cmocka_unit_test(the_third_person_hits_what_its_crosshair_covers),
        cmocka_unit_test(the_scatter_gun_is_one_great_blow_up_close_and_little_far_off),
        cmocka_unit_test(a_bomb_flies_its_parabola_and_hurts_all_around_where_it_lands),
        cmocka_unit_test(a_bomb_underfoot_launches_the_player_for_little_harm),
        cmocka_unit_test(a_fast_slide_bowls_an_enemy_over_and_a_run_does_not),
        cmocka_unit_test(switching_weapons_does_not_shorten_a_reload),
        cmocka_unit_test(an_empty_weapon_gives_way_and_the_rifle_never_stays_empty),
        cmocka_unit_test(a_shot_into_the_sea_splashes),
        cmocka_unit_test(quick_kills_multiply_and_the_dead_sink_away),
        cmocka_unit_test(a_supply_waits_until_it_is_needed_and_comes_back),
        cmocka_unit_test(the_fallen_mostly_leave_what_is_short_and_it_does_not_last),
        cmocka_unit_test(an_enemy_ahead_of_a_runner_turns_to_meet_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
