// For each kind of asset: how its files are found, how it is loaded, and where it goes in Assets.
#include "asset/music.h"
#include "content/archive.h"
#include "content/asset.h"
#include "content/layers.h"
#include "content/load.h"
#include "content/music_files.h"
#include "content/prefab/files.h"
#include "content/prefab/load.h"
#include "content/sky/load.h"
#include "core/ini.h"
#include "core/strings.h"
#include "formats/image_file.h"
#include "formats/model_file.h"
#include "formats/wav.h"
#include "platform/os.h"

enum { LIST_PROPS, LIST_WEAPONS, LIST_COUNT };

static bool holds_sky(const Folder *folder) {
    SkyFiles files;
    Error ignored;
    return sky_find(folder, &files, NULL, &ignored) && (!files.whole || sky_find_whole(folder));
}

static bool holds_model(const Folder *folder) {
    return prefab_main_file(folder);
}

const Collection SKY_COLLECTION = {"skies", image_file_named, holds_sky};
const Collection CHARACTER_COLLECTION = {"characters", model_file_named, holds_model};
static const Collection WEAPON_COLLECTION = {"weapons", model_file_named, holds_model};
static const Collection PROP_COLLECTION = {"props", model_file_named, holds_model};

// Always false. Puts the line of world.ini that gives a name in front of what is wrong with it.
static bool blame_config(const AssetSearch *search, const char *name, Error *error) {
    for (int i = search->layers->count - 1; i >= 0; i--) {
        const Folder *layer = &search->layers->folders[i];
        const FolderFile *file = folder_find(layer, "world.ini");
        Bytes text;
        Error unread;
        if (!file || !folder_read(layer, file, INI_FILE_LIMIT, search->arena, &text, &unread))
            continue;
        int line = world_ini_line_of(text, name);
        if (!line) continue;
        ErrorText cause = error_text(error);
        error_set(error, "%s", cause.text);
        error->line = line;
        return FAIL_IN(error, file->path);
    }
    return false;
}

// Only the user's own choice may be a path: world.ini can come from a stranger's archive.
static bool open_item(const AssetSearch *search, Collection collection, const char *chosen,
                      const char *configured, Folder *out, Error *error) {
    if (path_is_absolute(chosen))
        return folder_open(chosen, search->listed, search->arena, out, error);
    if (chosen[0])
        return layers_open_item(search->layers, collection, chosen, search->arena, out, error);
    if (path_is_absolute(configured))
        return FAIL_FILE(error, configured,
                         "world.ini cannot reach outside its folder; copy this into %s/",
                         collection.folder);
    if (layers_open_item(search->layers, collection, configured, search->arena, out, error))
        return true;
    return blame_config(search, configured, error);
}

// The file that was chosen, or else the data folders'.
static bool find_file(const AssetSearch *search, const char *chosen, FileSlot slot, bool needed,
                      AssetFiles *out, Error *error) {
    const FolderFile *file;
    if (chosen[0]) {
        Folder folder;
        if (!folder_open_alone(chosen, search->listed, search->arena, &folder, error)) return false;
        if (!layers_pick_file(&folder, slot.accepts, slot.name, &file, error)) return false;
    } else {
        file = layers_find_file(search->layers, slot, search->notes);
    }
    if (!file && needed)
        return FAIL_FILE(error, search->layers->folders[0].path, "there is no %s/%s image",
                         slot.folder, slot.name);
    if (file)
        *out = (AssetFiles){file->path,
                            {file->path, file, 1, file},
                            .shipped = layers_is_shipped(search->layers, file)};
    return true;
}

// world.ini, from every layer.

static bool find_config(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    (void)index;
    FolderFile *files = ARENA_NEW(search->arena, FolderFile, search->layers->count);
    if (!files) return FAIL_NO_MEMORY(error);
    *out = (AssetFiles){"world.ini", .folder.files = files};
    for (int i = 0; i < search->layers->count; i++) {
        const FolderFile *file = folder_find(&search->layers->folders[i], "world.ini");
        if (file) files[out->folder.count++] = *file;
    }
    return true;
}

static bool load_config(AssetLoad *load, void *config, Error *error) {
    const Folder *folder = &load->files.folder;
    *(WorldConfig *)config = world_config_default();
    for (const FolderFile *file = folder->files; file < folder->files + folder->count; file++) {
        Bytes text;
        if (!folder_read(folder, file, INI_FILE_LIMIT, &load->scratch, &text, error)) return false;
        if (!world_ini_parse(text, config, error)) return FAIL_IN(error, file->path);
    }
    return true;
}

