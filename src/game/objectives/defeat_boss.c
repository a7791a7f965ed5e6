// The last fight, which asks again what the trials asked. The boss changes twice as it weakens, and
// each time a ward shields it: until its nests are broken, and then until a flame is brought to it.
#include "game/objective.h"
#include "game/plane.h"
#include "game/systems.h"

enum { PAR_TICKS = 20 * 60 * TICKS_PER_SECOND, POINTS_A_SECOND = 60 }; // for each second under par
enum { PHASE_OPEN, PHASE_NESTS, PHASE_FLAME };
enum { BOSS_NESTS = 3, PLACE_TRIES = 8, PATIENCE_TICKS = 5 * TICKS_PER_SECOND };

#define FLAME_REACH 9.0F
#define FLAME_METRES 70.0F
#define BOSS_ORBIT 20.0F

static const EnemyWave ESCORT = {.pause = 11, .pack = 3, .crowd = 6};

// Whether all of it would be seen there, with room to move.
static bool is_open_to_view(const World *world, const Level *level, Position place) {
    const NavCell *cell = &level->grid.cells[nav_cell_at(&level->grid, place)];
    const EnemyType *type = enemy_type(ENEMY_TYPE_WARDEN);
    Position eyes = character_eyes(&world->characters[PLAYER]);
    vec2s aside = plane_right(plane_towards(eyes, place));
    bool open = cell->mainland && cell->links == NAV_ALL_LINKS && !cell->wet;
    for (int side = -1; open && side <= 1; side++) {
        vec3s offset = plane_lifted(glms_vec2_scale(aside, 2 * type->radius * (float)side),
                                    type->height / (side ? 2 : 4));
        open = collision_free_between(level, eyes, position_moved(place, offset));
    }
    return open;
}

// Ahead of the player. False if no try was open to view; `out` is then the last.
static bool find_stage(World *world, const Level *level, Position *out) {
    SpawnArea ahead = {22, 42, world->characters[PLAYER].yaw, 0.45F};
    for (int i = 0; i < PLACE_TRIES; i++) {
        *out = spawn_place(world, level, ahead);
        if (is_open_to_view(world, level, *out)) return true;
    }
    return false;
}

static Character *spawn_boss(World *world, const Level *level, int type, Position place) {
    Character *boss = spawn_enemy(world, level, type, place);
    if (!boss) return NULL;
    world->boss = (int)(boss - world->characters);
    enemy_alert(world, boss);
    return boss;
}

// A roar, during which it does nothing else.
static void enter_phase(World *world, const Level *level, Character *boss, int phase) {
    world->spawn_wait = BREATHER_TICKS;
    boss->type += phase - world->boss_phase;
    world->boss_phase = phase;
    world->boss_warded = phase != PHASE_OPEN;
    boss->ai = AI_RECOVER;
    boss->ai_ticks = ticks_of(action_seconds(ACTION_TAUNT));
    animator_restart(&boss->animator, ACTION_TAUNT);
    objective_announce(world, EVENT_BOSS_PHASE, (News)(NEWS_BOSS + phase),
                       body_centre(&boss->body));
    float towards =
        plane_yaw(plane_offset(world->characters[PLAYER].body.position, boss->body.position));
    for (int i = 0; phase == PHASE_NESTS && i < BOSS_NESTS; i++)
        spawn_quarry(
            world, level, ENEMY_TYPE_NEST,
            spawn_reachable_place(
                world, level,
                (SpawnArea){24, 36, towards + TAU * ((float)i + 0.5F) / BOSS_NESTS, 0.6F}));
    if (phase == PHASE_FLAME)
        world->trial.site =
            spawn_reachable_place(world, level, (SpawnArea){40, 55, towards + PI, PI / 2});
}

