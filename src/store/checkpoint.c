// A checkpoint's fields are listed here alone, for checkpoint.ini and for recordings.
#include <errno.h>
#include <inttypes.h>

#include "core/ini.h"
#include "game/boons.h"
#include "store/progress.h"

enum { CHECKPOINT_VERSION = 3 };

// A seed has more digits than an ini number holds.
typedef struct {
    SavedRun saved;
    char seed[NAME_SIZE];
} StoredCheckpoint;

#define AT(field) offsetof(StoredCheckpoint, field)

// A recording has the first few elsewhere, and the rest as numbers in this order.
static const IniKey FIXED_KEYS[] = {
    {"run", "seed", INI_TEXT, AT(seed), .high = NAME_SIZE},
    {"run", "map", INI_INT, AT(saved.map), .high = LARGEST_COUNT},
    {"run", "slowed_ticks", INI_INT, AT(saved.slowed_ticks), .high = LARGEST_COUNT},
    {"run", "difficulty", INI_CHOICE, AT(saved.run.difficulty), .choices = DIFFICULTY_NAMES},
    {"run", "lit", INI_INT, AT(saved.run.lit_mask), .high = (1 << BEACON_COUNT) - 1},
    {"run", "beacon", INI_INT, AT(saved.run.beacon), .high = BEACON_COUNT - 1},
    {"run", "ticks", INI_INT, AT(saved.run.ticks), .high = LARGEST_COUNT},
    {"run", "score", INI_INT, AT(saved.run.score), .high = LARGEST_COUNT},
    {"run", "kills", INI_INT, AT(saved.run.kills), .high = LARGEST_COUNT},
    {"run", "caches", INI_INT, AT(saved.run.found.caches), .high = (1 << LEVEL_MAX_CACHES) - 1},
    {"run", "viewpoints", INI_INT, AT(saved.run.found.viewpoints),
     .high = (1 << LEVEL_MAX_VIEWPOINTS) - 1},
    {"lit_ticks", "beacon0", INI_INT, AT(saved.run.lit_ticks[0]), .high = LARGEST_COUNT},
    {"lit_ticks", "beacon1", INI_INT, AT(saved.run.lit_ticks[1]), .high = LARGEST_COUNT},
    {"lit_ticks", "beacon2", INI_INT, AT(saved.run.lit_ticks[2]), .high = LARGEST_COUNT},
    {"lit_ticks", "beacon3", INI_INT, AT(saved.run.lit_ticks[3]), .high = LARGEST_COUNT},
    {"lit_ticks", "beacon4", INI_INT, AT(saved.run.lit_ticks[4]), .high = LARGEST_COUNT},
    {"player", "boons", INI_INT, AT(saved.run.boons), .high = (1 << BOON_COUNT) - 1},
    {"player", "health", INI_INT, AT(saved.run.health), .high = LARGEST_COUNT},
};
_Static_assert(BEACON_COUNT == 5, "a key for each");
enum { FIRST_NUMBER = 4, CHECKPOINT_KEYS = COUNT_OF(FIXED_KEYS) + WEAPON_COUNT };

static void list_keys(IniKey keys[CHECKPOINT_KEYS]) {
    memcpy(keys, FIXED_KEYS, sizeof FIXED_KEYS);
    for (Weapon i = 0; i < WEAPON_COUNT; i++)
        keys[COUNT_OF(FIXED_KEYS) + i] =
            (IniKey){"player", WEAPONS[i].ammunition.name, INI_INT,
                     AT(saved.run.ammunition) + (size_t)i * sizeof(int), .high = LARGEST_COUNT};
}

int checkpoint_to_numbers(const Checkpoint *checkpoint, int *numbers) {
    IniKey keys[CHECKPOINT_KEYS];
    list_keys(keys);
    for (int i = FIRST_NUMBER; i < CHECKPOINT_KEYS; i++)
        memcpy(numbers++, (const char *)checkpoint + keys[i].offset - AT(saved.run), sizeof(int));
    return CHECKPOINT_KEYS - FIRST_NUMBER;
}

void checkpoint_from_numbers(const int *numbers, Checkpoint *checkpoint) {
    IniKey keys[CHECKPOINT_KEYS];
    list_keys(keys);
    for (int i = FIRST_NUMBER; i < CHECKPOINT_KEYS; i++)
        memcpy((char *)checkpoint + keys[i].offset - AT(saved.run), numbers++, sizeof(int));
}

// Part of a checkpoint is no use, so no line is skipped.
static bool parse_checkpoint(Bytes text, void *record, Warnings *skipped, Error *error) {
    (void)skipped;
    IniKey keys[CHECKPOINT_KEYS];
    list_keys(keys);
    StoredCheckpoint stored = {0};
    if (!ini_load(text, CHECKPOINT_VERSION, keys, CHECKPOINT_KEYS, &stored, NULL, error))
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
    IniKey keys[CHECKPOINT_KEYS];
    list_keys(keys);
    StoredCheckpoint stored = {.saved = *(const SavedRun *)record};
    snprintf(stored.seed, sizeof stored.seed, "%" PRIu64, stored.saved.run.seed);
    ini_write(CHECKPOINT_VERSION, keys, CHECKPOINT_KEYS, &stored, out);
}

const SaveFormat CHECKPOINT_FORMAT = {"checkpoint.ini", CHECKPOINT_VERSION, parse_checkpoint,
                                      write_checkpoint};
