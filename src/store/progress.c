#include "store/progress.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/ini.h"

enum { SCORES_VERSION = 1, CHECKPOINT_VERSION = 1, LARGEST_COUNT = 1000000000 };

const char *const STORED_DIFFICULTIES[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

#define COUNT_KEY(section, name, Record, field)                                                    \
    { section, name, INI_INT, offsetof(Record, field), .high = LARGEST_COUNT }

#define BEST_KEYS(section, difficulty)                                                             \
    COUNT_KEY(section, "score", Scores, best[difficulty].score),                                   \
        COUNT_KEY(section, "ticks", Scores, best[difficulty].ticks),                               \
        COUNT_KEY(section, "runs", Scores, best[difficulty].runs),                                 \
        COUNT_KEY(section, "wins", Scores, best[difficulty].wins)

static const IniKey score_keys[] = {
    BEST_KEYS("easy", DIFFICULTY_EASY),
    BEST_KEYS("normal", DIFFICULTY_NORMAL),
    BEST_KEYS("hard", DIFFICULTY_HARD),
};

bool scores_add(Scores *scores, Difficulty difficulty, bool won, int score, int ticks) {
    Best *best = &scores->best[difficulty];
    bool beaten = score > best->score;
    best->score = clamp_int(score, best->score, LARGEST_COUNT);
    best->runs = min_int(best->runs + 1, LARGEST_COUNT);
    best->wins = min_int(best->wins + won, LARGEST_COUNT);
    if (won && (!best->ticks || ticks < best->ticks)) best->ticks = min_int(ticks, LARGEST_COUNT);
    return beaten;
}

static bool parse_scores(Bytes text, void *record, Error *error) {
    Scores scores = {0};
    if (!ini_load(text, SCORES_VERSION, score_keys, COUNT_OF(score_keys), &scores, error))
        return false;
    *(Scores *)record = scores;
    return true;
}

static void write_scores(const void *record, Writer *out) {
    ini_write(SCORES_VERSION, score_keys, COUNT_OF(score_keys), record, out);
}

const KeptFormat SCORES_FORMAT = {"scores.ini", SCORES_VERSION, parse_scores, write_scores};

// A seed has more digits than an ini number holds.
typedef struct {
    SavedRun saved;
    char seed[NAME_SIZE];
} StoredCheckpoint;

static const IniKey checkpoint_keys[] = {
    {"run", "seed", INI_TEXT, offsetof(StoredCheckpoint, seed), .high = NAME_SIZE},
    COUNT_KEY("run", "map", StoredCheckpoint, saved.map),
    {"run", "difficulty", INI_CHOICE, offsetof(StoredCheckpoint, saved.run.difficulty),
     .choices = STORED_DIFFICULTIES},
    {"run", "lit", INI_INT, offsetof(StoredCheckpoint, saved.run.lit_mask),
     .high = (1 << BEACON_COUNT) - 1},
    {"run", "beacon", INI_INT, offsetof(StoredCheckpoint, saved.run.beacon),
     .high = BEACON_COUNT - 1},
    COUNT_KEY("run", "ticks", StoredCheckpoint, saved.run.ticks),
    COUNT_KEY("run", "score", StoredCheckpoint, saved.run.score),
    COUNT_KEY("run", "kills", StoredCheckpoint, saved.run.kills),
    COUNT_KEY("player", "health", StoredCheckpoint, saved.run.health),
    COUNT_KEY("player", "bullets", StoredCheckpoint, saved.run.ammunition[WEAPON_RIFLE]),
    COUNT_KEY("player", "shells", StoredCheckpoint, saved.run.ammunition[WEAPON_SCATTER]),
    COUNT_KEY("player", "bombs", StoredCheckpoint, saved.run.ammunition[WEAPON_MORTAR]),
};

static bool parse_checkpoint(Bytes text, void *record, Error *error) {
    StoredCheckpoint stored = {0};
    if (!ini_load(text, CHECKPOINT_VERSION, checkpoint_keys, COUNT_OF(checkpoint_keys), &stored,
                  error))
        return false;
    char *end;
    errno = 0;
    stored.saved.run.seed = strtoull(stored.seed, &end, 10);
    if (errno || *end || stored.seed[0] < '0')
        return FAIL(error, "the seed \"%s\" is not a whole number", stored.seed);
    *(SavedRun *)record = stored.saved;
    return true;
}

static void write_checkpoint(const void *record, Writer *out) {
    StoredCheckpoint stored = {.saved = *(const SavedRun *)record};
    snprintf(stored.seed, sizeof stored.seed, "%" PRIu64, stored.saved.run.seed);
    ini_write(CHECKPOINT_VERSION, checkpoint_keys, COUNT_OF(checkpoint_keys), &stored, out);
}

const KeptFormat CHECKPOINT_FORMAT = {"checkpoint.ini", CHECKPOINT_VERSION, parse_checkpoint,
                                      write_checkpoint};
