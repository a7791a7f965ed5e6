#include "game/world.h"

#include "game/boons.h"
#include "game/combat.h"
#include "game/discovery.h"
#include "game/modes.h"
#include "game/systems.h"

_Static_assert(SCENE_MAX_NODES >= MAX_CHARACTERS + 4,
               "a node each, and root, sky, head and camera");

enum { FIRST_PATROL_TICKS = 4 * TICKS_PER_SECOND }; // time to read the opening banner

void world_start(World *world, const Level *level, WorldSetup setup) {
    // The checkpoint may be the world's own.
    Checkpoint checkpoint = setup.checkpoint ? *setup.checkpoint : (Checkpoint){0};
    int difficulty = (int)(setup.checkpoint ? checkpoint.difficulty : setup.difficulty);
    memset(world, 0, sizeof *world);
    world->random = (Random){~level->seed};
    world->mode = (GameModeId)clamp_int((int)setup.mode, 0, MODE_COUNT - 1);
    world->difficulty = (Difficulty)clamp_int(difficulty, 0, DIFFICULTY_COUNT - 1);
    if (mode_of(world)->attract) world->difficulty = DIFFICULTY_EASY;
    world->boss = world->chase_cell = world->errand_cell = NOBODY;
    world->spawn_wait = FIRST_PATROL_TICKS;
    scene_clear(&world->scene);
    world->sky_node = scene_add(&world->scene, SCENE_ROOT);
    if (mode_of(world)->flight)
        player_start(world, level, level->viewpoint, level->viewpoint_yaw);
    else
        player_start(world, level, level->start, level->start_yaw);
    pickups_start(world, level);
    discoveries_start(world, level, checkpoint.found);
    mode_of(world)->start(world, level, &checkpoint);
    camera_step(world, level);
}

static void place_nodes(World *world, const Level *level) {
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++)
        if (character_is_of_interest(world, &world->characters[i]))
            character_place_node(world, &world->characters[i]);
    camera_step(world, level);
    scene_update_node(&world->scene, world->sky_node, TICK_SECONDS);
}

void world_step(World *world, const Level *level, Command command) {
    int64_t first_event = world->events.count;
    world->tick++;
    boons_choose(world, level, &command);
    player_step(world, level, world->outcome == OUTCOME_UNFINISHED ? command : (Command){0});
    enemies_step(world, level);
    characters_separate(world, level);
    projectiles_step(world, level);
    pickups_step(world, level);
    discoveries_step(world, level);
    boons_step(world, level, first_event);
    combat_end_combo(world);
    mode_of(world)->step(world, level);
    place_nodes(world, level);
}

void world_change_level(World *world, const Level *level) {
    Body *player = &world->characters[PLAYER].body;
    if (!mode_of(world)->flight && !nav_covers(&level->grid, player->position))
        player->position = level->start;
    // An explorer is not left to swim miles from a real place's land.
    const Terrain *terrain = level->terrain;
    if (mode_of(world)->flight && terrain->real && !world->player.flying &&
        terrain_height_at(terrain, player->position.x, player->position.z) < terrain->sea_level) {
        player->position = level->viewpoint;
        world->characters[PLAYER].yaw = level->viewpoint_yaw;
        for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++)
            if (world->characters[i].node != NO_NODE)
                character_remove(world, &world->characters[i]);
        spawn_bystanders(world, level);
    }
    for (Character *one = world->characters; one < world->characters + MAX_CHARACTERS; one++) {
        if (one->node == NO_NODE) continue;
        Body *body = &one->body;
        Body grounded = body_at(level, body->position, body->radius, body->height);
        if (body->footing != FOOTING_AIR || grounded.position.y > body->position.y)
            *body = grounded;
        character_place_node(world, one);
    }
    world->chase_cell = world->errand_cell = NOBODY;
    world->chase_window = (NavWindow){0};
    pickups_start(world, level);
    camera_step(world, level);
}

void world_set_sky_speed(World *world, float speed) {
    world->scene.nodes[world->sky_node].spin.yaw = speed;
}

uint64_t world_hash(const World *world) {
    const uint8_t *start = (const uint8_t *)world, *end = start + sizeof *world;
    const uint8_t *sky = (const uint8_t *)&world->scene.nodes[world->sky_node],
                  *past_sky = sky + sizeof(Node);
    uint64_t hash = hash_bytes(RULES_VERSION, start, (size_t)(sky - start));
    return hash_bytes(hash, past_sky, (size_t)(end - past_sky));
}

const char *outcome_name(Outcome outcome) {
    static const char *const NAMES[] = {
        [OUTCOME_UNFINISHED] = "unfinished", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};
    return NAMES[outcome];
}
