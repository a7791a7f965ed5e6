#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/strings.h"
#include "formats/heightmap_file.h"
#include "platform/files.h"
#include "store/progress.h"
#include "store/settings.h"
#include "support/check.h"
#include "support/playground.h"
#include "support/scratch.h"

static Arena arena;
static Error error;

static Bytes contents_of(const char *path) {
    Bytes bytes;
    assert_succeeds(file_read(path, 1 << 24, &arena, &bytes, &error), error);
    return bytes;
}

static const char *text_of(const char *name) {
    return (const char *)contents_of(scratch_path(name).text).data;
}

static void put_text(const char *name, const char *text) {
    scratch_write(name, text, strlen(text));
}

static bool open_settings(const char *folder, SaveFile *file, Settings *settings) {
    *settings = settings_default();
    Warnings troubles = {0};
    save_file_open(file, &SETTINGS_FORMAT, scratch_path(folder).text, settings, &troubles);
    return !troubles.count || FAIL(&error, "%s", troubles.text[0]);
}

TEST(the_first_settings_format_opens) {
    SaveFile file;
    Settings settings;
    put_text("first-format/settings.ini",
             (const char *)contents_of("tests/samples/settings-1.ini").data);
    assert_succeeds(open_settings("first-format", &file, &settings), error);
    assert_string_equal(LANGUAGE_CODES[settings.language], "uk");
    assert_int_equal(settings.renderer, RENDERER_SOFT);
    assert_int_equal(settings.quality, QUALITY_MEDIUM);
    assert_int_equal(settings.measured[RENDERER_GL], QUALITY_AUTO);
    assert_true(settings.invert && settings.fullscreen && !settings.view_bob);
    assert_near(settings.fov, 75, 0);
    assert_string_equal(settings.content.sky, "/home/player/Downloads/red dawn.zip");
    assert_string_equal(settings.content.roles[ROLE_PLAYER], "warden");
    assert_int_equal(settings.content.layer_count, 1);
    assert_int_equal(settings.bindings.keys[DEVICE_KEYBOARD][CONTROL_SLIDE], KEY_MOUSE_RIGHT);
    assert_int_equal(settings.bindings.keys[DEVICE_KEYBOARD][CONTROL_JUMP], KEY_SPACE);
    assert_int_equal(settings.bindings.keys[DEVICE_GAMEPAD][CONTROL_MAP], KEY_NONE);
}

static int island_mark(void) {
    HeightFile map;
    Terrain terrain;
    assert_succeeds(
        height_file_parse(contents_of("data/terrain/height.png"), &arena, &map, NULL, &error) &&
            terrain_create(&map.field, map.scale, &arena, &terrain, &error),
        error);
    return terrain_mark(&terrain);
}

TEST(the_first_scores_and_checkpoint_formats_open) {
    Scores scores = {.map = island_mark()};
    SavedRun checkpoint;
    assert_succeeds(
        SCORES_FORMAT.parse(contents_of("tests/samples/scores-1.ini"), &scores, NULL, &error),
        error);
    assert_int_equal(scores.best[BOARD_RUN][DIFFICULTY_NORMAL].score, 8200);
    assert_int_equal(scores.best[BOARD_RUN][DIFFICULTY_HARD].runs, 0);
    Bytes sample = contents_of("tests/samples/checkpoint-1.ini");
    assert_succeeds(CHECKPOINT_FORMAT.parse(sample, &checkpoint, NULL, &error), error);
    assert_true(checkpoint.run.seed == UINT64_MAX);
    assert_int_equal(checkpoint.run.lit_mask, 5);
    assert_int_equal(checkpoint.run.ammunition[WEAPON_SCATTER], 14);
    sample = contents_of("tests/samples/checkpoint-2.ini");
    assert_succeeds(CHECKPOINT_FORMAT.parse(sample, &checkpoint, NULL, &error), error);
    assert_true(checkpoint.run.boons == 258 && checkpoint.run.found.caches == 3);
    sample = contents_of("tests/samples/checkpoint-3.ini");
    assert_succeeds(CHECKPOINT_FORMAT.parse(sample, &checkpoint, NULL, &error), error);
    assert_true(checkpoint.run.lit_ticks[2] == 14400 && checkpoint.slowed_ticks == 3600);

    Writer again = {0};
    SavedRun copy;
    CHECKPOINT_FORMAT.write(&checkpoint, &again);
    assert_succeeds(CHECKPOINT_FORMAT.parse(writer_bytes(&again), &copy, NULL, &error), error);
    assert_memory_equal(&copy.run, &checkpoint.run, sizeof copy.run);
    assert_int_equal(copy.map, 123456789);
    writer_free(&again);
}

