// Combining choices: what is remembered, what the command line says, and what changes in play.
#include "content/choice.h"

#include "core/strings.h"
#include "platform/files.h"

static int find_layer(const ContentChoice *choice, const char *path) {
    for (int i = 0; i < choice->layer_count; i++)
        if (strcmp(choice->layers[i], path) == 0) return i;
    return -1;
}

static void remove_layer(ContentChoice *choice, int index) {
    choice->layer_count--;
    memmove(&choice->layers[index], &choice->layers[index + 1],
            (size_t)(choice->layer_count - index) * PATH_SIZE);
    choice->layers[choice->layer_count][0] = '\0';
}

// With no room left, the lowest layer makes way.
static void put_layer_on_top(ContentChoice *choice, const char *path) {
    int index = find_layer(choice, path);
    if (index >= 0 || choice->layer_count == MAX_DATA_LAYERS)
        remove_layer(choice, max_int(index, 0));
    string_copy(choice->layers[choice->layer_count++], PATH_SIZE, path);
}

void choice_apply_changes(ContentChoice *choice, const ContentChoice *before,
                          const ContentChoice *after) {
    // A skin belongs to the character that it was chosen for.
    if (strcmp(before->roles[ROLE_PLAYER], after->roles[ROLE_PLAYER]) != 0) choice->skin[0] = '\0';
    for (int i = 0; i < CHOICE_SLOTS; i++) {
        const char *text = (const char *)after + choice_slot(i).offset;
        if (strcmp((const char *)before + choice_slot(i).offset, text) != 0)
            string_copy((char *)choice + choice_slot(i).offset, choice_slot(i).size, text);
    }
    for (int i = 0; i < after->layer_count; i++)
        if (find_layer(before, after->layers[i]) < 0) put_layer_on_top(choice, after->layers[i]);
    // Likewise neither a skin nor a layout means anything without its file.
    if (after->skin[0] && strcmp(before->skin, after->skin) != 0 && after->roles[ROLE_PLAYER][0])
        string_copy(choice->roles[ROLE_PLAYER], PATH_SIZE, after->roles[ROLE_PLAYER]);
    if (strcmp(before->heightmap, after->heightmap) != 0 ||
        memcmp(&before->raw, &after->raw, sizeof after->raw) != 0)
        choice->raw = after->raw;
}

// Any other text is a name in the data folders.
static bool check_present(const char *path, Error *error) {
    if (!path_is_absolute(path) || file_exists(path)) return true;
    return FAIL_FILE(error, path, "is no longer there");
}

bool choice_forget_missing(ContentChoice *choice, Error *error) {
    bool whole = true;
    for (int i = 0; i < CHOICE_SLOTS; i++) {
        char *text = (char *)choice + choice_slot(i).offset;
        if (check_present(text, error)) continue;
        if (text == choice->roles[ROLE_PLAYER]) choice->skin[0] = '\0';
        if (text == choice->heightmap) choice->raw = (RawLayout){0};
        text[0] = '\0';
        whole = false;
    }
    for (int i = choice->layer_count - 1; i >= 0; i--) {
        if (check_present(choice->layers[i], error)) continue;
        remove_layer(choice, i);
        whole = false;
    }
    return whole;
}
