// The parts of the play loop that need no window.
#include <unistd.h>

#include "app/command_line.h"
#include "client/controls.h"
#include "client/frame_times.h"
#include "client/profile.h"
#include "client/run.h"
#include "content/choice.h"
#include "core/strings.h"
#include "game/combat.h"
#include "support/check.h"
#include "support/landscape.h"
#include "support/playground.h"
#include "support/scratch.h"

static Error error;

typedef struct {
    Input input;
    Settings settings;
    Controls controls;
} Rig;

static void press(Rig *rig, Key key) {
    input_add(&rig->input, (InputEvent){EVENT_KEY, key});
}

static void release(Rig *rig, Key key) {
    input_add(&rig->input, (InputEvent){EVENT_RELEASE, key});
}

static void pass_frame(Rig *rig, float seconds) {
    controls_gather(&rig->controls, &rig->input, &rig->settings, seconds);
    input_begin_poll(&rig->input);
}

static float flat(int column, int row) {
    return 1;
}

static double height_of_jump(const Level *level, int frames_a_second) {
    static World world;
    Rig rig = {.settings = settings_default()};
    Ticker ticker = {0};
    world_start(&world, level, (WorldSetup){.mode = MODE_EXPLORE});
    double ground = world.characters[PLAYER].body.position.y, top = ground;
    press(&rig, KEY_SPACE);
    release(&rig, KEY_SPACE);
    for (int frame = 0; frame < frames_a_second; frame++) {
        pass_frame(&rig, 1.0F / frames_a_second);
        for (int ticks = ticker_advance(&ticker, 1.0 / frames_a_second); ticks > 0; ticks--) {
            world_step(&world, level, controls_take(&rig.controls));
            top = fmax(top, world.characters[PLAYER].body.position.y);
        }
    }
    assert_in_range(world.tick, TICKS_PER_SECOND - 1, TICKS_PER_SECOND);
    return top - ground;
}

TEST(a_jump_is_as_high_at_any_frame_rate) {
    Arena arena = {0};
    Level level;
    LevelSource source = {landscape_of(65, 65, flat, (TerrainScale){4, 10, 0}), .seed = 1};
    assert_succeeds(level_create(&source, &arena, &level, &error), error);
    double height = height_of_jump(&level, 60);
    assert_true(height > 0.5);
    const int rates[] = {10, 72, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++)
        assert_near(height_of_jump(&level, rates[i]), height, 0);
    arena_free(&arena);
}

static void steer_photo(PhotoMode *photo, Rig *rig, const Terrain *terrain, float seconds) {
    photo_camera_steer(photo, &rig->input, &rig->settings, terrain, seconds);
    input_begin_poll(&rig->input);
}

TEST(the_photo_camera_flies_far_but_never_under_the_ground) {
    const Terrain *terrain = landscape_of(65, 65, landscape_hills, (TerrainScale){4, 120, 30});
    Rig rig = {.settings = settings_default()};
    PhotoMode photo = photo_mode_from((Camera){{-100, 130, 0}, PI / 2, -1, .fov = 1});
    press(&rig, KEY_W);
    press(&rig, KEY_LEFT_CONTROL);
    press(&rig, KEY_LEFT_SHIFT);
    for (int frame = 0; frame < 200; frame++) {
        steer_photo(&photo, &rig, terrain, 0.05F);
        Position eye = photo.camera.eye;
        assert_true(eye.y > terrain_height_at(terrain, eye.x, eye.z) + PHOTO_CLEARANCE - 1e-3);
    }
    assert_true(photo.camera.eye.x > 100 && photo.camera.eye.y < 100);
}

TEST(a_gamepad_moves_turns_zooms_and_rolls_the_photo_camera) {
    const Terrain *terrain = landscape_of(65, 65, flat, (TerrainScale){4, 10, 0});
    Rig rig = {.settings = settings_default()};
    PhotoMode photo = photo_mode_from((Camera){{0, 20, 0}, .fov = 1});
    rig.input.gamepad = (Gamepad){true, vec2_of(0, -1), vec2_of(1, 0)};
    press(&rig, KEY_PAD_A);
    press(&rig, KEY_PAD_UP);
    press(&rig, KEY_PAD_RIGHT_BUMPER);
    steer_photo(&photo, &rig, terrain, 0.1F);
    const Camera *camera = &photo.camera;
    assert_true(camera->eye.z < -0.3 && camera->eye.y > 20.3);
    assert_true(camera->yaw > 0.1F && camera->roll > 0 && camera->fov < 1);
    for (int frame = 0; frame < 100; frame++) steer_photo(&photo, &rig, terrain, 0.1F);
    assert_near(glm_deg(camera->fov), 10, 1e-3);
    press(&rig, KEY_PAD_Y);
    steer_photo(&photo, &rig, terrain, 0.1F);
    assert_true(camera->roll == 0 && camera->fov == 1);
}

