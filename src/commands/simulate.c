#include "commands/commands.h"

#include <inttypes.h>

#include "core/json.h"
#include "game/boons.h"
#include "game/medals.h"
#include "game/modes.h"
#include "game/systems.h"

static void print_result(Json *json, RunResult result, uint64_t seed) {
    char text[NAME_SIZE];
    json_string(json, "outcome", result.outcome);
    json_integer(json, "ticks", result.ticks);
    json_integer(json, "score", result.score);
    snprintf(text, sizeof text, "%016" PRIx64, result.hash);
    json_string(json, "hash", text);
    snprintf(text, sizeof text, "%" PRIu64, seed);
    json_string(json, "seed", text);
}

static void print_stats(Json *json, const World *world) {
    json_string(json, "difficulty", DIFFICULTY_NAMES[world->difficulty]);
    json_integer(json, "beacons", world->lit_count);
    json_integer(json, "kills", world->stats.kills);
    if (mode_of(world)->endless) json_integer(json, "waves", world->night.waves);
    json_integer(json, "damage", lroundf(world->stats.damage));
    json_begin_array(json, "boons");
    for (int i = 0; i < BOON_COUNT; i++)
        if (boon_is_held(world, i)) json_string(json, NULL, boon_name(i));
    json_end_array(json);
    json_begin_object(json, "shots");
    for (int i = 0; i < WEAPON_COUNT; i++)
        json_integer(json, WEAPONS[i].name, world->stats.shots[i]);
    json_end_object(json);
    json_begin_object(json, "pickups");
    for (int i = 0; i < PICKUP_KIND_COUNT; i++)
        json_integer(json, pickup_type(i)->name, world->stats.pickups[i]);
    json_end_object(json);
}

static void print_kills(Json *json, const World *world) {
    json_begin_object(json, "kills_by_kind");
    for (const char *const *name = ENEMY_NAMES; *name; name++) {
        int kills = 0;
        for (int row = 0; row < enemy_type_count(); row++)
            if (strcmp(enemy_type(row)->name, *name) == 0) kills += world->stats.kills_by_type[row];
        json_integer(json, *name, kills);
    }
    json_end_object(json);
}

static void print_beacon(Json *json, const Level *level, int beacon) {
    json_begin_object(json, NULL);
    json_number(json, "x", level->beacons[beacon].x);
    json_number(json, "y", level->beacons[beacon].y);
    json_number(json, "z", level->beacons[beacon].z);
    json_string(json, "trial", TRIAL_NAMES[level->trials[beacon]]);
    json_end_object(json);
}

// Those lit, in that order, and then the rest.
static void print_route(Json *json, const World *world, const Level *level) {
    json_begin_array(json, "route");
    for (int order = 0; order <= world->lit_count; order++)
        for (int i = 0; i < BEACON_COUNT; i++) {
            const Beacon *beacon = &world->beacons[i];
            if ((beacon->state == BEACON_LIT ? beacon->order : world->lit_count) == order)
                print_beacon(json, level, i);
        }
    json_end_array(json);
}

static void print_landmarks(Json *json, const Level *level) {
    json_begin_object(json, "landmarks");
    for (int kind = 0; kind < LANDMARK_COUNT; kind++) {
        const Landmark *landmark = &level->landmarks[kind];
        if (!landmark->solid) continue;
        json_begin_object(json, LANDMARK_NAMES[kind]);
        json_number(json, "x", landmark->origin.x);
        json_number(json, "y", landmark->origin.y);
        json_number(json, "z", landmark->origin.z);
        json_number(json, "yaw", glm_deg(landmark->yaw));
        json_end_object(json);
    }
    json_end_object(json);
}

static void print_medals(Json *json, const Game *game) {
    int earned = medals_earned(&game->world, game->level, FULL_SPEED);
    json_begin_array(json, "medals");
    for (int i = 0; i < MEDAL_COUNT; i++)
        if (earned >> i & 1) json_string(json, NULL, medal_at(i)->name);
    json_end_array(json);
}

void simulate_report(const CommandSource *commands, const Game *game, const char *shot) {
    RunResult result = run_result(&game->world);
    Json json = {.out = stdout};
    json_begin_object(&json, NULL);
    if (shot) json_string(&json, "shot", shot);
    print_result(&json, result, game->level->seed);
    print_stats(&json, &game->world);
    print_medals(&json, game);
    print_kills(&json, &game->world);
    print_route(&json, &game->world, game->level);
    print_landmarks(&json, game->level);
    if (commands->kind == SOURCE_REPLAY) {
        json_bool(&json, "rerun", true);
        if (command_source_finished(commands, game))
            json_bool(&json, "matches", !commands->diverged);
        else
            json_null(&json, "matches");
    }
    json_end_object(&json);
}

static void print_stored_result(const Recording *recording, const Error *why) {
    log_note("only quoting the stored result: %s", error_text(why).text);
    Json json = {.out = stdout};
    json_begin_object(&json, NULL);
    print_result(&json, recording->result, recording->seed);
    json_bool(&json, "rerun", false);
    json_string(&json, "reason", error_text(why).text);
    json_end_object(&json);
}

static bool play_out(CommandSource *commands, Game *game, const Options *options, Error *error) {
    int limit = mode_of(&game->world)->longest_ticks;
    if (commands->kind == SOURCE_REPLAY) limit = RECORDING_MAX_TICKS;
    if (options->time > 0) limit = (int)lround(options->time * TICKS_PER_SECOND);
    if (!command_source_run(commands, game, options, limit, true, error)) return false;
    simulate_report(commands, game, NULL);
    return command_source_check_replay(commands, error);
}

bool simulate_run(const Options *options, Error *error) {
    // What was asked for by name is loaded too, so that a bad file is never passed over in silence.
    bool named = options->content_given || (options->verb == VERB_PLAY && options->path_count > 0);
    CommandSource commands = {0};
    Game *game = command_source_open(
        &commands, options, named ? LOAD_ALL & ~LOAD_SOUNDS : LOAD_HEIGHTS | LOAD_PROPS, error);
    bool done = !game && commands.replay.commands && !named;
    if (done) print_stored_result(&commands.replay, error);
    if (game) done = play_out(&commands, game, options, error);
    game_close(game);
    command_source_free(&commands);
    return done;
}