static void publish_config(const Asset *asset, int index, Assets *out) {
    (void)index;
    out->config = asset->data;
    out->config_serial = asset->serial;
    out->scale = out->config->scale;
}

// The heightmap.

static bool find_heightmap(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    (void)index;
    const FileSlot slot = {"terrain", "height", ".png", heights_named_or_zipped};
    const char *path = search->choice->heightmap;
    if (!path[0]) {
        if (!find_file(search, path, slot, true, out, error)) return false;
        if (archive_named(out->path)) path = out->path;
    }
    if (path[0]) {
        Folder folder;
        const FolderFile *file;
        if (!folder_open_alone(path, search->listed, search->arena, &folder, error)) return false;
        if (!heights_pick_file(&folder, &file, error)) return false;
        *out = (AssetFiles){file->path, {file->path, file, 1, file}};
    }
    RawLayout chosen = search->choice->raw;
    out->raw = chosen.columns || chosen.type ? chosen : search->config->raw;
    return true;
}

static bool load_heightmap(AssetLoad *load, void *data, Error *error) {
    const AssetFiles *files = &load->files;
    Arena *arena = &load->asset->arena;
    HeightFile *map = data;
    if (!heights_load_for_terrain(&files->folder, files->folder.given, files->raw, arena, map,
                                  &load->warnings, error))
        return false;
    if (load->previous && !heights_check_reloaded(load->previous, map, error)) return false;
    if (map->raw_type && map->measures.unit == 0 && !(files->raw.columns && files->raw.type))
        warnings_add(&load->notes, "%s: %s", files->path, heights_describe_raw(map).text);
    return true;
}

static void publish_heightmap(const Asset *asset, int index, Assets *out) {
    (void)index;
    const HeightFile *map = asset->data;
    out->heights = &map->field;
    out->heights_serial = asset->serial;
    out->scale = height_file_scale(map, out->scale);
}

// The sky.

static bool find_sky(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    (void)index;
    const char *chosen = search->choice->sky, *configured = search->config->sky.name;
    // What world.ini says of its sky's files is not true of another one picked by name.
    if (!chosen[0] || path_is_absolute(chosen) || string_same(chosen, configured))
        out->sky_override = search->config->sky.override;
    if (chosen[0] || configured[0]) {
        Folder folder;
        if (!open_item(search, SKY_COLLECTION, chosen, configured, &folder, error)) return false;
        if (!sky_find(&folder, &out->sky, search->notes, error)) return false;
    } else if (!sky_find_in_layers(search->layers, search->arena, &out->sky, search->notes,
                                   error)) {
        return false;
    }
    out->path = sky_files_path(&out->sky);
    return true;
}

static bool load_sky(AssetLoad *load, void *sky, Error *error) {
    const AssetFiles *files = &load->files;
    SkyReport report;
    return sky_load(&files->folder, &files->sky, &files->sky_override, &load->asset->arena, sky,
                    &report, &load->warnings, error);
}

static void publish_sky(const Asset *asset, int index, Assets *out) {
    (void)index;
    out->sky = asset->data;
    out->sky_serial = asset->serial;
}

// The ground: a material for each layer, and then plain images.

typedef struct {
    GroundMaterial material;
    bool shipped;
} GroundAsset;

static bool find_material(const AssetSearch *search, FileSlot slot, const char *chosen,
                          AssetFiles *out, Error *error) {
    if (chosen[0]) {
        if (!folder_open_alone(chosen, search->listed, search->arena, &out->folder, error))
            return false;
    } else {
        const FolderFile *loose = layers_find_file(search->layers, slot, NULL);
        if (!layers_find_pack(search->layers, slot, loose, search->arena, &out->folder, error))
            return false;
        if (!out->folder.count && !find_file(search, "", slot, true, out, error)) return false;
    }
    if (!material_find(&out->folder, &out->material, search->notes, error)) return false;
    out->path = out->material.color->path;
    return true;
}

static bool find_ground(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    const ContentChoice *choice = search->choice;
    const FileSlot slot = {"terrain", GROUND_NAMES[index], ".jpg", image_file_named};
    if (index < GROUND_LAYERS)
        return find_material(search, slot, choice->materials[index], out, error);
    const char *chosen = "";
    if (index == GROUND_PICTURE) chosen = choice->ground;
    if (index == GROUND_DETAIL) chosen = choice->detail;
    return find_file(search, chosen, slot, index == GROUND_DETAIL, out, error);
}