TEST(a_stall_is_not_made_up) {
    Ticker ticker = {0};
    assert_int_equal(ticker_advance(&ticker, 30), MAX_TICKS_PER_FRAME);
    assert_int_equal(ticker_advance(&ticker, 0.25 / TICKS_PER_SECOND), 0);
    assert_near(ticker_blend(&ticker), 0.25, 1e-6);
}

TEST(the_mouse_turns_by_its_counts_whatever_the_frame_time) {
    Rig rig = {.settings = settings_default()};
    rig.settings.sensitivity = 0.1F;
    rig.settings.invert = true;
    input_set_captured(&rig.input, true);
    int turn = 0, tilt = 0;
    for (int count = 0; count <= 1000; count++) {
        input_move_pointer(&rig.input, 900 + count, 500 + count);
        pass_frame(&rig, count % 2 ? 0.001F : 0.1F);
        Command command = controls_take(&rig.controls);
        turn += command.turn;
        tilt += command.tilt;
    }
    assert_near(turn, 100 * MOUSE_STEP / COMMAND_ANGLE_STEP, 1);
    assert_int_equal(tilt, turn);
}

TEST(two_quick_taps_are_two_presses) {
    Rig rig = {.settings = settings_default()};
    const int expected[] = {BUTTON_VIEW, 0, BUTTON_VIEW, 0};
    for (int tick = 0; tick < COUNT_OF(expected); tick++) {
        if (tick < 2) press(&rig, KEY_V);
        release(&rig, KEY_V);
        pass_frame(&rig, TICK_SECONDS);
        assert_int_equal(controls_take(&rig.controls).buttons, expected[tick]);
    }
}

TEST(the_click_on_resume_does_not_fire) {
    Rig rig = {.settings = settings_default()};
    press(&rig, KEY_MOUSE_LEFT);
    controls_restart(&rig.controls, &rig.input, &rig.settings);
    input_begin_poll(&rig.input);
    pass_frame(&rig, TICK_SECONDS);
    assert_int_equal(controls_take(&rig.controls).buttons, 0);
    release(&rig, KEY_MOUSE_LEFT);
    press(&rig, KEY_MOUSE_LEFT);
    pass_frame(&rig, TICK_SECONDS);
    assert_int_equal(controls_take(&rig.controls).buttons, BUTTON_FIRE);
}

TEST(keys_and_stick_together_are_no_faster) {
    Rig rig = {.settings = settings_default()};
    press(&rig, KEY_W);
    input_set_gamepad(&rig.input,
                      &(GamepadReading){true, .left_stick = {{1, 0}}, .right_trigger = 1});
    pass_frame(&rig, TICK_SECONDS);
    Command command = controls_take(&rig.controls);
    assert_int_equal(command.forward, 90);
    assert_int_equal(command.right, 90);
    assert_int_equal(command.buttons, BUTTON_FIRE);
}

static Quality preset_for(double low, double medium, double high) {
    const double costs[] = {low, medium, high};
    QualityTrial trial = {0};
    double seconds = 0.8; // the first frame builds everything
    while (!quality_trial_add(&trial, seconds)) seconds = costs[quality_trial_preset(&trial)];
    return quality_trial_preset(&trial);
}

TEST(the_first_start_takes_the_best_preset_that_is_quick) {
    assert_int_equal(preset_for(0.001, 0.002, 0.004), QUALITY_HIGH);
    assert_int_equal(preset_for(0.006, 0.012, 0.022), QUALITY_MEDIUM);
    assert_int_equal(preset_for(0.1, 0.2, 0.4), QUALITY_LOW);
}

TEST(the_slowest_hundredth_is_told_from_the_median) {
    float seconds[1000];
    for (int i = 0; i < COUNT_OF(seconds); i++) seconds[i] = (float)(i * 7 % 1000);
    FrameSummary summary = frames_summarise(seconds, COUNT_OF(seconds));
    assert_near(summary.median, 500, 0);
    assert_near(summary.slow, 989, 0);
}

