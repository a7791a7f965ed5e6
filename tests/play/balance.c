// The built-in player plays many seeds on the island and on the awkward maps, and the table of
// docs/game.md is printed. The exit status is 1 if a row misses its targets.
//
//     balance SEEDS [ROW or HEIGHTMAP]...
//
// With DETAILS set in the environment, each row is also broken down by trial and by boon.

#include "content/asset_cache.h"
#include "core/strings.h"
#include "game/autoplay/autoplay.h"
#include "game/boons.h"
#include "game/plane.h"
#include "platform/pool.h"
#include "support/maps.h"
#include "support/playground.h"

enum { MAX_SEEDS = 1000, MINUTE = 60 * TICKS_PER_SECOND, GIVE_UP_TICKS = 30 * MINUTE };

// Targets.
enum { SHORTEST_MINUTES = 8, LONGEST_MINUTES = 15, FIRST_ENEMY_SECONDS = 20 };

// Their beacons stand close together, which saves this much of the way.
static const char *const CRAMPED_MAPS[] = {"drowned", "32 m across"};
enum { CRAMPED_SAVING_MINUTES = 2 };

// Its cliffs hide the first patrol for longer.
static const char BROKEN_MAP[] = "crags";
enum { BROKEN_DELAY_SECONDS = 5 };

// Other ways to play, mostly lazy, as changes to what the built-in player would do.
typedef void Habit(const World *world, const Level *level, Command *command);

static void never_fire(const World *world, const Level *level, Command *command) {
    command->buttons &= ~BUTTON_FIRE;
}

static void stand_in_fights(const World *world, const Level *level, Command *command) {
    ObjectiveStatus status = mode_status(world, level);
    if (plane_distance(world->characters[PLAYER].body.position, status.goal) >
        1.4F * status.stand_off)
        return;
    command->forward = command->right = 0;
    command->buttons &= BUTTON_FIRE;
}

// Not lazy, but human: it stops to find its way after each gate and flame, and runs only where it
// is looking.
static void hesitate(const World *world, const Level *level, Command *command) {
    const int searching_ticks = TICKS_PER_SECOND;
    const Events *events = &world->events;
    if (command->forward < abs(command->right)) command->buttons &= ~BUTTON_RUN;
    for (int64_t i = events->count - 1; i >= events_first(events); i--) {
        const Event *event = events_at(events, i);
        if (world->tick - event->tick > searching_ticks) return;
        if (event->kind == EVENT_OBJECTIVE_STEP && event->type != NEWS_SNUFFED)
            command->forward = command->right = 0;
    }
}

typedef struct {
    const char *name;
    Difficulty difficulty;
    const Skill *skill;
    float least_won, most_won; // shares of the seeds
    Habit *habit;
} BalanceRow;

// Aims and reacts half as well, sidesteps no shot and jumps no shock, and walks while it fights.
static const Skill NOVICE = {.reaction = 0.5F, .turn_speed = 3.5F, .tremor = 0.06F};

static const Skill STALLER = {
    .reaction = 0.25F, .turn_speed = 7, .tremor = 0.03F, .nimble = true, .dawdle = 60};

static const BalanceRow ISLAND_ROWS[] = {
    {"island", DIFFICULTY_NORMAL, &AUTOPLAY_SKILL, 0.95F, 1},
    {"island, hard", DIFFICULTY_HARD, &AUTOPLAY_SKILL, 0.2F, 0.65F},
    {"novice, easy", DIFFICULTY_EASY, &NOVICE, 0.9F, 1},
    {"novice", DIFFICULTY_NORMAL, &NOVICE, 0.2F, 0.9F},
    {"hesitant", DIFFICULTY_NORMAL, &AUTOPLAY_SKILL, 0.8F, 1, hesitate},
    {"circler", DIFFICULTY_NORMAL, &AUTOPLAY_SKILL, 0, 0, never_fire},
    {"camper", DIFFICULTY_NORMAL, &AUTOPLAY_SKILL, 0, 0.1F, stand_in_fights},
    {"staller", DIFFICULTY_NORMAL, &STALLER, 0, 0.99F},
};

// After the trials.
enum { STAGE_RELAY = TRIAL_COUNT, STAGE_WARDEN, STAGE_TRAVEL, STAGES };

