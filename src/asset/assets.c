#include "asset/assets.h"

#include <strings.h>

const FigureAsset *assets_find_figure(const FigureShelf *shelf, const char *name) {
    for (int i = 0; i < shelf->count; i++)
        if (shelf->items[i].figure && strcasecmp(shelf->items[i].name, name) == 0)
            return &shelf->items[i];
    return NULL;
}

const Sound *assets_find_sound(const SoundBank *bank, const char *name) {
    for (int i = 0; i < bank->count; i++)
        if (strcasecmp(bank->sounds[i].name, name) == 0) return &bank->sounds[i].sound;
    return NULL;
}