static bool load_ground(AssetLoad *load, void *data, Error *error) {
    const AssetFiles *files = &load->files;
    GroundAsset *ground = data;
    ground->shipped = files->shipped;
    if (files->material.color)
        return material_load(&files->folder, &files->material, &load->asset->arena,
                             &ground->material, &load->warnings, error);
    return image_load(&files->folder, files->folder.given, &load->asset->arena,
                      &ground->material.color, error);
}

static void publish_ground(const Asset *asset, int index, Assets *out) {
    const GroundAsset *ground = asset->data;
    const Image *height = &ground->material.height;
    out->ground[index] = (ImageAsset){&ground->material.color, asset->serial,
                                      height->pixels ? height : NULL, ground->shipped};
}

// The ground has already said what there is to say of the material.
static bool find_normal_map(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    AssetSearch quiet = *search;
    quiet.notes = NULL;
    if (!find_ground(&quiet, index, out, error)) return false;
    out->path = out->material.normal ? out->material.normal->path : NULL;
    return true;
}

static bool load_normal_map(AssetLoad *load, void *image, Error *error) {
    (void)error;
    material_load_normals(&load->files.folder, &load->files.material, &load->asset->arena, image,
                          &load->warnings);
    return true;
}

static void publish_normal_map(const Asset *asset, int index, Assets *out) {
    const Image *image = asset->data;
    if (image->pixels) out->normal_maps[index] = (ImageAsset){image, asset->serial};
}

// Models: a character for each role, the props that world.ini places, and two lists.

static bool find_model(const AssetSearch *search, Collection collection, const char *chosen,
                       const char *configured, AssetFiles *out, Error *error) {
    char name[PATH_SIZE];
    string_copy(name, sizeof name, chosen[0] ? chosen : configured);
    for (size_t end = strlen(name); end > 1 && name[end - 1] == '/';) name[--end] = '\0';
    string_copy(out->name, sizeof out->name, file_stem(name).text);
    if (!open_item(search, collection, chosen, configured, &out->folder, error)) return false;
    out->path = out->folder.given ? out->folder.given->path : out->folder.path;
    return true;
}

static bool wears_chosen_skin(const ContentChoice *choice, Role role) {
    Role first = ROLE_PLAYER;
    while (first < ROLE_COUNT && !choice->roles[first][0]) first++;
    if (first == ROLE_COUNT) return role == ROLE_PLAYER;
    return strcmp(choice->roles[role], choice->roles[first]) == 0;
}

static bool find_character(const AssetSearch *search, int role, AssetFiles *out, Error *error) {
    if (!(search->groups & (role == ROLE_PLAYER ? LOAD_PLAYER : LOAD_ENEMIES))) return true;
    const char *configured =
        search->config->roles[role][0] ? search->config->roles[role] : ROLE_NAMES[role];
    if (wears_chosen_skin(search->choice, (Role)role))
        string_copy(out->skin, sizeof out->skin, search->choice->skin);
    return find_model(search, CHARACTER_COLLECTION, search->choice->roles[role], configured, out,
                      error);
}

static bool find_placed(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    if (index >= search->config->prop_count) return true;
    return find_model(search, PROP_COLLECTION, "", search->config->props[index].model, out, error);
}

// The game asks only for names that we ship, so the user's other models are left on the disk.
static bool find_list(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    Collection collection = index == LIST_PROPS ? PROP_COLLECTION : WEAPON_COLLECTION;
    if (!(search->groups & (index == LIST_PROPS ? LOAD_PROPS : LOAD_WEAPONS))) return true;
    NameList list;
    layers_list(search->layers, 1, collection, &list);
    AssetFiles *items = ARENA_NEW(search->arena, AssetFiles, MAX_NAMED_PREFABS);
    if (!items) return FAIL_NO_MEMORY(error);
    *out = (AssetFiles){collection.folder, .items = items};
    for (int i = 0; i < list.count && out->item_count < MAX_NAMED_PREFABS; i++)
        if (find_model(search, collection, "", list.names[i], &items[out->item_count], error))
            out->item_count++;
        else
            warnings_add(search->notes, "%s", error_text(error).text);
    return true;
}

static bool load_prefab(AssetLoad *load, const AssetFiles *files, PrefabRequest request,
                        PrefabAsset *out, Error *error) {
    Folder folder = files->folder;
    folder.sources = &load->asset->sources;
    request.notes = &load->notes;
    Prefab *prefab = ARENA_NEW(&load->asset->arena, Prefab, 1);
    if (!prefab) return FAIL_NO_MEMORY(error);
    *out = (PrefabAsset){.prefab = prefab, .serial = load->asset->serial};
    string_copy(out->name, sizeof out->name, files->name);
    return prefab_load(&folder, &request, &load->asset->arena, prefab, &load->warnings, error);
}

