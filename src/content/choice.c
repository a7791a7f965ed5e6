#include "content/choice.h"

#include "core/ini.h"
#include "core/strings.h"
#include "platform/files.h"

ChoiceSlot choice_slot(int index) {
    static const ChoiceSlot FIXED[CHOICE_SLOTS - ROLE_COUNT] = {
        {"sky", offsetof(ContentChoice, sky), PATH_SIZE},
        {"heightmap", offsetof(ContentChoice, heightmap), PATH_SIZE},
        {"ground", offsetof(ContentChoice, ground), PATH_SIZE},
        {"detail", offsetof(ContentChoice, detail), PATH_SIZE},
        {"sand", offsetof(ContentChoice, materials[GROUND_SAND]), PATH_SIZE},
        {"grass", offsetof(ContentChoice, materials[GROUND_GRASS]), PATH_SIZE},
        {"rock", offsetof(ContentChoice, materials[GROUND_ROCK]), PATH_SIZE},
        {"snow", offsetof(ContentChoice, materials[GROUND_SNOW]), PATH_SIZE},
        {"skin", offsetof(ContentChoice, skin), NAME_SIZE},
    };
    if (index < COUNT_OF(FIXED)) return FIXED[index];
    size_t role = (size_t)(index - COUNT_OF(FIXED));
    return (ChoiceSlot){ROLE_NAMES[role], offsetof(ContentChoice, roles) + role * PATH_SIZE,
                        PATH_SIZE};
}

static bool set_path(char out[PATH_SIZE], const char *path, Error *error) {
    if (!path[0]) return FAIL(error, "the path is empty");
    if (strlen(path) >= PATH_SIZE)
        return FAIL(error, "the path is over the limit of %d bytes", PATH_SIZE - 1);
    string_copy(out, PATH_SIZE, path);
    return true;
}

bool choice_add_layer(ContentChoice *choice, const char *path, Error *error) {
    if (choice->layer_count == MAX_DATA_LAYERS)
        return FAIL(error, "there are more than the limit of %d data folders", MAX_DATA_LAYERS);
    if (!set_path(choice->layers[choice->layer_count], path, error)) return false;
    choice->layer_count++;
    return true;
}

bool choice_set_character(ContentChoice *choice, const char *text, Error *error) {
    size_t length = strcspn(text, "=/");
    if (text[length] == '=' && !file_exists(text)) {
        char word[NAME_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        int role;
        const IniKey key = {"", "the role", INI_CHOICE, .choices = ROLE_NAMES};
        if (!ini_store(&key, word, &role, error)) return false;
        return set_path(choice->roles[role], text + length + 1, error);
    }
    // A figure in the nest's place would stand rooted, and could not be told from those that fight.
    for (Role role = ROLE_PLAYER + 1; role < ROLE_COUNT; role++)
        if (role != ROLE_NEST && !set_path(choice->roles[role], text, error)) return false;
    return true;
}

bool choice_set_raw(ContentChoice *choice, const char *text, Error *error) {
    RawLayout layout = {0};
    int used = 0;
    if (sscanf(text, "%6d%*1[xX]%6d%n", &layout.columns, &layout.rows, &used) == 2) {
        if (min_int(layout.columns, layout.rows) < 2 ||
            max_int(layout.columns, layout.rows) > HEIGHTMAP_MAX_SIDE)
            return FAIL(error, "a raw map has from 2 to %d samples a side", HEIGHTMAP_MAX_SIDE);
        text += used + (text[used] == ':');
    }
    const IniKey key = {"", "the sample type after WxH:", INI_CHOICE, offsetof(RawLayout, type),
                        .choices = RAW_TYPE_NAMES};
    if ((text[0] || !used) && !ini_store(&key, text, &layout, error)) return false;
    choice->raw = layout;
    return true;
}

// Links are kept, since what lies beside a link is what the user sees beside the file.
void choice_settle_path(char path[PATH_SIZE]) {
    char here[PATH_SIZE], whole[PATH_SIZE];
    os_tidy_path(path);
    // The shell leaves the ~ of "player=~/knight" as it is.
    const char *home = strncmp(path, "~/", 2) == 0 ? os_home_folder() : NULL;
    if (home && snprintf(whole, sizeof whole, "%s%s", home, path + 1) < PATH_SIZE)
        string_copy(path, PATH_SIZE, whole);
    bool is_name = !strchr(path, '/') && !file_exists(path);
    if (path_is_absolute(path) || is_name || !os_working_folder(here)) return;
    if (snprintf(whole, sizeof whole, "%s/%s", here, path) < PATH_SIZE)
        string_copy(path, PATH_SIZE, whole);
}

void choice_settle(ContentChoice *choice) {
    for (int i = 0; i < CHOICE_SLOTS; i++)
        if (choice_slot(i).size == PATH_SIZE)
            choice_settle_path((char *)choice + choice_slot(i).offset);
    for (int i = 0; i < choice->layer_count; i++) choice_settle_path(choice->layers[i]);
}