TEST(awkward_paths_and_every_key_survive_saving) {
    const char *paths[] = {"/a b/c ; d.png", "/небо/天空.zip",       "/\"quoted\"",
                           "/trailing ",     "/back\\slash #1",      "/it's = [x]",
                           "/a\" ;b",        "/both ' and \" ; here"};
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        Settings saved = settings_default(), loaded = settings_default();
        string_copy(saved.content.sky, PATH_SIZE, paths[key % COUNT_OF(paths)]);
        bindings_assign(&saved.bindings, CONTROL_FIRE, key);
        Writer text = {0};
        SETTINGS_FORMAT.write(&saved, &text);
        assert_succeeds(SETTINGS_FORMAT.parse(writer_bytes(&text), &loaded, NULL, &error), error);
        assert_string_equal(loaded.content.sky, saved.content.sky);
        assert_memory_equal(&loaded.bindings, &saved.bindings, sizeof saved.bindings);
        writer_free(&text);
    }
}

TEST(a_first_start_makes_nothing_until_it_saves) {
    SaveFile file;
    Settings settings;
    assert_succeeds(open_settings("first/deep", &file, &settings), error);
    assert_int_not_equal(access(scratch_path("first").text, F_OK), 0);
    settings.invert = true;
    assert_succeeds(save_file_write(&file, NULL, &settings, &error), error);
    assert_succeeds(open_settings("first/deep", &file, &settings), error);
    assert_true(settings.invert);
}

TEST(each_file_that_is_no_text_is_set_aside_whole) {
    const char *asides[] = {"damaged/settings.ini.damaged-1", "damaged/settings.ini.damaged-2"};
    for (int i = 0; i < COUNT_OF(asides); i++) {
        SaveFile file;
        Settings settings;
        scratch_write("damaged/settings.ini", i ? "b\0b" : "a\0a", 3);
        assert_refuses(open_settings("damaged", &file, &settings), error,
                       path_base_name(asides[i]));
        assert_succeeds(save_file_write(&file, NULL, &settings, &error), error);
        assert_contains(text_of("damaged/settings.ini"), "version");
    }
    assert_memory_equal(text_of(asides[0]), "a\0a", 3);
    assert_memory_equal(text_of(asides[1]), "b\0b", 3);
}

TEST(a_bad_line_costs_nothing_else_and_a_save_changes_only_what_changed) {
    put_text("typed/settings.ini",
             "\xEF\xBB\xBF; my note\r\n[Mouse]\r\n  Sensitivity=1.5   ; for the sofa\r\n"
             "what is this\r\n\r\n[display]\r\nfov = 999\r\n[content]\r\nsky = a # b");
    SaveFile file;
    Settings before;
    assert_refuses(open_settings("typed", &file, &before), error, "line 4");
    assert_near(before.sensitivity, 1.5, 0);
    assert_near(before.fov, 60, 0);
    Settings after = before;
    after.sensitivity = 2;
    after.invert = true;
    after.volume = 0.5F;
    after.content.sky[0] = '\0';
    assert_succeeds(save_file_write(&file, &before, &after, &error), error);
    assert_string_equal(
        text_of("typed/settings.ini"),
        "\xEF\xBB\xBFversion = 2\r\n; my note\r\n[Mouse]\r\n  Sensitivity=2   ; for the sofa\r\n"
        "invert = yes\r\nwhat is this\r\n\r\n[display]\r\nfov = 999\r\n[content]\r\n"
        "sky = \"\" # b\r\n\r\n[game]\r\nvolume = 0.5\r\n");
}

TEST(two_games_keep_each_others_changes) {
    SaveFile files[2];
    Settings before, after[2];
    for (int i = 0; i < 2; i++) assert_succeeds(open_settings("shared", &files[i], &before), error);
    after[0] = after[1] = before;
    after[0].fov = 80;
    after[1].invert = true;
    for (int i = 0; i < 2; i++)
        assert_succeeds(save_file_write(&files[i], &before, &after[i], &error), error);
    assert_succeeds(open_settings("shared", &files[0], &before), error);
    assert_true(before.fov == 80 && before.invert);
}

TEST(gl_is_kept_only_where_someone_chose_it) {
    SaveFile file;
    Settings settings;
    put_text("written/settings.ini", "version = 1\n[display]\nrenderer = gl\ntold_of_soft = no\n"
                                     "[measured]\ngl = low\nsoft = medium\n");
    assert_succeeds(open_settings("written", &file, &settings), error);
    assert_succeeds(save_file_write(&file, &settings, &settings, &error), error);
    assert_string_equal(text_of("written/settings.ini"),
                        "version = 2\n[display]\nrenderer = auto\n[measured]\nsoft = medium\n");
    const char *chosen[] = {"version = 1\n[display]\nrenderer = gl\n",
                            (const char *)contents_of("tests/samples/settings-2.ini").data};
    for (int i = 0; i < COUNT_OF(chosen); i++) {
        put_text("chosen/settings.ini", chosen[i]);
        assert_succeeds(open_settings("chosen", &file, &settings), error);
        assert_int_equal(settings.renderer, RENDERER_GL);
    }
}