TEST(only_what_changed_in_play_is_remembered) {
    static ContentChoice remembered = {.ground = "/old.png", .skin = "red"};
    static const ContentChoice before = {1, {"/given"}, .sky = "/given.zip"};
    static const ContentChoice after = {2, {"/given", "/mod"}, "/given.zip", .roles = {"/hero"}};
    choice_apply_changes(&remembered, &before, &after);
    assert_string_equal(remembered.sky, "");
    assert_string_equal(remembered.ground, "/old.png");
    assert_string_equal(remembered.roles[ROLE_PLAYER], "/hero");
    assert_string_equal(remembered.skin, "");
    assert_int_equal(remembered.layer_count, 1);
    assert_string_equal(remembered.layers[0], "/mod");
}

TEST(a_skin_and_a_layout_are_remembered_only_with_their_files) {
    static ContentChoice remembered = {.heightmap = "/old.raw", .raw = {9, 7}};
    static const ContentChoice before = {
        .heightmap = "/given.raw", .raw = {5, 5}, .roles = {"/hero"}};
    static const ContentChoice after = {
        .heightmap = "/given.raw", .raw = {5, 5}, .roles = {"/hero"}, .skin = "blue"};
    choice_apply_changes(&remembered, &before, &after);
    assert_string_equal(remembered.roles[ROLE_PLAYER], "/hero");
    assert_string_equal(remembered.skin, "blue");
    assert_int_equal(remembered.raw.columns, 9);
}

TEST(a_file_that_has_gone_costs_only_itself) {
    static ContentChoice choice = {.sky = "sunset"};
    string_copy(choice.ground, PATH_SIZE, scratch_write("here.png", "x", 1).text);
    string_copy(choice.heightmap, PATH_SIZE, scratch_path("gone.png").text);
    assert_refuses(choice_forget_missing(&choice, &error), error, "gone.png");
    assert_true(choice.sky[0] && choice.ground[0] && !choice.heightmap[0]);
}

static void open_profile(Profile *profile, bool kept, int argc, char **argv) {
    Options options;
    Warnings warnings = {0};
    assert_succeeds(options_parse(argc, argv, &options, &error), error);
    profile_open(profile, &options, kept, &warnings);
    assert_int_equal(warnings.count, 0);
}

TEST(options_last_for_one_start_and_the_menu_for_good) {
    static Profile profile;
    setenv("XDG_CONFIG_HOME", scratch_path("config").text, 1);
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    setenv("XDG_STATE_HOME", scratch_path("state").text, 1);
    open_profile(&profile, true, 7,
                 (char *[]){"skerry", "--fov", "150", "--lang", "uk", "--quality", "low", NULL});
    assert_near(profile.settings.fov, 150, 0);
    profile.settings.quality = QUALITY_HIGH;
    assert_succeeds(profile_save_settings(&profile, &error), error);
    Game *game = game_open(&(GameDesc){&profile.stored.content, LOAD_HEIGHTS}, &error);
    assert_non_null(game);
    assert_succeeds(
        profile_save_checkpoint(&profile, (SavedRun){{7, .lit_mask = 3}}, game->terrain, &error),
        error);
    game_close(game);

    open_profile(&profile, false, 1, (char *[]){"skerry", NULL});
    assert_int_equal(profile.settings.quality, QUALITY_AUTO);
    profile.settings.invert = true;
    assert_succeeds(profile_save_settings(&profile, &error), error);

    open_profile(&profile, true, 1, (char *[]){"skerry", NULL});
    assert_int_equal(profile.settings.quality, QUALITY_HIGH);
    assert_near(profile.settings.fov, settings_default().fov, 0);
    assert_true(profile.settings.language == LANGUAGE_AUTO && !profile.settings.invert);
    assert_int_equal(profile.saved.run.lit_mask, 3);
}

TEST(a_setting_changed_away_and_back_is_kept_and_an_odd_start_measures_nothing) {
    static Profile profile;
    open_profile(&profile, false, 4,
                 (char *[]){"skerry", "--difficulty=hard", "--size", "99x99", NULL});
    profile.settings.measured[RENDERER_SOFT] = QUALITY_HIGH;
    profile.settings.difficulty = DIFFICULTY_NORMAL;
    assert_succeeds(profile_save_settings(&profile, &error), error);
    profile.settings.difficulty = DIFFICULTY_HARD;
    assert_succeeds(profile_save_settings(&profile, &error), error);
    assert_int_equal(profile.stored.difficulty, DIFFICULTY_HARD);
    assert_int_equal(profile.stored.measured[RENDERER_SOFT], QUALITY_AUTO);
}