static bool load_character(AssetLoad *load, void *data, Error *error) {
    return load_prefab(load, &load->files, (PrefabRequest){.skin = load->files.skin}, data, error);
}

static bool load_prop(AssetLoad *load, void *data, Error *error) {
    return load_prefab(load, &load->files, (PrefabRequest){.prop = true}, data, error);
}

// One asset for all, so that they can share an atlas.
static bool load_list(AssetLoad *load, void *data, Error *error) {
    PrefabList *list = data;
    PrefabRequest request = {.prop = true};
    for (; list->count < load->files.item_count; list->count++) {
        PrefabAsset *item = &list->items[list->count];
        if (!load_prefab(load, &load->files.items[list->count], request, item, error)) return false;
        item->serial += (Serial)list->count;
        request.lender = item->prefab;
    }
    return true;
}

static void publish_character(const Asset *asset, int role, Assets *out) {
    out->roles[role] = *(const PrefabAsset *)asset->data;
}

static void publish_placed(const Asset *asset, int index, Assets *out) {
    out->placed[index] = *(const PrefabAsset *)asset->data;
}

static void publish_list(const Asset *asset, int index, Assets *out) {
    PrefabList *list = index == LIST_PROPS ? &out->props : &out->weapons;
    *list = *(const PrefabList *)asset->data;
}

// Sounds. As with a list of models, only the names that we ship are ever played.

static bool find_sounds(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    (void)index;
    FolderFile *files = ARENA_NEW(search->arena, FolderFile, MAX_LISTED_NAMES);
    if (!files) return FAIL_NO_MEMORY(error);
    *out = (AssetFiles){"sounds", .folder.files = files};
    NameList list;
    layers_list(search->layers, 1, (Collection){.folder = "sounds", .accepts = wav_named}, &list);
    for (int i = 0; i < list.count; i++) {
        const FileSlot slot = {"sounds", list.names[i], ".wav", wav_named};
        const FolderFile *file = layers_find_file(search->layers, slot, search->notes);
        if (file) files[out->folder.count++] = *file;
    }
    return true;
}

static bool load_sounds(AssetLoad *load, void *bank, Error *error) {
    const Folder *folder = &load->files.folder;
    NamedSound *sounds = ARENA_NEW(&load->asset->arena, NamedSound, folder->count);
    if (!sounds) return FAIL_NO_MEMORY(error);
    *(SoundBank *)bank = (SoundBank){folder->count, sounds, load->asset->serial};
    for (int i = 0; i < folder->count; i++) {
        const FolderFile *file = &folder->files[i];
        string_copy(sounds[i].name, NAME_SIZE, file_stem(file->name).text);
        Bytes bytes;
        if (!folder_read(folder, file, WAV_FILE_LIMIT, &load->scratch, &bytes, error)) return false;
        if (!wav_parse(bytes, &load->asset->arena, &sounds[i].sound, error))
            return FAIL_IN(error, file->path);
    }
    return true;
}

static void publish_sounds(const Asset *asset, int index, Assets *out) {
    (void)index;
    out->sounds = *(const SoundBank *)asset->data;
}

// clang-format off
const AssetKind ASSET_KINDS[] = {
    [ASSET_CONFIG] = {LOAD_ALL, 1, sizeof(WorldConfig), find_config, load_config, publish_config},
    [ASSET_HEIGHTMAP] = {LOAD_HEIGHTS, 1, sizeof(HeightFile), find_heightmap, load_heightmap, publish_heightmap},
    [ASSET_SKY] = {LOAD_SKY, 1, sizeof(Sky), find_sky, load_sky, publish_sky},
    {LOAD_PLAYER | LOAD_ENEMIES, ROLE_COUNT, sizeof(PrefabAsset), find_character, load_character, publish_character},
    {LOAD_PROPS | LOAD_WEAPONS, LIST_COUNT, sizeof(PrefabList), find_list, load_list, publish_list},
    {LOAD_GROUND, GROUND_IMAGES, sizeof(GroundAsset), find_ground, load_ground, publish_ground},
    {LOAD_NORMAL_MAPS, GROUND_LAYERS, sizeof(Image), find_normal_map, load_normal_map, publish_normal_map},
    {LOAD_SOUNDS, 1, sizeof(SoundBank), find_sounds, load_sounds, publish_sounds},
    {LOAD_SOUNDS, 1, sizeof(Music), music_find, music_load, music_publish},
    {LOAD_PROPS, MAX_PLACED_PROPS, sizeof(PrefabAsset), find_placed, load_prop, publish_placed},
    {0},
};
// clang-format on
