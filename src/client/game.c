#include "client/game.h"

#include "platform/files.h"

static void take_assets(Game *game) {
    game->assets = asset_cache_content(game->cache)->assets;
    if (!game->own_config) return;
    game->assets.config = game->own_config;
    game->assets.scale = game->own_config->scale;
}

static uint64_t terrain_key(const Assets *assets) {
    return hash_bytes(assets->heights_serial, &assets->scale, sizeof assets->scale);
}

// Of all in world.ini that the level is made from.
static uint64_t props_key(const Assets *assets) {
    uint64_t key = level_plan_hash(&assets->config->plan) ^ landmarks_key(assets);
    for (int i = 0; i < assets->config->prop_count; i++) {
        const PlacedProp *prop = &assets->config->props[i];
        const float facts[] = {prop->x, prop->z, prop->lift, prop->yaw, prop->height, prop->solid};
        key = hash_bytes(key + assets->placed[i].serial, facts, sizeof facts);
    }
    return key;
}

static const Terrain *make_terrain(const Assets *assets, Arena *arena, Error *error) {
    Terrain *terrain = ARENA_NEW(arena, Terrain, 1);
    bool made = terrain ? terrain_create(assets->heights, assets->scale, arena, terrain, error)
                        : FAIL_NO_MEMORY(error);
    return made ? terrain : NULL;
}

static const Level *make_level(const LevelSource *source, Arena *arena, Error *error) {
    Level *level = ARENA_NEW(arena, Level, 1);
    bool made = level ? level_create(source, arena, level, error) : FAIL_NO_MEMORY(error);
    return made ? level : NULL;
}

static bool show_change(Game *game, ViewChange change, Error *error) {
    if (!game->view) return true;
    return view_load(game->view, &game->assets, game->level, change, error);
}

static void replace_arena(Arena *old, Arena fresh) {
    arena_free(old);
    *old = fresh;
}

// The old level goes only once the view has let go of it. A view short of memory shows less, so
// that is no reason to fail here.
static bool change_level(Game *game, uint64_t seed, bool new_terrain, Error *error) {
    Arena terrain_arena = {0}, level_arena = {0};
    const Assets *assets = &game->assets;
    LevelSource source = {new_terrain ? make_terrain(assets, &terrain_arena, error) : game->terrain,
                          .seed = seed, .assets = assets};
    const Level *level = source.terrain ? make_level(&source, &level_arena, error) : NULL;
    // A run goes on in its old level, rather than in one that a slip in world.ini has spoilt.
    bool edited = level && !new_terrain && game->level->seed == seed;
    if (!level || (edited && !level_follows_plan(level, error))) {
        arena_free(&terrain_arena);
        arena_free(&level_arena);
        return false;
    }
    game->terrain = source.terrain;
    game->level = level;
    game->terrain_key = terrain_key(assets);
    game->props_key = props_key(assets);
    if (!show_change(game, new_terrain ? CHANGED_TERRAIN : CHANGED_LEVEL, error)) log_error(error);
    replace_arena(&game->level_arena, level_arena);
    if (new_terrain) replace_arena(&game->terrain_arena, terrain_arena);
    return true;
}

static void turn_sky(Game *game) {
    world_set_sky_speed(&game->world, assets_sky_speed(&game->assets));
}

bool game_restart(Game *game, uint64_t seed, WorldSetup setup, Error *error) {
    bool same_level = game->level && game->level->seed == seed;
    if (!same_level && !change_level(game, seed, !game->terrain, error)) return false;
    world_start(&game->world, game->level, setup);
    turn_sky(game);
    game->before = game->world;
    return true;
}

bool game_find_data(DataFolders *out, Error *error) {
    if (!os_user_folder(FOLDER_DATA, out->own, error)) out->own[0] = '\0';
    return folder_find_shipped("data", out->shipped, error);
}

static bool load_game(Game *game, const GameDesc *desc, Error *error) {
    DataFolders data;
    if (!game_find_data(&data, error)) return false;
    if (desc->config) data.own[0] = '\0';
    game->cache = asset_cache_open(&data, desc->content, desc->groups, desc->threads, error);
    if (!game->cache) return false;
    game->own_config = desc->config;
    game->threads = desc->threads;
    take_assets(game);
    if (!game_restart(game, desc->seed, desc->setup, error)) return false;
    return level_follows_plan(game->level, error);
}

Game *game_open(const GameDesc *desc, Error *error) {
    Game *game = calloc(1, sizeof *game);
    if (!game) return NULL_NO_MEMORY(error);
    if (load_game(game, desc, error)) return game;
    game_close(game);
    return NULL;
}

bool game_has_read(const void *game, const char *path) {
    return asset_cache_has_read(((const Game *)game)->cache, path);
}

void game_close(Game *game) {
    if (!game) return;
    view_destroy(game->view);
    arena_free(&game->level_arena);
    arena_free(&game->terrain_arena);
    asset_cache_close(game->cache);
    free(game);
}

void game_hide(Game *game) {
    view_destroy(game->view);
    game->view = NULL;
}

void game_step(Game *game, Command command) {
    game->before = game->world;
    world_step(&game->world, game->level, command);
}

static bool follow_assets(Game *game, Error *error) {
    take_assets(game);
    turn_sky(game);
    bool new_terrain = terrain_key(&game->assets) != game->terrain_key;
    if (!new_terrain && props_key(&game->assets) == game->props_key)
        return show_change(game, CHANGED_ASSETS, error);
    if (!change_level(game, game->level->seed, new_terrain, error)) {
        Error ignored;
        game->broken = new_terrain || !show_change(game, CHANGED_ASSETS, &ignored);
        return false;
    }
    world_change_level(&game->world, game->level);
    game->before = game->world;
    if (!level_follows_plan(game->level, error)) log_error(error);
    return true;
}

bool game_show_on(Game *game, Renderer *renderer, Error *error) {
    game_hide(game);
    bool reloaded =
        renderer->caps.outdoors && asset_cache_add_groups(game->cache, LOAD_NORMAL_MAPS);
    if (reloaded && !follow_assets(game, error)) return false;
    game->view = view_create(renderer, game->threads);
    if (!game->view) return FAIL_NO_MEMORY(error);
    return show_change(game, CHANGED_TERRAIN, error);
}

bool game_poll(Game *game, Reload *reload) {
    if (!asset_cache_poll(game->cache, reload)) return false;
    Error error;
    if (reload->changed && !follow_assets(game, &error)) {
        reload->failed = true;
        reload->error = error;
    }
    return true;
}

ViewRequest game_request(const Game *game, float blend, float fov) {
    Placement eye = world_eye(&game->before, &game->world, blend);
    double tick = game->before.tick + (double)(game->world.tick - game->before.tick) * blend;
    return (ViewRequest){
        .camera = {eye.position, eye.angles.yaw, eye.angles.pitch, eye.angles.roll, fov},
        .show = SHOW_ALL,
        .quality = QUALITY_HIGH,
        .seconds = tick / TICKS_PER_SECOND,
        .before = &game->before,
        .after = &game->world,
        .blend = blend,
    };
}