static bool add_run(Best *best, bool won, int score, int ticks) {
    static World world;
    world.outcome = won ? OUTCOME_WON : OUTCOME_LOST;
    world.score = score;
    world.run_ticks = ticks;
    return best_add(best, &world, FULL_SPEED);
}

static Scores scores_of_map(int map, SaveFile *file) {
    Scores scores = {.map = map};
    save_file_open(file, &SCORES_FORMAT, scratch_path("maps").text, &scores, NULL);
    return scores;
}

TEST(each_map_has_its_own_scores) {
    SaveFile file;
    put_text("maps/scores.ini", (const char *)contents_of("tests/samples/scores-2.ini").data);
    Scores before = scores_of_map(7, &file), after = before;
    assert_true(add_run(&after.best[BOARD_RUN][DIFFICULTY_NORMAL], false, 100, 60));
    assert_succeeds(save_file_write(&file, &before, &after, &error), error);
    assert_int_equal(scores_of_map(7, &file).best[BOARD_RUN][DIFFICULTY_NORMAL].score, 100);
    assert_int_equal(scores_of_map(52731, &file).best[BOARD_RUN][DIFFICULTY_HARD].score, 900);
    assert_int_equal(scores_of_map(island_mark(), &file).best[BOARD_RUN][DIFFICULTY_NORMAL].score,
                     8200);
}

TEST(a_file_from_a_newer_release_is_left_alone) {
    const char *text = "version = 200\n[weather]\nrain = yes\n";
    SaveFile file;
    Settings settings;
    put_text("newer/settings.ini", text);
    assert_refuses(open_settings("newer", &file, &settings), error, "left as it is");
    assert_succeeds(save_file_write(&file, NULL, &settings, &error), error);
    assert_string_equal(text_of("newer/settings.ini"), text);
}

TEST(a_full_disk_keeps_the_old_file) {
    const char *text = "[mouse]\ninvert = yes\n";
    SaveFile file;
    Settings settings;
    put_text("full/settings.ini", text);
    assert_succeeds(open_settings("full", &file, &settings), error);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    bool saved = save_file_write(&file, NULL, &settings, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_refuses(saved, error, "settings.ini: cannot write");
    assert_string_equal(text_of("full/settings.ini"), text);
}

TEST(a_folder_that_cannot_be_made_is_named) {
    SaveFile file;
    Settings settings;
    put_text("blocked", "a file where the home folder should be");
    assert_succeeds(open_settings("blocked/config", &file, &settings), error);
    assert_refuses(save_file_write(&file, NULL, &settings, &error), error, "blocked/config");
}

TEST(binding_a_taken_key_swaps_the_two) {
    Bindings bindings = bindings_default();
    assert_true(bindings_assign(&bindings, CONTROL_JUMP, KEY_W));
    assert_int_equal(bindings.keys[DEVICE_KEYBOARD][CONTROL_FORWARD], KEY_SPACE);
    assert_int_equal(bindings.keys[DEVICE_GAMEPAD][CONTROL_JUMP], KEY_PAD_A);
    assert_false(bindings_assign(&bindings, CONTROL_JUMP, KEY_ESCAPE));
    assert_int_equal(bindings.keys[DEVICE_KEYBOARD][CONTROL_JUMP], KEY_W);
}

TEST(only_a_higher_score_or_a_quicker_win_is_kept) {
    Scores scores = {0};
    assert_true(add_run(&scores.best[BOARD_RUN][DIFFICULTY_HARD], false, 500, 100));
    assert_false(add_run(&scores.best[BOARD_RUN][DIFFICULTY_HARD], true, 400, 9000));
    assert_false(add_run(&scores.best[BOARD_RUN][DIFFICULTY_HARD], true, 500, 9500));
    Best expected = {.score = 500, .ticks = 9000, .runs = 3, .wins = 2};
    assert_memory_equal(&scores.best[BOARD_RUN][DIFFICULTY_HARD], &expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_settings_format_opens),
        cmocka_unit_test(the_first_scores_and_checkpoint_formats_open),
        cmocka_unit_test(awkward_paths_and_every_key_survive_saving),
        cmocka_unit_test(a_first_start_makes_nothing_until_it_saves),
        cmocka_unit_test(each_file_that_is_no_text_is_set_aside_whole),
        cmocka_unit_test(a_bad_line_costs_nothing_else_and_a_save_changes_only_what_changed),
        cmocka_unit_test(two_games_keep_each_others_changes),
        cmocka_unit_test(gl_is_kept_only_where_someone_chose_it),
        cmocka_unit_test(each_map_has_its_own_scores),
        cmocka_unit_test(a_file_from_a_newer_release_is_left_alone),
        cmocka_unit_test(a_full_disk_keeps_the_old_file),
        cmocka_unit_test(a_folder_that_cannot_be_made_is_named),
        cmocka_unit_test(binding_a_taken_key_swaps_the_two),
        cmocka_unit_test(only_a_higher_score_or_a_quicker_win_is_kept),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