static const char *stage_name(int stage) {
    static const char *const NAMES[] = {"carry, from a beacon", "warden", "travel"};
    return stage < TRIAL_COUNT ? TRIAL_NAMES[stage] : NAMES[stage - TRIAL_COUNT];
}

static int stage_of(const World *world, const Level *level) {
    if (world->goal == NOBODY) return STAGE_WARDEN;
    if (world->relaying && world->trial.ticks_left > 0) return STAGE_RELAY;
    bool at_trial = world->beacons[world->goal].state == BEACON_KINDLING;
    return at_trial ? (int)level->trials[world->goal] : STAGE_TRAVEL;
}

// What is measured of each run. All are floats, so that one function finds their quantiles.
typedef enum {
    WON,
    MINUTES,
    SCORE,
    FIRST_ENEMY, // seconds until one is in sight
    LONGEST_LULL,
    FIGHTING, // per cent of the time
    DAMAGE,
    LOWEST_HEALTH,
    HEALTH_PICKUPS,
    SHOTS,
    MEASURE_COUNT = SHOTS + WEAPON_COUNT
} Measure;

typedef struct {
    BalanceRow row;
    const Terrain *terrain;
    const Assets *assets; // for the landmarks
    int seeds;
    float samples[MEASURE_COUNT][MAX_SEEDS];
    float stage_seconds[STAGES][MAX_SEEDS], stage_damage[STAGES][MAX_SEEDS];
    int stage_setbacks[STAGES][MAX_SEEDS];
    int last_stage[MAX_SEEDS];
    int boons[MAX_SEEDS];
} SeedBatch;

static _Noreturn void quit(const Error *error) {
    log_error(error);
    exit(1);
}

static void play(SeedBatch *batch, int index, const Level *level) {
    static _Thread_local World world;
    static _Thread_local Autoplay autoplay;
    world_start(&world, level, (WorldSetup){batch->row.difficulty});
    autoplay_start(&autoplay, level->seed);
    autoplay.skill = *batch->row.skill;
    int first = GIVE_UP_TICKS, last = 0, lull = 0, fighting = 0;
    float health = PLAYER_HEALTH;
    while (world.outcome == OUTCOME_UNFINISHED && world.tick < GIVE_UP_TICKS) {
        Command command = autoplay_command(&autoplay, &world, level);
        if (batch->row.habit) batch->row.habit(&world, level, &command);
        int stage = stage_of(&world, level);
        int64_t first_event = world.events.count;
        float damage = world.stats.damage;
        world_step(&world, level, command);
        for (int64_t i = first_event; i < world.events.count; i++) {
            const Event *event = events_at(&world.events, i);
            if (event->kind == EVENT_OBJECTIVE_STEP &&
                (event->type == NEWS_TOO_SLOW || event->type == NEWS_FLAME_LOST))
                batch->stage_setbacks[stage][index]++;
        }
        batch->stage_seconds[stage][index] += TICK_SECONDS;
        batch->stage_damage[stage][index] += world.stats.damage - damage;
        batch->last_stage[index] = stage;
        health = min_float(health, world.characters[PLAYER].health);
        lull = max_int(lull, world.tick - last);
        if (autoplay.target == NOBODY || !autoplay.target_in_sight) continue;
        first = min_int(first, world.tick);
        last = world.tick;
        fighting++;
    }
    if (world.outcome != OUTCOME_WON && batch->row.most_won == 1)
        log_note("%s, seed %d: %s with %d lit, in %s", batch->row.name, index + 1,
                 outcome_name(world.outcome), world.lit_count,
                 stage_name(batch->last_stage[index]));
    batch->boons[index] = world.boons.held;
    batch->samples[WON][index] = world.outcome == OUTCOME_WON;
    batch->samples[SCORE][index] = (float)world.score;
    batch->samples[MINUTES][index] = (float)world.tick / MINUTE;
    batch->samples[FIRST_ENEMY][index] = (float)first / TICKS_PER_SECOND;
    batch->samples[LONGEST_LULL][index] = (float)lull / TICKS_PER_SECOND;
    batch->samples[FIGHTING][index] = 100.0F * (float)fighting / (float)world.tick;
    batch->samples[DAMAGE][index] = world.stats.damage;
    batch->samples[LOWEST_HEALTH][index] = health;
    batch->samples[HEALTH_PICKUPS][index] = (float)world.stats.pickups[PICKUP_HEALTH];
    for (int i = 0; i < WEAPON_COUNT; i++)
        batch->samples[SHOTS + i][index] = (float)world.stats.shots[i];
}

