// The endless night, medals, the daily seed and the bests that they leave.
#include "audio/music_player.h"
#include "client/daily.h"
#include "game/boons.h"
#include "game/combat.h"
#include "game/modes.h"
#include "game/night.h"
#include "store/progress.h"
#include "support/maps.h"
#include "support/playground.h"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND };

static Arena arena;
static World world;

__attribute__((destructor)) static void free_level(void) {
    arena_free(&arena);
}

static const Level *hills(void) {
    static Level level;
    if (level.terrain) return &level;
    Error error;
    LevelSource source = {landscape_of(129, 129, landscape_hills, SCALE_AUTO), 1};
    assert_succeeds(level_create(&source, &arena, &level, &error), error);
    return &level;
}

static void survive(int ticks) {
    for (int i = 0; i < ticks; i++) {
        world.characters[PLAYER].health = PLAYER_HEALTH;
        world_step(&world, hills(), (Command){0});
    }
}

static void meet_quota(void) {
    survive(world.night.wave_tick - world.tick);
    world.stats.kills += night_quota(world.night.waves);
    survive(1);
}

TEST(only_kills_end_a_wave_and_every_third_has_a_champion_and_a_boon) {
    world_start(&world, hills(), (WorldSetup){DIFFICULTY_NORMAL, MODE_NIGHT});
    assert_int_equal(world.lit_count, BEACON_COUNT);
    assert_int_equal(music_cue_of(&world, hills()), MUSIC_CALM);
    survive(20 * SECOND);
    assert_int_equal(music_cue_of(&world, hills()), MUSIC_TRIAL);
    assert_int_equal(world.night.waves, 0);
    assert_int_equal(world.score, 0);
    meet_quota();
    meet_quota();
    assert_int_equal(world.score, 250 + 500);
    assert_false(boon_offer_is_open(&world));

    meet_quota();
    assert_int_equal(world.night.waves, 2);
    world.characters[world.night.champion].health /= 2;
    survive(1);
    character_remove(&world, &world.characters[world.night.champion]);
    survive(2);
    assert_float_equal(mode_status(&world, hills()).progress, 0.5F, 0.001F);
    combat_kill(&world, &world.characters[world.night.champion], (Damage){0}, 0);
    survive(3 * SECOND);
    assert_int_equal(world.night.waves, 3);
    assert_true(boon_offer_is_open(&world));
    assert_int_equal(world.checkpoint.lit_mask, 0);
}

static const char *medal_names(int speed) {
    static char names[PATH_SIZE];
    int earned = medals_earned(&world, hills(), speed), used = 0;
    names[0] = '\0';
    for (int i = 0; i < MEDAL_COUNT; i++)
        if (earned >> i & 1)
            used += snprintf(names + used, sizeof names - (size_t)used, "%s ", medal_at(i)->name);
    return names;
}

TEST(medals_follow_from_the_ended_run) {
    world_start(&world, hills(), (WorldSetup){DIFFICULTY_HARD});
    world.outcome = OUTCOME_LOST;
    assert_string_equal(medal_names(FULL_SPEED), "");
    world.outcome = OUTCOME_WON;
    assert_string_equal(medal_names(FULL_SPEED), "keeper unbroken swift unhurt marksman hard ");
    assert_string_equal(medal_names(90), "keeper ");
    // A checkpoint forgets the damage and the shots before it.
    world.resumed = 1;
    assert_string_equal(medal_names(FULL_SPEED), "keeper swift hard ");
    world.resumed = 0;
    world.run_ticks = 10 * MINUTE;
    world.stats.damage = 100;
    world.stats.shots[WEAPON_COUNT - 1] = 1;
    world.difficulty = DIFFICULTY_NORMAL;
    assert_string_equal(medal_names(FULL_SPEED), "keeper unbroken ");
    world.outcome = OUTCOME_LOST;
    world.stats.caches = hills()->cache_count;
    world.stats.viewpoints = hills()->viewpoint_count;
    world.night.waves = 12;
    assert_string_equal(medal_names(FULL_SPEED), "caches viewpoints night ");
    assert_string_equal(medal_names(90), "caches viewpoints ");
}

TEST(the_daily_seed_is_the_date_in_utc) {
    const time_t midnight = 1709251200; // 1 March 2024
    assert_int_equal(daily_seed(midnight - 1), 20240229);
    assert_int_equal(daily_seed(midnight), 20240301);
    assert_int_equal(daily_day_of(20240229, midnight + 600), 20240229);
    assert_int_equal(daily_day_of(20240229, midnight + 3600), 0);
    assert_int_equal(daily_day_of(20240302, midnight), 0);
}

TEST(a_daily_best_lasts_for_its_day) {
    Best best = {.score = 900, .runs = 1, .day = 20240229};
    world.score = 500;
    assert_false(best_add_daily(&best, &world, FULL_SPEED, 20240229));
    assert_true(best_add_daily(&best, &world, FULL_SPEED, 20240301));
    assert_int_equal(best.score, 500);
    assert_int_equal(best.runs, 1);
}

static Scores scores_in(const char *text) {
    Scores scores = {.map = 7};
    Error error;
    Bytes bytes = {(const uint8_t *)text, strlen(text)};
    assert_succeeds(SCORES_FORMAT.parse(bytes, &scores, NULL, &error), error);
    return scores;
}

TEST(modes_have_their_own_bests_and_any_old_win_opens_the_night) {
    Scores scores =
        scores_in("[hard 7]\nscore = 1\n[night hard 7]\nwaves = 4\n[medals]\nswift = 2\n");
    assert_int_equal(scores.best[BOARD_RUN][DIFFICULTY_HARD].score, 1);
    assert_int_equal(scores.best[BOARD_NIGHT][DIFFICULTY_HARD].waves, 4);
    assert_int_equal(scores.medals[2], 2);
    assert_int_equal(scores.medals[MEDAL_FIRST_WIN], 0);
    assert_int_equal(scores_in("version = 1\n[easy]\nwins = 3\n").medals[MEDAL_FIRST_WIN], 1);
}

TEST(a_slowed_run_counts_for_its_share_of_the_points_and_its_real_time) {
    Best best = {0};
    world.outcome = OUTCOME_WON;
    world.score = 1000;
    world.run_ticks = 6 * MINUTE;
    assert_true(best_add(&best, &world, 60));
    assert_true(best.score == 600 && best.ticks == 10 * MINUTE && best.wins == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_kills_end_a_wave_and_every_third_has_a_champion_and_a_boon),
        cmocka_unit_test(medals_follow_from_the_ended_run),
        cmocka_unit_test(the_daily_seed_is_the_date_in_utc),
        cmocka_unit_test(a_daily_best_lasts_for_its_day),
        cmocka_unit_test(modes_have_their_own_bests_and_any_old_win_opens_the_night),
        cmocka_unit_test(a_slowed_run_counts_for_its_share_of_the_points_and_its_real_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
