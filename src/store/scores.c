#include "store/progress.h"

#include "core/ini.h"

enum { SCORES_VERSION = 2 };

#define COUNT_KEY(field)                                                                           \
    { "", #field, INI_INT, offsetof(Best, field), .high = LARGEST_COUNT }

enum { MOST_KEYS_PER_BEST = 5, SECTIONS = BOARD_COUNT * DIFFICULTY_COUNT };

static const struct {
    const char *prefix;
    IniKey keys[MOST_KEYS_PER_BEST];
} BOARDS[BOARD_COUNT] = {
    [BOARD_RUN] = {"", {COUNT_KEY(score), COUNT_KEY(ticks), COUNT_KEY(runs), COUNT_KEY(wins)}},
    [BOARD_DAILY] = {"daily ",
                     {COUNT_KEY(day), COUNT_KEY(score), COUNT_KEY(ticks), COUNT_KEY(runs),
                      COUNT_KEY(wins)}},
    [BOARD_NIGHT] = {"night ", {COUNT_KEY(score), COUNT_KEY(waves), COUNT_KEY(runs)}},
};

// The first release's island. Version 1 knew no maps, so its scores count as made there.
enum { FIRST_MAP = 164526691 };

// A section is "[normal]" or "[night normal]" for the first map, and such as "[normal 52731]" for
// any other.
typedef struct {
    char sections[SECTIONS][NAME_SIZE];
    IniKey keys[SECTIONS * MOST_KEYS_PER_BEST + MEDAL_COUNT];
    int key_count;
    Scores scores;
    bool has_won; // on any map
} ScoreTable;

static void add_section(ScoreTable *table, int index) {
    int board = index / DIFFICULTY_COUNT, map = table->scores.map;
    char *section = table->sections[index];
    int used = snprintf(section, NAME_SIZE, "%s%s", BOARDS[board].prefix,
                        DIFFICULTY_NAMES[index % DIFFICULTY_COUNT]);
    if (map != FIRST_MAP) snprintf(section + used, (size_t)(NAME_SIZE - used), " %d", map);
    for (int k = 0; k < MOST_KEYS_PER_BEST && BOARDS[board].keys[k].name; k++) {
        IniKey *key = &table->keys[table->key_count++];
        *key = BOARDS[board].keys[k];
        key->section = section;
        key->offset += offsetof(Scores, best) + (size_t)index * sizeof(Best);
    }
}

static void fill_table(ScoreTable *table, int map) {
    *table = (ScoreTable){.scores.map = map};
    for (int i = 0; i < SECTIONS; i++) add_section(table, i);
    for (int i = 0; i < MEDAL_COUNT; i++)
        table->keys[table->key_count++] =
            (IniKey){"medals", medal_at(i)->name, INI_INT,
                     offsetof(Scores, medals) + (size_t)i * sizeof(int), .high = LARGEST_COUNT};
}

int score_at_speed(const World *world, int speed) {
    return (int)((int64_t)world->score * speed / FULL_SPEED);
}

int ticks_at_speed(const World *world, int speed) {
    return (int)fmin((double)world->run_ticks * FULL_SPEED / speed, LARGEST_COUNT);
}

bool best_add(Best *best, const World *world, int speed) {
    int score = score_at_speed(world, speed), ticks = ticks_at_speed(world, speed);
    bool beaten = score > best->score;
    best->score = clamp_int(score, best->score, LARGEST_COUNT);
    best->waves = max_int(best->waves, world->night.waves);
    best->runs = min_int(best->runs + 1, LARGEST_COUNT);
    if (world->outcome != OUTCOME_WON) return beaten;
    best->wins = min_int(best->wins + 1, LARGEST_COUNT);
    if (!best->ticks || ticks < best->ticks) best->ticks = ticks;
    return beaten;
}

bool best_add_daily(Best *best, const World *world, int speed, int day) {
    if (best->day != day) *best = (Best){.day = day};
    return best_add(best, world, speed);
}

static bool take_score(void *context, const IniEntry *entry, Error *error) {
    static const IniKey WINS = COUNT_KEY(wins);
    ScoreTable *table = context;
    if (entry->key && ini_same_name(entry->key, WINS.name)) {
        Best any = {0};
        if (!ini_store(&WINS, entry->value, &any, error)) return false;
        table->has_won |= any.wins > 0;
    }
    for (int i = 0; i < table->key_count; i++)
        if (ini_same_name(entry->section, table->keys[i].section))
            return ini_assign(table->keys, table->key_count, entry, &table->scores, error);
    return true;
}

static bool parse_scores(Bytes text, void *record, Warnings *skipped, Error *error) {
    Scores *scores = record;
    ScoreTable table;
    fill_table(&table, scores->map);
    if (!ini_read_leniently(text, SCORES_VERSION, take_score, &table, skipped, error)) return false;
    *scores = table.scores;
    // A win from before there were medals opens the night too.
    if (table.has_won)
        scores->medals[MEDAL_FIRST_WIN] = max_int(scores->medals[MEDAL_FIRST_WIN], 1);
    return true;
}

static void write_scores(const void *record, Writer *out) {
    ScoreTable table;
    fill_table(&table, ((const Scores *)record)->map);
    ini_write(SCORES_VERSION, table.keys, table.key_count, record, out);
}

const SaveFormat SCORES_FORMAT = {"scores.ini", SCORES_VERSION, parse_scores, write_scores};