static void play_seed(void *context, int index, int thread) {
    SeedBatch *batch = context;
    Arena arena = {0};
    Level level;
    Error error;
    if (!level_create(&(LevelSource){batch->terrain, (uint64_t)index + 1, batch->assets}, &arena,
                      &level, &error))
        quit(&error);
    play(batch, index, &level);
    arena_free(&arena);
}

static int by_value(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// Prints the row, and says whether it meets its targets.
static bool judge(SeedBatch *batch) {
    float median[MEASURE_COUNT], most[MEASURE_COUNT], won = 0;
    for (int i = 0; i < batch->seeds; i++) won += batch->samples[WON][i];
    for (int i = 0; i < MEASURE_COUNT; i++) {
        qsort(batch->samples[i], (size_t)batch->seeds, sizeof(float), by_value);
        median[i] = batch->samples[i][batch->seeds / 2];
        most[i] = batch->samples[i][batch->seeds - 1];
    }
    BalanceRow row = batch->row;
    printf(
        "| %s | %.0f | %.0f | %.1f (%.1f) | %.0f (%.0f) | %.0f (%.0f) | %.0f%% | %.0f | %.0f | %.0f | "
        "%.0f / %.0f / %.0f |\n",
        row.name, won, median[SCORE], median[MINUTES], most[MINUTES], median[FIRST_ENEMY],
        most[FIRST_ENEMY], median[LONGEST_LULL], most[LONGEST_LULL], median[FIGHTING],
        median[DAMAGE], median[LOWEST_HEALTH], median[HEALTH_PICKUPS], median[SHOTS],
        median[SHOTS + 1], median[SHOTS + 2]);
    fflush(stdout);

    float share = won / (float)batch->seeds;
    bool met = share >= row.least_won && share <= row.most_won;
    float delay = strcmp(row.name, BROKEN_MAP) == 0 ? BROKEN_DELAY_SECONDS : 0;
    met &= most[FIRST_ENEMY] <= FIRST_ENEMY_SECONDS + delay;
    float shortest = SHORTEST_MINUTES;
    for (int i = 0; i < COUNT_OF(CRAMPED_MAPS); i++)
        if (strcmp(row.name, CRAMPED_MAPS[i]) == 0) shortest -= CRAMPED_SAVING_MINUTES;
    if (row.most_won == 1) met &= median[MINUTES] >= shortest && median[MINUTES] <= LONGEST_MINUTES;
    for (int i = HEALTH_PICKUPS; i < MEASURE_COUNT && !row.habit; i++) met &= median[i] > 0;
    static float brisk_score;
    if (strcmp(row.name, "island") == 0) brisk_score = median[SCORE];
    if (row.skill->dawdle > 0) met = median[SCORE] < brisk_score || brisk_score == 0;
    if (!met) log_note("%s misses its targets", row.name);
    return met;
}

// On standard error, so that the main table stays whole.
static void print_stages(const SeedBatch *batch) {
    fprintf(
        stderr,
        "| %s | Met | Seconds | Damage | Clocks run out | Runs lost there |\n|---|---|---|---|---|---|\n",
        batch->row.name);
    for (int stage = 0; stage < STAGES; stage++) {
        float seconds = 0, damage = 0;
        int met = 0, lost = 0, setbacks = 0;
        for (int i = 0; i < batch->seeds; i++) {
            met += batch->stage_seconds[stage][i] > 0;
            seconds += batch->stage_seconds[stage][i];
            damage += batch->stage_damage[stage][i];
            setbacks += batch->stage_setbacks[stage][i];
            lost += batch->last_stage[i] == stage && batch->samples[WON][i] == 0;
        }
        fprintf(stderr, "| %s | %d | %.0f | %.0f | %d | %d |\n", stage_name(stage), met,
                seconds / (float)max_int(met, 1), damage / (float)max_int(met, 1), setbacks, lost);
    }
}

// Of the runs that took all their boons, since a run that ends early has fewer.
static void print_boons(const SeedBatch *batch) {
    fprintf(stderr, "| Boon | Runs | Won | Damage |\n|---|---|---|---|\n");
    for (int boon = 0; boon < BOON_COUNT; boon++) {
        float runs = 0, won = 0, damage = 0;
        for (int i = 0; i < batch->seeds; i++) {
            if (!(batch->boons[i] >> boon & 1) ||
                __builtin_popcount(batch->boons[i]) < BEACON_COUNT)
                continue;
            runs++;
            won += batch->samples[WON][i];
            damage += batch->samples[DAMAGE][i];
        }
        if (runs > 0)
            fprintf(stderr, "| %s | %.0f | %.0f%% | %.0f |\n", boon_name(boon), runs,
                    100 * won / runs, damage / runs);
    }
}

static bool try_terrain(Pool *pool, int seeds, BalanceRow row, const Terrain *terrain,
                        const Assets *assets) {
    static SeedBatch batch;
    batch = (SeedBatch){row, terrain, assets, seeds};
    pool_run(pool, seeds, play_seed, &batch);
    if (getenv("DETAILS")) {
        print_stages(&batch);
        print_boons(&batch);
    }
    return judge(&batch);
}

// An empty path is the shipped island. A terrain that is `made` takes its place.
static bool try_heightmap(Pool *pool, int seeds, BalanceRow row, const char *path,
                          const Terrain *made) {
    static ContentChoice choice;
    string_copy(choice.heightmap, sizeof choice.heightmap, path);
    Error error;
    AssetCache *cache = asset_cache_open(&(DataFolders){"data"}, &choice, LOAD_HEIGHTS | LOAD_PROPS,
                                         POOL_ALL_CORES, &error);
    if (!cache) quit(&error);
    const Assets *assets = &asset_cache_content(cache)->assets;
    Arena arena = {0};
    Terrain terrain;
    if (!terrain_create(assets->heights, assets->scale, &arena, &terrain, &error)) quit(&error);
    bool met = try_terrain(pool, seeds, row, made ? made : &terrain, assets);
    arena_free(&arena);
    asset_cache_close(cache);
    return met;
}

static bool try_named(Pool *pool, int seeds, const char *name) {
    for (int i = 0; i < COUNT_OF(ISLAND_ROWS); i++)
        if (strcmp(name, ISLAND_ROWS[i].name) == 0)
            return try_heightmap(pool, seeds, ISLAND_ROWS[i], "", NULL);
    BalanceRow row = ISLAND_ROWS[0];
    row.name = path_base_name(name);
    for (int i = 0; i < AWKWARD_MAP_COUNT; i++)
        if (strcmp(name, AWKWARD_MAPS[i].name) == 0)
            return try_heightmap(pool, seeds, row, "", awkward_terrain(&AWKWARD_MAPS[i]));
    return try_heightmap(pool, seeds, row, name, NULL);
}

int main(int argc, char **argv) {
    int seeds = argc > 1 ? atoi(argv[1]) : 0;
    if (seeds < 1 || seeds > MAX_SEEDS) {
        log_note("usage: balance SEEDS [ROW or HEIGHTMAP]..., with up to %d seeds", MAX_SEEDS);
        return 2;
    }
    Pool *pool = pool_create(0);
    printf(
        "| Map | Won of %d | Score | Minutes | First enemy, s | Longest lull, s | Enemy in sight | "
        "Damage taken | Lowest health | Health pickups | Rifle / scatter / mortar |\n"
        "|---|---|---|---|---|---|---|---|---|---|---|\n",
        seeds);
    bool met = true;
    for (int i = 2; i < argc; i++) met &= try_named(pool, seeds, argv[i]);
    for (int i = 0; argc == 2 && i < COUNT_OF(ISLAND_ROWS); i++)
        met &= try_named(pool, seeds, ISLAND_ROWS[i].name);
    for (int i = 0; argc == 2 && i < AWKWARD_MAP_COUNT; i++)
        met &= try_named(pool, seeds, AWKWARD_MAPS[i].name);
    pool_destroy(pool);
    return !met;
}
