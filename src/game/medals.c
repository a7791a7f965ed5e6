#include "game/medals.h"

// The phrases under [medal_goal] state these numbers.
enum { SWIFT_TICKS = 9 * 60 * TICKS_PER_SECOND, LITTLE_DAMAGE = 100, LONG_NIGHT_WAVES = 12 };

static bool is_swift(const World *world, const Level *level) {
    (void)level;
    return world->run_ticks < SWIFT_TICKS;
}

static bool is_barely_hurt(const World *world, const Level *level) {
    (void)level;
    return world->stats.damage < LITTLE_DAMAGE;
}

static bool is_hard(const World *world, const Level *level) {
    (void)level;
    return world->difficulty == DIFFICULTY_HARD;
}

static bool fired_rifle_alone(const World *world, const Level *level) {
    (void)level;
    for (Weapon i = 0; i < WEAPON_COUNT; i++)
        if (world->stats.shots[i] && strcmp(WEAPONS[i].name, "rifle") != 0) return false;
    return true;
}

static bool found_every_cache(const World *world, const Level *level) {
    return level->cache_count > 0 && world->stats.caches == level->cache_count;
}

static bool reached_every_viewpoint(const World *world, const Level *level) {
    return level->viewpoint_count > 0 && world->stats.viewpoints == level->viewpoint_count;
}

static bool lasted_long(const World *world, const Level *level) {
    (void)level;
    return world->night.waves >= LONG_NIGHT_WAVES;
}

static const Medal MEDALS[] = {
    [MEDAL_FIRST_WIN] = {"keeper", "flame", .needs_win = true, .at_any_speed = true},
    {"unbroken", "hold", .needs_win = true, .needs_whole_run = true},
    {"swift", "race", .needs_win = true, .is_met = is_swift},
    {"unhurt", "guard", .needs_win = true, .needs_whole_run = true, .is_met = is_barely_hurt},
    {"marksman", "bullets", .needs_win = true, .needs_whole_run = true,
     .is_met = fired_rifle_alone},
    {"hard", "warden", .needs_win = true, .is_met = is_hard},
    {"caches", "cache", .at_any_speed = true, .is_met = found_every_cache},
    {"viewpoints", "viewpoint", .at_any_speed = true, .is_met = reached_every_viewpoint},
    {"night", "hunt", .is_met = lasted_long},
};
_Static_assert(COUNT_OF(MEDALS) == MEDAL_COUNT, "a row for each");

const Medal *medal_at(int index) {
    return &MEDALS[index];
}

int medals_earned(const World *world, const Level *level, int speed) {
    int earned = 0;
    for (int i = 0; i < MEDAL_COUNT; i++) {
        const Medal *medal = &MEDALS[i];
        if (medal->needs_win && world->outcome != OUTCOME_WON) continue;
        if (medal->needs_whole_run && world->resumed) continue;
        if (!medal->at_any_speed && speed < FULL_SPEED) continue;
        if (!medal->is_met || medal->is_met(world, level)) earned |= 1 << i;
    }
    return earned;
}