// It waits for a place where the player will see it rise, but not for ever.
static void wake(World *world, const Level *level) {
    Position place;
    if (world->spawn_wait > 0 || world->tick % PLACE_TRIES != 0) return;
    world->trial.wait += PLACE_TRIES;
    if (!find_stage(world, level, &place) && world->trial.wait < PATIENCE_TICKS) return;
    Character *boss = spawn_boss(world, level, ENEMY_TYPE_WARDEN, place);
    if (!boss) return;
    pickups_give_all(world);
    enter_phase(world, level, boss, PHASE_OPEN);
}

// It goes into the ground and rises again near the player, so that no cliff can keep them apart.
static void burrow(World *world, const Level *level, Character *boss) {
    Character before = *boss;
    Position place;
    if (!find_stage(world, level, &place))
        place = spawn_reachable_place(world, level, (SpawnArea){15, 30, .spread = PI});
    character_announce(world, boss, EVENT_SPAWN, boss->body.height);
    character_remove(world, boss);
    boss = spawn_boss(world, level, before.type, place);
    boss->health = before.health;
    boss->full_health = before.full_health;
}

static void win(World *world, const Character *boss) {
    objective_award(world,
                    max_int(PAR_TICKS - world->run_ticks, 0) / TICKS_PER_SECOND * POINTS_A_SECOND);
    objective_end_run(world, OUTCOME_WON);
    // Where the player is looking, for the fireworks.
    const Character *player = &world->characters[PLAYER];
    world->trial.site = plane_moved(player->body.position, plane_heading(player->yaw), 110);
    world_announce(world, EVENT_VICTORY, 0, body_centre(&boss->body));
    objective_clear_enemies(world, world->characters[PLAYER].body.position);
}

static void try_ward(World *world, const Character *boss) {
    bool broken = world->boss_phase == PHASE_NESTS
                      ? !objective_nearest(world, ENEMY_TYPE_NEST, NULL)
                      : flame_step(world, boss->body.position, FLAME_REACH, FLAME_METRES);
    if (!broken) return;
    world->boss_warded = 0;
    pickups_give_all(world); // the fight may have led far from any supplies
    objective_announce(world, EVENT_OBJECTIVE_STEP, NEWS_WARD_BROKEN, body_centre(&boss->body));
}

static void step(World *world, const Level *level) {
    if (world->boss == NOBODY) {
        wake(world, level);
        return;
    }
    Character *boss = &world->characters[world->boss];
    if (!character_is_alive(boss)) {
        win(world, boss);
        return;
    }
    if (world->boss_warded) try_ward(world, boss);
    if (!world->boss_warded && boss->health < enemy_type_of(boss)->yields_at * boss->full_health)
        enter_phase(world, level, boss, world->boss_phase + 1);
    else if (world->tick - boss->seen_tick > STRAY_TICKS ||
             spawn_is_out_of_reach(world, level, boss))
        burrow(world, level, boss);
    if (!world->boss_warded) spawn_wave(world, level, &ESCORT, 1 + (float)world->boss_phase / 4);
}

static void describe(const World *world, const Level *level, ObjectiveStatus *out) {
    (void)level;
    out->task = "task.warden";
    if (world->boss == NOBODY) return;
    const Character *boss = &world->characters[world->boss];
    const Character *nest = objective_nearest(world, ENEMY_TYPE_NEST, &out->remaining);
    out->goal = boss->body.position;
    out->goal_icon = "warden";
    out->goal_is_enemy = true;
    out->stand_off = BOSS_ORBIT;
    out->meter = world->boss_warded ? "hud.warded" : "hud.warden";
    out->progress = boss->health / boss->full_health;
    out->meter_parts = BOSS_PHASES;
    if (nest) {
        out->task = "task.nests";
        out->goal = nest->body.position;
        out->goal_icon = TRIAL_NAMES[TRIAL_NESTS];
    } else if (world->boss_warded) {
        flame_describe(world, boss->body.position, out);
        out->task = out->carries_flame ? "task.burn" : "task.torch";
        out->goal_is_enemy = out->carries_flame;
        if (!out->carries_flame) out->goal_icon = TRIAL_NAMES[TRIAL_CARRY];
    }
}

const ObjectiveKind DEFEAT_BOSS = {step, describe};
