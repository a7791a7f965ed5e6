// A run from its start to its end: the ticks, and what is saved along the way.
#include "app/play/session.h"

#include <time.h>

#include "core/random.h"
#include "platform/clock.h"

// Short enough to note down from the last screen.
enum { FRESH_SEEDS = 1000000 };

// After the end: until the result is shown, and until a run that nobody plays is put away.
#define RESULT_SECONDS 1.8F
#define LINGER_SECONDS 6.0F

uint64_t run_new_seed(const Session *session) {
    if (session->options->seed_given) return session->options->seed;
    const double moment[] = {(double)time(NULL), clock_now()};
    return hash_bytes(0, moment, sizeof moment) % FRESH_SEEDS;
}

void run_adopt(Session *session, RunKind kind) {
    const World *world = &session->stage->world;
    session->run = (Run){.kind = kind, .saved_beacons = world->lit_count};
    const Options *options = session->options;
    DrivenBy by = kind == RUN_PLAYED             ? DRIVEN_BY_PERSON
                  : options->verb == VERB_REPLAY ? DRIVEN_BY_REPLAY
                                                 : DRIVEN_BY_AUTOPLAY;
    driver_start(&session->driver, session->stage, by, options->record && !session->recorded);
    viewpoint_restart(session);
    menu_show(session, kind == RUN_BACKDROP ? SCREEN_TITLE : SCREEN_PLAY);
}

bool run_finish(Session *session, Error *error) {
    const char *path = session->options->record;
    if (!path || session->recorded) return true;
    session->recorded = true;
    if (!driver_save(&session->driver, session->stage, path, error)) return false;
    session_tell(session, "notice.recorded", path);
    return true;
}

static void restart(Session *session, RunKind kind, uint64_t seed, WorldSetup setup) {
    Error error;
    if (!run_finish(session, &error)) session_complain(session, "notice.not_saved", &error);
    if (stage_restart(session->stage, seed, setup, &error))
        run_adopt(session, kind);
    else
        session_complain(session, "notice.kept", &error);
}

// The first run is played on the level behind the title, which is already loaded and drawn.
void run_start_new(Session *session, bool explore) {
    bool fresh = session->run.kind == RUN_BACKDROP;
    WorldSetup setup = {(Difficulty)session->profile.settings.difficulty, .explore = explore};
    restart(session, RUN_PLAYED, fresh ? session->stage->level->seed : run_new_seed(session),
            setup);
}

void run_start_from_checkpoint(Session *session) {
    const Checkpoint *checkpoint = &session->profile.checkpoint;
    restart(session, RUN_PLAYED, checkpoint->seed,
            (WorldSetup){checkpoint->difficulty, .checkpoint = checkpoint});
}

void run_start_backdrop(Session *session) {
    restart(session, RUN_BACKDROP, run_new_seed(session),
            (WorldSetup){.difficulty = DIFFICULTY_EASY});
}

static void save_checkpoint(Session *session, Checkpoint checkpoint) {
    Error error;
    if (!profile_save_checkpoint(&session->profile, checkpoint, &error))
        session_complain(session, "notice.not_saved", &error);
}

static void end_run(Session *session) {
    const World *world = &session->stage->world;
    Error error;
    session->run.over = true;
    if (session->run.kind != RUN_PLAYED) return;
    if (!profile_save_score(&session->profile, world, &session->run.new_best, &error))
        session_complain(session, "notice.not_saved", &error);
    if (world->outcome == OUTCOME_WON) save_checkpoint(session, (Checkpoint){0});
    if (!run_finish(session, &error)) session_complain(session, "notice.not_saved", &error);
}

void run_tick(Session *session) {
    Run *run = &session->run;
    const World *world = &session->stage->world;
    driver_step(&session->driver, session->stage, controls_take(&run->controls));
    if (run->kind == RUN_PLAYED && world->lit_count > run->saved_beacons && !world->exploring) {
        run->saved_beacons = world->lit_count;
        save_checkpoint(session, world->checkpoint);
    }
    if (!run->over && driver_finished(&session->driver, session->stage)) end_run(session);
}

static void follow_end(Session *session) {
    Run *run = &session->run;
    run->seconds_over += session->seconds;
    if (session->menus.screen == SCREEN_PLAY && run->seconds_over > RESULT_SECONDS)
        menu_show(session, SCREEN_END);
    if (run->seconds_over < LINGER_SECONDS) return;
    if (run->kind == RUN_WATCHED) session->quit = true;
    if (session->menus.screen == SCREEN_TITLE) run_start_backdrop(session);
}

void run_advance(Session *session) {
    Run *run = &session->run;
    Stage *stage = session->stage;
    const Settings *settings = &session->profile.settings;
    bool playing = session->menus.screen == SCREEN_PLAY;
    bool scenery = run->kind == RUN_BACKDROP || run->over;
    if (!playing && (!scenery || session->menus.screen == SCREEN_ISLAND)) return;
    if (playing && run->kind == RUN_PLAYED)
        controls_gather(&run->controls, session->input, settings, session->seconds);
    world_set_sky_speed(&stage->world,
                        settings->sky_turns ? glm_rad(stage->assets.config->sky.speed) : 0);
    for (int ticks = ticker_advance(&run->ticker, session->seconds); ticks > 0; ticks--)
        run_tick(session);
    if (run->over) follow_end(session);
}
