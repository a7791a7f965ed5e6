#include "content/strays.h"

#include <string.h>
#include <strings.h>

#include "content/archive.h"
#include "content/figure_load.h"
#include "content/heights_load.h"
#include "content/listing.h"
#include "content/sky/names.h"
#include "formats/model_file.h"

#define TERRAIN "terrain/"

static bool is_named_by(const WorldConfig *config, const char *name) {
    bool named = strcasestr(config->sky.name, name);
    for (int i = 0; i < ROLE_COUNT; i++) named = named || strcasestr(config->roles[i], name);
    for (int i = 0; i < config->prop_count; i++)
        named = named || strcasestr(config->props[i].model, name);
    return named;
}

// Whether the images at the top of a layer may be a sky's faces or a model's textures.
static bool uses_loose_images(const Folder *layer) {
    Arena scratch = {0};
    Listing listing = {.arena = &scratch};
    for (int i = 0; i < layer->count; i++)
        if (!strchr(layer->files[i].name, '/')) listing_add(&listing, layer->files[i]);
    Folder top = {.path = layer->path};
    SkyFiles sky;
    Error ignored;
    bool used = listing_finish(&listing, &top, &ignored) &&
                sky_find_faces(&top, &sky, NULL, &ignored) &&
                (sky_files_missing(&sky) == SKY_FACES || figure_main_file(&top));
    arena_free(&scratch);
    return used;
}

static void note_layer(const Folder *layer, const WorldConfig *config, Warnings *notes) {
    bool images_used = uses_loose_images(layer);
    for (const FolderFile *file = layer->files; file < layer->files + layer->count; file++) {
        bool in_terrain = strncasecmp(file->name, TERRAIN, strlen(TERRAIN)) == 0;
        const char *name = file->name + (in_terrain ? strlen(TERRAIN) : 0);
        if (strchr(name, '/') || layers_name_is_slot(name) || is_named_by(config, name)) continue;
        if (in_terrain && heights_named(name))
            warnings_add(
                notes, "%s is not used; call it height, ground, detail, sand, grass, rock or snow",
                file->path);
        else if (archive_named(name) || model_file_named(name) ||
                 (heights_named(name) && !images_used))
            warnings_add(notes,
                         "%s is not used where it is; a sky goes in sky/, a character in "
                         "characters/, and a heightmap is terrain/height",
                         file->path);
    }
}

void strays_note(const Layers *layers, const WorldConfig *config, Warnings *notes) {
    for (int i = 0; i < layers->count; i++) note_layer(&layers->folders[i], config, notes);
}
