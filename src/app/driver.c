#include "app/driver.h"

#include "app/run_setup.h"
#include "content/drop.h"
#include "core/file.h"
#include "core/strings.h"

_Static_assert((int)COMMAND_SIZE == RECORDING_COMMAND_SIZE, "a recording holds whole commands");

// There is nobody to ask, so each path is taken for what it most likely is.
static bool choose_content(const Options *options, ContentChoice *out, Error *error) {
    *out = options->content;
    Drop drop;
    for (int i = 0; i < options->path_count; i++)
        if (!drop_classify(options->paths[i], &drop, error) ||
            !drop_apply(&drop, drop.kinds[0], out, error))
            return false;
    return true;
}

static Stage *open_fresh(Driver *driver, const Options *options, StageDesc desc, Error *error) {
    if (!choose_content(options, &driver->content, error)) return NULL;
    desc.seed = options->seed;
    desc.setup = (WorldSetup){(Difficulty)given_or(options->difficulty, DIFFICULTY_NORMAL),
                              .explore = options->explore};
    return stage_open(&desc, error);
}

static bool read_replay(Driver *driver, const char *path, Error *error) {
    Bytes file;
    if (!file_read(path, RECORDING_MAX_BYTES, &driver->replay_arena, &file, error)) return false;
    if (!recording_parse(file, &driver->replay_arena, &driver->replay, error))
        return FAIL_IN(error, path);
    if (driver->replay.rules == RULES_VERSION) return true;
    error_set(error,
              "it was made under version %d of the rules, and this Skerry plays by version %d",
              driver->replay.rules, RULES_VERSION);
    return FAIL_IN(error, path);
}

// Content named on the command line stands in for the recording's, whose files may have moved.
static Stage *open_replay(Driver *driver, const Options *options, StageDesc desc, Error *error) {
    const char *path = options->paths[0];
    if (!read_replay(driver, path, error)) return NULL;
    driver->content = options->content;
    if (!options->content_given && !run_content_load(&driver->replay, &driver->content, error))
        return NULL;
    Checkpoint checkpoint;
    desc.seed = driver->replay.seed;
    desc.setup = run_setup_load(&driver->replay, &checkpoint);
    Stage *stage = stage_open(&desc, error);
    if (!stage || level_fingerprint(stage->level) == driver->replay.fingerprint) return stage;
    stage_close(stage);
    error_set(error, "the map, its scale or its props are not those that it was made with");
    error_set_file(error, path);
    return NULL;
}

Stage *driver_open(Driver *driver, const Options *options, unsigned parts, Error *error) {
    StageDesc desc = {.content = &driver->content, .parts = parts, .threads = options->threads};
    bool replays = options->verb == VERB_REPLAY;
    Stage *stage = (replays ? open_replay : open_fresh)(driver, options, desc, error);
    DrivenBy by = options->autoplay ? DRIVEN_BY_AUTOPLAY : DRIVEN_BY_PERSON;
    if (stage) driver_start(driver, stage, replays ? DRIVEN_BY_REPLAY : by, options->record);
    return stage;
}

void driver_start(Driver *driver, const Stage *stage, DrivenBy by, bool record) {
    driver->by = by;
    driver->records = record;
    if (by == DRIVEN_BY_AUTOPLAY) autoplay_start(&driver->autoplay, stage->level->seed);
    if (!record) return;
    writer_free(&driver->commands);
    driver->commands = (Writer){0};
    driver->content = *library_choice(stage->library);
    driver->terrain_key = stage->terrain_key;
    driver->props_key = stage->props_key;
    driver->made = (Recording){RULES_VERSION, stage->level->seed,
                               .fingerprint = level_fingerprint(stage->level)};
    run_setup_store(&stage->world, &driver->made);
    run_content_store(&driver->content, driver->raw, &driver->made);
}

static Command next_command(Driver *driver, const Stage *stage, Command person) {
    int tick = stage->world.tick;
    if (driver->by == DRIVEN_BY_PERSON) return person;
    if (driver->by == DRIVEN_BY_AUTOPLAY)
        return autoplay_command(&driver->autoplay, &stage->world, stage->level);
    if (tick >= driver->replay.result.ticks) return (Command){0};
    return command_unpack(driver->replay.commands + tick * COMMAND_SIZE);
}

static bool is_recording(const Driver *driver) {
    return driver->records && !*driver->made.result.outcome;
}

void driver_step(Driver *driver, Stage *stage, Command person) {
    Command command = next_command(driver, stage, person);
    stage_step(stage, command);
    if (!is_recording(driver)) return;
    uint8_t bytes[COMMAND_SIZE];
    command_pack(command, bytes);
    write_bytes(&driver->commands, bytes, sizeof bytes);
    // A run during which the map was swapped belongs to no one content.
    if (stage->terrain_key != driver->terrain_key || stage->props_key != driver->props_key)
        driver->made.fingerprint = 0;
    if (stage->world.outcome != OUTCOME_UNFINISHED || stage->world.tick == RECORDING_MAX_TICKS)
        driver->made.result = driver_result(&stage->world);
}

bool driver_finished(const Driver *driver, const Stage *stage) {
    if (driver->by == DRIVEN_BY_REPLAY) return stage->world.tick >= driver->replay.result.ticks;
    return stage->world.outcome != OUTCOME_UNFINISHED;
}

RunResult driver_result(const World *world) {
    RunResult result = {.ticks = world->tick, .score = world->score, .hash = world_hash(world)};
    string_copy(result.outcome, sizeof result.outcome, outcome_name(world->outcome));
    return result;
}

bool driver_save(Driver *driver, const Stage *stage, const char *path, Error *error) {
    if (driver->commands.failed) return FAIL_NO_MEMORY(error) || FAIL_IN(error, path);
    Recording recording = driver->made;
    if (is_recording(driver)) recording.result = driver_result(&stage->world);
    recording.commands = driver->commands.data;
    Writer file = {0};
    recording_write(&recording, &file);
    bool saved = file_save(path, &file, error);
    writer_free(&file);
    return saved;
}

void driver_free(Driver *driver) {
    writer_free(&driver->commands);
    arena_free(&driver->replay_arena);
}