TEST(two_windows_keep_each_others_scores) {
    static Profile first, second;
    static World world = {.outcome = OUTCOME_LOST, .score = 900};
    setenv("XDG_DATA_HOME", scratch_path("two-windows").text, 1);
    open_profile(&first, true, 1, (char *[]){"skerry", NULL});
    open_profile(&second, true, 1, (char *[]){"skerry", NULL});
    const Terrain *map = landscape_of(9, 9, landscape_hills, SCALE_AUTO);
    Level level = {.terrain = map};
    RunCredit credit;
    assert_succeeds(profile_save_score(&first, &world, &level, FULL_SPEED, 0, &credit, &error),
                    error);
    world.score = 100;
    assert_succeeds(profile_save_score(&second, &world, &level, FULL_SPEED, 0, &credit, &error),
                    error);
    assert_false(credit.new_best);
    assert_int_equal(second.scores.best[BOARD_RUN][world.difficulty].score, 900);
}

TEST(a_checkpoint_belongs_to_its_map) {
    static Profile profile;
    static const ContentChoice ISLAND, OTHER = {.heightmap = "data/terrain/detail.jpg"};
    Game *island = game_open(&(GameDesc){&ISLAND, LOAD_HEIGHTS}, &error);
    Game *other = game_open(&(GameDesc){&OTHER, LOAD_HEIGHTS}, &error);
    assert_non_null(island);
    assert_non_null(other);
    assert_true(
        profile_save_checkpoint(&profile, (SavedRun){{.lit_mask = 3}}, island->terrain, &error));
    assert_false(profile_can_continue(&profile, other->terrain));
    assert_true(profile_save_checkpoint(&profile, (SavedRun){{0}}, other->terrain, &error));
    assert_true(profile_can_continue(&profile, island->terrain));
    game_close(island);
    game_close(other);
}

static CameraMode camera_after_dying(Run *run) {
    static const Input NO_INPUT;
    World *world = &run->client->game->world;
    run_advance(run, RUN_STEERED, &NO_INPUT, 0.1F);
    combat_hurt(world, &world->characters[PLAYER], (Damage){1000});
    run_advance(run, RUN_STEERED, &NO_INPUT, 0.1F);
    assert_true(run->over);
    run_start_new(run, MODE_RUN);
    run_advance(run, RUN_STEERED, &NO_INPUT, 0.1F);
    return world->player.camera;
}

TEST(a_new_run_has_the_camera_that_was_chosen_and_not_that_of_death) {
    static Options options = {.seed_given = true};
    static Client client = {&options};
    static Run run = {&client};
    client.profile.settings = settings_default();
    client.game = game_open(&(GameDesc){&options.content, LOAD_HEIGHTS}, &error);
    assert_non_null(client.game);
    run_adopt(&run);
    assert_int_equal(camera_after_dying(&run), CAMERA_FIRST_PERSON);
    run.wants_third_person = true;
    assert_int_equal(camera_after_dying(&run), CAMERA_THIRD_PERSON);
    game_close(client.game);
}

static unsigned buttons_after_tap(Rig *rig, Key key) {
    press(rig, key);
    pass_frame(rig, 0);
    controls_take(&rig->controls);
    release(rig, key);
    pass_frame(rig, 0);
    return controls_take(&rig->controls).buttons;
}

TEST(a_toggle_stays_on_until_its_next_press) {
    Rig rig = {.settings = settings_default()};
    assert_int_equal(buttons_after_tap(&rig, KEY_LEFT_SHIFT), 0);
    for (int i = 0; i < HOLD_COUNT; i++) rig.settings.hold_modes[i] = PRESS_TO_TOGGLE;
    assert_int_equal(buttons_after_tap(&rig, KEY_LEFT_SHIFT), BUTTON_RUN);
    assert_int_equal(buttons_after_tap(&rig, KEY_LEFT_CONTROL), BUTTON_RUN | BUTTON_SLIDE);
    assert_int_equal(buttons_after_tap(&rig, KEY_SPACE), BUTTON_RUN);
    rig.controls.airborne = true;
    assert_int_equal(buttons_after_tap(&rig, KEY_SPACE), BUTTON_RUN | BUTTON_JUMP);
    rig.controls.airborne = false;
    assert_int_equal(buttons_after_tap(&rig, KEY_MOUSE_LEFT), BUTTON_RUN | BUTTON_FIRE);
    controls_restart(&rig.controls, &rig.input, &rig.settings);
    assert_int_equal(buttons_after_tap(&rig, KEY_W), BUTTON_RUN);
    assert_int_equal(buttons_after_tap(&rig, KEY_LEFT_SHIFT), 0);
}

static Lesson hint_after(Lessons *lessons, bool *learnt, World *world, Command command,
                         float seconds) {
    for (int i = 0; i < ticks_of(seconds); i++) {
        world_step(world, playground_plain(), command);
        lessons_step(lessons, learnt, command, world, playground_plain());
    }
    return lessons->showing ? lessons->shown : LESSON_COUNT;
}

