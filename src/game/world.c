#include "game/world.h"

#include <string.h>

#include "game/camera.h"
#include "game/combat.h"
#include "game/enemy.h"
#include "game/pickup.h"
#include "game/player.h"
#include "game/projectile.h"
#include "game/quest.h"
#include "game/recall.h"
#include "game/spawn.h"

_Static_assert(SCENE_MAX_NODES >= MAX_CHARACTERS + 4,
               "a node each, and root, sky, head and camera");
_Static_assert((int)MAX_PICKUPS > LEVEL_MAX_SUPPLIES, "enemies drop theirs after the level's");

void world_start(World *world, const Level *level, WorldSetup setup) {
    // The checkpoint may be the world's own.
    Checkpoint checkpoint = setup.checkpoint ? *setup.checkpoint : (Checkpoint){0};
    int difficulty = (int)(setup.checkpoint ? checkpoint.difficulty : setup.difficulty);
    memset(world, 0, sizeof *world);
    world->random = (Random){~level->seed};
    world->exploring = setup.explore;
    world->difficulty = (Difficulty)clamp_int(difficulty, 0, DIFFICULTY_COUNT - 1);
    world->goal = setup.explore ? NOBODY : 0;
    world->warden = world->chase_cell = NOBODY;
    world->spawn_wait = TICKS_PER_SECOND;
    scene_clear(&world->scene);
    world->sky_node = scene_add(&world->scene, SCENE_ROOT);
    player_start(world, level, level->start, level->start_yaw);
    pickups_start(world, level);
    if (setup.explore)
        spawn_company(world, level);
    else if (checkpoint.lit_mask)
        quest_resume(world, level, &checkpoint);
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
    world->tick++;
    player_step(world, level, world->outcome == OUTCOME_UNFINISHED ? command : (Command){0});
    enemies_step(world, level);
    characters_separate(world, level);
    projectiles_step(world, level);
    pickups_step(world, level);
    combat_end_combo(world);
    if (world->exploring) {
        spawn_revive_company(world, level);
    } else {
        recall_step(world, level);
        quest_step(world, level);
    }
    place_nodes(world, level);
}

void world_change_level(World *world, const Level *level) {
    Body *player = &world->characters[PLAYER].body;
    if (!world->exploring && !nav_covers(&level->grid, player->position))
        player->position = level->start;
    for (Character *one = world->characters; one < world->characters + MAX_CHARACTERS; one++) {
        if (one->node == NO_NODE) continue;
        Body *body = &one->body;
        Body grounded = body_at(level, body->position, body->radius, body->height);
        if (body->footing != FOOTING_AIR || grounded.position.y > body->position.y)
            *body = grounded;
        character_place_node(world, one);
    }
    world->chase_cell = NOBODY;
    world->chase_window = (NavWindow){0};
    pickups_start(world, level);
    camera_step(world, level);
}

void world_set_sky_speed(World *world, float speed) {
    world->scene.nodes[world->sky_node].spin.yaw = speed;
}

bool world_goal(const World *world, const Level *level, Position *out) {
    if (world->outcome != OUTCOME_UNFINISHED) return false;
    if (world->goal != NOBODY) *out = level->beacons[world->goal];
    if (world->warden != NOBODY) *out = world->characters[world->warden].body.position;
    return world->goal != NOBODY || world->warden != NOBODY;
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
