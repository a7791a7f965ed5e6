#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/file.h"
#include "core/strings.h"
#include "store/progress.h"
#include "store/settings.h"
#include "support/check.h"
#include "support/scratch.h"

static Arena arena;
static Error error;

static Bytes contents_of(const char *path) {
    Bytes bytes;
    assert_succeeds(file_read(path, 1 << 20, &arena, &bytes, &error), error);
    return bytes;
}

static const char *text_of(const char *name) {
    return (const char *)contents_of(scratch_path(name).text).data;
}

static void put_text(const char *name, const char *text) {
    scratch_write(name, text, strlen(text));
}

static bool open_settings(const char *folder, KeptFile *file, Settings *settings) {
    *settings = settings_default();
    return kept_file_open(file, &SETTINGS_FORMAT, scratch_path(folder).text, settings, &error);
}

TEST(the_first_settings_format_opens) {
    Settings settings = settings_default();
    Bytes sample = contents_of("tests/samples/settings-1.ini");
    assert_succeeds(SETTINGS_FORMAT.parse(sample, &settings, &error), error);
    assert_string_equal(LANGUAGE_CODES[settings.language], "uk");
    assert_int_equal(settings.renderer, RENDERER_SOFT);
    assert_int_equal(settings.quality, QUALITY_MEDIUM);
    assert_int_equal(settings.measured[RENDERER_GL], QUALITY_LOW);
    assert_true(settings.invert && settings.fullscreen && !settings.view_bob);
    assert_near(settings.fov, 75, 0);
    assert_string_equal(settings.content.sky, "/home/player/Downloads/red dawn.zip");
    assert_string_equal(settings.content.roles[ROLE_PLAYER], "warden");
    assert_int_equal(settings.content.layer_count, 1);
    assert_int_equal(settings.bindings.keys[DEVICE_KEYBOARD][CONTROL_SLIDE], KEY_MOUSE_RIGHT);
    assert_int_equal(settings.bindings.keys[DEVICE_KEYBOARD][CONTROL_JUMP], KEY_SPACE);
    assert_int_equal(settings.bindings.keys[DEVICE_GAMEPAD][CONTROL_MAP], KEY_NONE);
}

TEST(the_first_scores_and_checkpoint_formats_open) {
    Scores scores;
    SavedRun checkpoint;
    assert_succeeds(SCORES_FORMAT.parse(contents_of("tests/samples/scores-1.ini"), &scores, &error),
                    error);
    assert_int_equal(scores.best[DIFFICULTY_NORMAL].score, 8200);
    assert_int_equal(scores.best[DIFFICULTY_HARD].runs, 0);
    Bytes sample = contents_of("tests/samples/checkpoint-1.ini");
    assert_succeeds(CHECKPOINT_FORMAT.parse(sample, &checkpoint, &error), error);
    assert_true(checkpoint.run.seed == UINT64_MAX);
    assert_int_equal(checkpoint.run.lit_mask, 5);
    assert_int_equal(checkpoint.run.ammunition[WEAPON_SCATTER], 14);

    Writer again = {0};
    SavedRun copy;
    CHECKPOINT_FORMAT.write(&checkpoint, &again);
    assert_succeeds(CHECKPOINT_FORMAT.parse(writer_bytes(&again), &copy, &error), error);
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
        assert_succeeds(SETTINGS_FORMAT.parse(writer_bytes(&text), &loaded, &error), error);
        assert_string_equal(loaded.content.sky, saved.content.sky);
        assert_memory_equal(&loaded.bindings, &saved.bindings, sizeof saved.bindings);
        writer_free(&text);
    }
}

TEST(a_first_start_makes_nothing_until_it_saves) {
    KeptFile file;
    Settings settings;
    assert_succeeds(open_settings("first/deep", &file, &settings), error);
    assert_int_not_equal(access(scratch_path("first").text, F_OK), 0);
    settings.invert = true;
    assert_succeeds(kept_file_save(&file, &settings, &error), error);
    assert_succeeds(open_settings("first/deep", &file, &settings), error);
    assert_true(settings.invert);
}

TEST(each_damaged_file_is_set_aside_whole) {
    const char *texts[] = {"[mouse]\ninvert = yes\nsensitivity = fast\n", "\x89PNG\r\n"};
    const char *asides[] = {"damaged/settings.ini.damaged-1", "damaged/settings.ini.damaged-2"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        KeptFile file;
        Settings settings;
        put_text("damaged/settings.ini", texts[i]);
        assert_refuses(open_settings("damaged", &file, &settings), error,
                       path_base_name(asides[i]));
        assert_false(settings.invert);
        assert_succeeds(kept_file_save(&file, &settings, &error), error);
        assert_contains(text_of("damaged/settings.ini"), "version");
    }
    for (int i = 0; i < COUNT_OF(texts); i++) assert_string_equal(text_of(asides[i]), texts[i]);
}

TEST(a_file_from_a_newer_release_is_left_alone) {
    const char *text = "version = 2\n[weather]\nrain = yes\n";
    KeptFile file;
    Settings settings;
    put_text("newer/settings.ini", text);
    assert_refuses(open_settings("newer", &file, &settings), error, "left as it is");
    assert_succeeds(kept_file_save(&file, &settings, &error), error);
    assert_string_equal(text_of("newer/settings.ini"), text);
}

TEST(a_full_disk_keeps_the_old_file) {
    const char *text = "[mouse]\ninvert = yes\n";
    KeptFile file;
    Settings settings;
    put_text("full/settings.ini", text);
    assert_succeeds(open_settings("full", &file, &settings), error);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    bool saved = kept_file_save(&file, &settings, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_refuses(saved, error, "settings.ini: cannot write");
    assert_string_equal(text_of("full/settings.ini"), text);
}

TEST(a_folder_that_cannot_be_made_is_named) {
    KeptFile file;
    Settings settings;
    put_text("blocked", "a file where the home folder should be");
    assert_succeeds(open_settings("blocked/config", &file, &settings), error);
    assert_refuses(kept_file_save(&file, &settings, &error), error, "blocked/config");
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
    assert_true(scores_add(&scores, DIFFICULTY_HARD, false, 500, 100));
    assert_false(scores_add(&scores, DIFFICULTY_HARD, true, 400, 9000));
    assert_false(scores_add(&scores, DIFFICULTY_HARD, true, 500, 9500));
    Best expected = {.score = 500, .ticks = 9000, .runs = 3, .wins = 2};
    assert_memory_equal(&scores.best[DIFFICULTY_HARD], &expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_settings_format_opens),
        cmocka_unit_test(the_first_scores_and_checkpoint_formats_open),
        cmocka_unit_test(awkward_paths_and_every_key_survive_saving),
        cmocka_unit_test(a_first_start_makes_nothing_until_it_saves),
        cmocka_unit_test(each_damaged_file_is_set_aside_whole),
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
