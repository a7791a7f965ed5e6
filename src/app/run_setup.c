#include "app/run_setup.h"

#include <stdio.h>
#include <string.h>

#include "core/strings.h"

enum { AT_DIFFICULTY, AT_EXPLORE, AT_CHECKPOINT };

static const size_t CHECKPOINT_FIELDS[] = {
    offsetof(Checkpoint, lit_mask),      offsetof(Checkpoint, beacon),
    offsetof(Checkpoint, ticks),         offsetof(Checkpoint, score),
    offsetof(Checkpoint, kills),         offsetof(Checkpoint, health),
    offsetof(Checkpoint, ammunition[0]), offsetof(Checkpoint, ammunition[1]),
    offsetof(Checkpoint, ammunition[2]),
};

#define SLOT(name, member)                                                                         \
    { name, offsetof(ContentChoice, member), sizeof((ContentChoice){0}.member) }

static const struct {
    const char *name;
    size_t offset, size;
} SLOTS[] = {
    SLOT("sky", sky),
    SLOT("heightmap", heightmap),
    SLOT("ground", ground),
    SLOT("detail", detail),
    SLOT("skin", skin),
    SLOT("player", roles[ROLE_PLAYER]),
    SLOT("rusher", roles[ROLE_RUSHER]),
    SLOT("shooter", roles[ROLE_SHOOTER]),
    SLOT("heavy", roles[ROLE_HEAVY]),
    SLOT("warden", roles[ROLE_WARDEN]),
};

_Static_assert(COUNT_OF(SLOTS) + MAX_DATA_LAYERS + 1 <= RECORDING_MAX_FILES, "with the raw layout");

void run_setup_store(const World *world, Recording *out) {
    out->numbers[AT_DIFFICULTY] = (int)world->difficulty;
    out->numbers[AT_EXPLORE] = world->exploring;
    for (int i = 0; i < COUNT_OF(CHECKPOINT_FIELDS); i++)
        memcpy(&out->numbers[AT_CHECKPOINT + i],
               (const char *)&world->checkpoint + CHECKPOINT_FIELDS[i], sizeof(int));
    out->number_count = AT_CHECKPOINT + COUNT_OF(CHECKPOINT_FIELDS);
}

WorldSetup run_setup_load(const Recording *recording, Checkpoint *checkpoint) {
    Difficulty difficulty = (Difficulty)recording->numbers[AT_DIFFICULTY];
    *checkpoint = (Checkpoint){.seed = recording->seed, .difficulty = difficulty};
    for (int i = 0; i < COUNT_OF(CHECKPOINT_FIELDS); i++)
        memcpy((char *)checkpoint + CHECKPOINT_FIELDS[i], &recording->numbers[AT_CHECKPOINT + i],
               sizeof(int));
    return (WorldSetup){difficulty, recording->numbers[AT_EXPLORE], checkpoint};
}

static void add_file(Recording *out, const char *slot, const char *path) {
    if (*path) out->files[out->file_count++] = (RecordedFile){slot, path};
}

void run_content_store(const ContentChoice *choice, char raw[NAME_SIZE], Recording *out) {
    out->file_count = 0;
    for (int i = 0; i < choice->layer_count; i++) add_file(out, "data", choice->layers[i]);
    for (int i = 0; i < COUNT_OF(SLOTS); i++)
        add_file(out, SLOTS[i].name, (const char *)choice + SLOTS[i].offset);
    RawLayout layout = choice->raw;
    int used = layout.columns ? snprintf(raw, NAME_SIZE, "%dx%d:", layout.columns, layout.rows) : 0;
    string_copy(raw + used, (size_t)(NAME_SIZE - used), RAW_TYPE_NAMES[layout.type]);
    if (layout.columns || layout.type) add_file(out, "raw", raw);
}

bool run_content_load(const Recording *recording, ContentChoice *out, Error *error) {
    memset(out, 0, sizeof *out);
    for (const RecordedFile *file = recording->files;
         file < recording->files + recording->file_count; file++) {
        if (strcmp(file->slot, "data") == 0 && !choice_add_layer(out, file->path, error))
            return false;
        if (strcmp(file->slot, "raw") == 0 && !choice_set_raw(out, file->path, error)) return false;
        for (int i = 0; i < COUNT_OF(SLOTS); i++)
            if (strcmp(file->slot, SLOTS[i].name) == 0)
                string_copy((char *)out + SLOTS[i].offset, SLOTS[i].size, file->path);
    }
    return true;
}
