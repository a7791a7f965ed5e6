#include "forge/output.h"
#include "forge/parts.h"
#include "forge/sounds/recipes.h"
#include "formats/wav.h"

static bool make(const Recipe *recipe, const char *folder, Error *error) {
    Arena arena = {0};
    Writer file = {0};
    Sound sound;
    bool rendered = synth_render(recipe, &arena, &sound, error);
    if (rendered) wav_write(&sound, &file);
    arena_free(&arena);
    return rendered && forge_save(&file, folder, error, "sounds/%s.wav", recipe->name);
}

bool forge_sounds(const char *folder, Error *error) {
    for (const Recipe *recipe = EFFECT_RECIPES; recipe->name; recipe++)
        if (!make(recipe, folder, error)) return false;
    char name[NAME_SIZE];
    Recipe cry;
    for (int i = 0; cry_recipe(i, name, &cry); i++)
        if (!make(&cry, folder, error)) return false;
    return true;
}