TEST(each_hint_goes_when_it_is_done_and_stays_gone) {
    World *world = playground_world(playground_plain(), 0, 100);
    Lessons lessons = {0};
    bool learnt[LESSON_COUNT] = {0};
    const struct {
        Command command;
        Lesson next;
    } steps[] = {{{0}, LESSON_MOVE},
                 {{.forward = 127}, LESSON_LOOK},
                 {{.turn = 1}, LESSON_FIRE},
                 {{.buttons = BUTTON_FIRE}, LESSON_RUN},
                 {{.buttons = BUTTON_RUN | BUTTON_JUMP}, LESSON_RUN},
                 {{.forward = 127, .buttons = BUTTON_RUN}, LESSON_SLIDE},
                 {{.forward = 127, .buttons = BUTTON_SLIDE}, LESSON_WEAPONS},
                 {{.choice = CHOOSE_WEAPON + 1}, LESSON_MAP}};
    for (int i = 0; i < COUNT_OF(steps); i++)
        assert_int_equal(hint_after(&lessons, learnt, world, steps[i].command, 2), steps[i].next);
    lessons = (Lessons){0};
    assert_int_equal(hint_after(&lessons, learnt, world, (Command){0}, 1), LESSON_MAP);
    assert_int_equal(hint_after(&lessons, learnt, world, (Command){0}, 20), LESSON_GLIDE);
    assert_false(learnt[LESSON_MAP]);
}

TEST(a_long_fall_brings_the_hint_to_glide_at_once) {
    World *world = playground_world(playground_plain(), 0, 0);
    Lessons lessons = {0};
    bool learnt[LESSON_COUNT] = {0};
    world->characters[PLAYER].body.position.y += 40;
    world->characters[PLAYER].body.footing = FOOTING_AIR;
    world->characters[PLAYER].body.rise = parabola_launch(0, GRAVITY);
    assert_int_equal(hint_after(&lessons, learnt, world, (Command){0}, 0.5F), LESSON_GLIDE);
    hint_after(&lessons, learnt, world, (Command){.buttons = BUTTON_JUMP}, 1.5F);
    assert_true(learnt[LESSON_GLIDE]);
}

TEST(an_enemy_brings_the_hint_to_fire_at_once) {
    World *world = playground_world(playground_plain(), 0, 0);
    Lessons lessons = {0};
    bool learnt[LESSON_COUNT] = {0};
    assert_int_equal(hint_after(&lessons, learnt, world, (Command){0}, 0.5F), LESSON_MOVE);
    playground_enemy(world, playground_plain(), FIRST_COMMON_ENEMY, 0, -40);
    assert_int_equal(hint_after(&lessons, learnt, world, (Command){0}, 0.5F), LESSON_FIRE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_toggle_stays_on_until_its_next_press),
        cmocka_unit_test(each_hint_goes_when_it_is_done_and_stays_gone),
        cmocka_unit_test(a_long_fall_brings_the_hint_to_glide_at_once),
        cmocka_unit_test(a_jump_is_as_high_at_any_frame_rate),
        cmocka_unit_test(the_photo_camera_flies_far_but_never_under_the_ground),
        cmocka_unit_test(a_gamepad_moves_turns_zooms_and_rolls_the_photo_camera),
        cmocka_unit_test(a_stall_is_not_made_up),
        cmocka_unit_test(the_mouse_turns_by_its_counts_whatever_the_frame_time),
        cmocka_unit_test(two_quick_taps_are_two_presses),
        cmocka_unit_test(the_click_on_resume_does_not_fire),
        cmocka_unit_test(keys_and_stick_together_are_no_faster),
        cmocka_unit_test(the_first_start_takes_the_best_preset_that_is_quick),
        cmocka_unit_test(the_slowest_hundredth_is_told_from_the_median),
        cmocka_unit_test(only_what_changed_in_play_is_remembered),
        cmocka_unit_test(a_skin_and_a_layout_are_remembered_only_with_their_files),
        cmocka_unit_test(a_file_that_has_gone_costs_only_itself),
        cmocka_unit_test(options_last_for_one_start_and_the_menu_for_good),
        cmocka_unit_test(a_setting_changed_away_and_back_is_kept_and_an_odd_start_measures_nothing),
        cmocka_unit_test(two_windows_keep_each_others_scores),
        cmocka_unit_test(a_checkpoint_belongs_to_its_map),
        cmocka_unit_test(a_new_run_has_the_camera_that_was_chosen_and_not_that_of_death),
        cmocka_unit_test(an_enemy_brings_the_hint_to_fire_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
