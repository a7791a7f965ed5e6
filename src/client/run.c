#include "client/run.h"

#include "client/daily.h"
#include "game/character.h"
#include "platform/os.h"

// Short enough to note down from the last screen.
enum { FRESH_SEEDS = 1000000 };

int ticker_advance(Ticker *ticker, double seconds) {
    ticker->owed += fmin(fmax(seconds, 0) * TICKS_PER_SECOND, MAX_TICKS_PER_FRAME);
    int ticks = (int)ticker->owed;
    ticker->owed -= ticks;
    return ticks;
}

int run_speed(const Run *run) {
    double ticks = max_int(run->client->game->world.run_ticks, 1);
    return max_int((int)lround(FULL_SPEED * ticks / (ticks + run->slowed_ticks)), 1);
}

uint64_t run_fresh_seed(void) {
    const double now[] = {(double)time(NULL), os_clock()};
    return hash_bytes(0, now, sizeof now) % FRESH_SEEDS;
}

uint64_t run_new_seed(const Options *options) {
    return options->seed_given ? options->seed : run_fresh_seed();
}

void run_adopt(Run *run) {
    const Options *options = run->client->options;
    const Game *game = run->client->game;
    run->serial++;
    run->saved_beacons = game->world.lit_count;
    run->over = false;
    run->credit = (RunCredit){0};
    run->seconds_over = 0;
    run->lessons = (Lessons){0};
    CommandSourceKind kind = SOURCE_PERSON;
    if (options->autoplay || run_rules(run)->attract) kind = SOURCE_AUTOPLAY;
    if (options->verb == VERB_REPLAY) kind = SOURCE_REPLAY;
    bool resumed = game->world.resumed && kind == SOURCE_PERSON;
    run->slowed_ticks = resumed ? run->client->profile.saved.slowed_ticks : 0;
    command_source_start(&run->commands, game, kind);
    recorder_free(&run->commands.recorder);
    if (options->record && !run->recorded)
        recorder_start(&run->commands.recorder, game, options->record);
}

bool run_finish(Run *run, Error *error) {
    const char *path = run->client->options->record;
    if (*run->lost_recording.reason) *error = run->lost_recording;
    if (!path || run->recorded) return !*run->lost_recording.reason;
    Recorder *recorder = &run->commands.recorder;
    if (!recorder_save(recorder, run->client->game, error)) return false;
    run->recorded = true;
    client_notify(run->client, recorder->map_changed ? "notice.recorded_so_far" : "notice.recorded",
                  path);
    return true;
}

// Until its `last_chance`, a failure leaves it to be tried again.
static void save_recording(Run *run, bool last_chance) {
    Error error;
    if (run->recorded) return;
    if (run_finish(run, &error)) return;
    client_notify_error(run->client, "notice.not_saved", &error);
    run->recorded = last_chance;
    if (last_chance) run->lost_recording = error;
}

static void restart(Run *run, uint64_t seed, WorldSetup setup) {
    Game *game = run->client->game;
    save_recording(run, true);
    if (run->chose_third_person) run->wants_third_person = true;
    Error error;
    if (game_restart(game, seed, setup, &error))
        run_adopt(run);
    else
        client_notify_error(run->client, "notice.kept", &error);
}

// The first run is played on the level behind the title, which is already loaded and drawn.
void run_start_new(Run *run, GameModeId mode) {
    const Client *client = run->client;
    bool same_level = run_is_demo(run) && !mode_at(mode)->attract;
    restart(run, same_level ? client->game->level->seed : run_new_seed(client->options),
            (WorldSetup){(Difficulty)client->profile.settings.difficulty, mode});
}

void run_start_seeded(Run *run, GameModeId mode, uint64_t seed, Difficulty difficulty) {
    restart(run, seed, (WorldSetup){difficulty, mode});
}

void run_start_from_checkpoint(Run *run) {
    const Checkpoint *checkpoint = &run->client->profile.saved.run;
    restart(run, checkpoint->seed, (WorldSetup){checkpoint->difficulty, .checkpoint = checkpoint});
}

static void save_checkpoint(Client *client, SavedRun saved) {
    Error error;
    if (!profile_save_checkpoint(&client->profile, saved, client->game->terrain, &error))
        client_notify_error(client, "notice.not_saved", &error);
}

static void end_run(Run *run) {
    Client *client = run->client;
    const World *world = &client->game->world;
    Error error;
    run->over = true;
    if (!run_is_played(run)) return;
    const Level *level = client->game->level;
    int day = daily_day_of(level->seed, time(NULL));
    if (!profile_save_score(&client->profile, world, level, run_speed(run), day, &run->credit,
                            &error))
        client_notify_error(client, "notice.not_saved", &error);
    if (world->outcome == OUTCOME_WON) save_checkpoint(client, (SavedRun){0});
    save_recording(run, false);
}

void run_tick(Run *run) {
    Game *game = run->client->game;
    const World *world = &game->world;
    Command command = controls_take(&run->controls);
    command_source_step(&run->commands, game, command);
    if (character_is_alive(&world->characters[PLAYER]))
        run->chose_third_person = world->player.camera == CAMERA_THIRD_PERSON;
    if (run_is_played(run) && world->lit_count > run->saved_beacons) {
        run->saved_beacons = world->lit_count;
        int slowed_ticks = (int)fmin(run->slowed_ticks, LARGEST_COUNT);
        save_checkpoint(run->client, (SavedRun){world->checkpoint, .slowed_ticks = slowed_ticks});
    }
    if (run_is_played(run) && !run->over)
        lessons_step(&run->lessons, run->client->profile.settings.learnt, command, world,
                     game->level);
    if (!run->over && command_source_finished(&run->commands, game)) end_run(run);
}

// The camera is changed by a command like any other, so that a recording has it too.
static void steer(Run *run, const Input *input, float seconds) {
    const Client *client = run->client;
    const World *world = &client->game->world;
    run->controls.airborne =
        world->characters[PLAYER].body.footing == FOOTING_AIR && !world->player.flying;
    controls_gather(&run->controls, input, &client->profile.settings, seconds);
    if (run->wants_third_person && world->player.camera == CAMERA_FIRST_PERSON)
        run->controls.tapped |= BUTTON_VIEW;
    run->wants_third_person = false;
}

static void follow_recorder(Run *run) {
    Recorder *recorder = &run->commands.recorder;
    bool was_running = recorder->running;
    recorder_autosave(recorder, run->client->game);
    if (was_running && recorder->map_changed) save_recording(run, false);
}

void run_advance(Run *run, RunPace pace, const Input *input, float seconds) {
    Game *game = run->client->game;
    const Settings *settings = &run->client->profile.settings;
    if (pace == RUN_STEERED)
        steer(run, input, seconds);
    else
        controls_restart(&run->controls, input, settings);
    follow_recorder(run);
    if (pace == RUN_STOPPED) return;
    world_set_sky_speed(&game->world, settings->sky_turns ? assets_sky_speed(&game->assets) : 0);
    // Only the ticks come slower, so a recording is the same at any speed.
    float speed = run_is_played(run) ? settings->game_speed : 1;
    for (int ticks = ticker_advance(&run->ticker, seconds * speed); ticks > 0; ticks--) {
        if (!run->over) run->slowed_ticks += 1 / speed - 1;
        run_tick(run);
    }
    follow_recorder(run);
    if (run->over) run->seconds_over += seconds;
}
