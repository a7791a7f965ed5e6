#include "game/enemy_types.h"

// clang-format off
static const EnemyType ENEMY_TYPES[] = {
    [ENEMY_TYPE_PLAYER] = {"player", ROLE_PLAYER, .height = 1.8F, .radius = 0.35F, .health = PLAYER_HEALTH, .mass = 1},

    [ENEMY_TYPE_WARDEN] =
    {"warden", ROLE_WARDEN, .icon = "warden", .boss = true,
     .height = 5.5F, .radius = 1.5F, .health = 7000, .mass = 60, .speed = 5, .keep_distance = 14,
     .yields_at = 0.68F,
     .attacks = {{&ATTACK_VOLLEY, .range = 60, .warning = 0.8F, .recovery = 0.5F, .reload = 1.6F,
                  .damage = 11, .projectile = PROJECTILE_ORB, .shots = 5, .fan = 0.16F, .speed = 19},
                 {&ATTACK_STRIKE, .range = 6, .warning = 0.6F, .recovery = 0.6F, .reload = 1,
                  .damage = 22, .reach = 5.5F}}},
    {"warden", ROLE_WARDEN, .icon = "warden", .boss = true,
     .height = 5.5F, .radius = 1.5F, .mass = 60, .speed = 6, .hop = 7, .keep_distance = 8,
     .yields_at = 0.34F,
     .attacks = {{&ATTACK_VOLLEY, .range = 60, .warning = 0.7F, .recovery = 0.4F, .reload = 1.4F,
                  .damage = 11, .projectile = PROJECTILE_ORB, .shots = 3, .fan = 0.1F, .speed = 24},
                 {&ATTACK_LEAP, .range = 36, .warning = 0.9F, .recovery = 1.1F, .reload = 1.8F,
                  .damage = 22, .reach = 11, .speed = 16}}},
    {"warden", ROLE_WARDEN, .icon = "warden", .boss = true,
     .height = 5.5F, .radius = 1.5F, .mass = 60, .speed = 8, .keep_distance = 10, .points = 5000,
     .attacks = {{&ATTACK_VOLLEY, .range = 60, .warning = 0.6F, .recovery = 0.3F, .reload = 1.1F,
                  .damage = 11, .projectile = PROJECTILE_ORB, .shots = 11, .fan = 0.15F, .speed = 21},
                 {&ATTACK_LEAP, .range = 30, .warning = 0.7F, .recovery = 0.9F, .reload = 1.4F,
                  .damage = 22, .reach = 11, .speed = 14}}},

    [ENEMY_TYPE_SNUFFER] =
    {"snuffer", ROLE_SNUFFER, .icon = "guard", .quarry = true,
     .height = 2.1F, .radius = 0.5F, .health = 75, .mass = 1.5F, .speed = 6.5F, .points = 100},
    [ENEMY_TYPE_NEST] =
    {"nest", ROLE_NEST, .icon = "nests", .quarry = true,
     .height = 2.6F, .radius = 1.3F, .health = 700, .mass = 1000, .points = 300,
     .attacks = {{&ATTACK_HATCH, .range = 42, .warning = 1, .recovery = 0.5F, .reload = 6, .shots = 1}}},
    [ENEMY_TYPE_CHAMPION] =
    {"champion", ROLE_RUSHER, .icon = "hunt", .quarry = true,
     .height = 3.3F, .radius = 1, .health = 4200, .mass = 25, .speed = 10, .keep_distance = 12, .points = 1000,
     .attacks = {{&ATTACK_LEAP, .range = 24, .warning = 0.7F, .recovery = 0.9F, .reload = 1.8F,
                  .damage = 20, .reach = 6.5F, .speed = 11},
                 {&ATTACK_VOLLEY, .range = 45, .warning = 0.7F, .recovery = 0.4F, .reload = 1.8F,
                  .damage = 10, .projectile = PROJECTILE_BOLT, .shots = 3, .fan = 0.12F, .speed = 21}}},

    [FIRST_COMMON_ENEMY] =
    {"rusher", ROLE_RUSHER, .height = 1.5F, .radius = 0.5F, .health = 45, .mass = 0.8F, .speed = 8.6F,
     .points = 50, .first_wave = 0, .odds = 6,
     .attacks = {{&ATTACK_STRIKE, .range = 3.6F, .warning = 0.4F, .recovery = 0.45F, .reload = 0.7F,
                  .damage = 10, .reach = 2.3F}}},
    // A runt, which cannot be outrun.
    [ENEMY_TYPE_RUNT] =
    {"runt", ROLE_RUSHER, .height = 1.05F, .radius = 0.45F, .health = 20, .mass = 0.5F, .speed = 11,
     .points = 40, .first_wave = 2, .odds = 3,
     .attacks = {{&ATTACK_STRIKE, .range = 3.2F, .warning = 0.4F, .recovery = 0.7F, .reload = 0.9F,
                  .damage = 6, .reach = 2}}},
    {"shooter", ROLE_SHOOTER, .height = 1.9F, .radius = 0.45F, .health = 65, .mass = 1, .speed = 5, .keep_distance = 19,
     .points = 80, .first_wave = 0, .odds = 4,
     .attacks = {{&ATTACK_VOLLEY, .range = 42, .warning = 0.6F, .recovery = 0.4F, .reload = 1.7F,
                  .damage = 10, .projectile = PROJECTILE_BOLT, .shots = 1, .speed = 19}}},
    {"heavy", ROLE_HEAVY, .height = 2.6F, .radius = 0.9F, .health = 260, .mass = 5, .speed = 5.5F, .hop = 6,
     .points = 200, .first_wave = 1, .odds = 2,
     .attacks = {{&ATTACK_LEAP, .range = 17, .warning = 0.7F, .recovery = 1, .reload = 1.6F,
                  .damage = 24, .reach = 5.5F, .speed = 11}}},
    // A gunner, whose fan has gaps to stand in.
    {"gunner", ROLE_SHOOTER, .height = 2.5F, .radius = 0.6F, .health = 120, .mass = 2, .speed = 4, .keep_distance = 24,
     .points = 150, .first_wave = 3, .odds = 2,
     .attacks = {{&ATTACK_VOLLEY, .range = 46, .warning = 0.9F, .recovery = 0.6F, .reload = 2.4F,
                  .damage = 10, .projectile = PROJECTILE_BOLT, .shots = 5, .fan = 0.14F, .speed = 15}}},
    {"flier", ROLE_FLIER, .height = 1.3F, .radius = 0.8F, .health = 34, .mass = 0.7F, .speed = 12,
     .altitude = 7, .keep_distance = 15, .points = 90, .first_wave = 1, .odds = 3,
     .attacks = {{&ATTACK_DIVE, .range = 22, .warning = 0.75F, .recovery = 0.8F, .reload = 2.6F,
                  .damage = 11, .reach = 1.1F, .speed = 21}}},
    {"shield", ROLE_SHIELD, .shielded = true, .height = 2.3F, .radius = 0.75F, .health = 110, .mass = 4,
     .speed = 5.5F, .turn_speed = 1.1F, .points = 180, .first_wave = 2, .odds = 2,
     .attacks = {{&ATTACK_STRIKE, .range = 4, .warning = 0.6F, .recovery = 1.3F, .reload = 0.8F,
                  .damage = 20, .reach = 3.2F}}},
};
// clang-format on
_Static_assert(COUNT_OF(ENEMY_TYPES) <= MAX_ENEMY_TYPES, "kills are counted by type");

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

static const DifficultyRules DIFFICULTIES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {.damage = 0.3F, .crowd = 0.7F, .points = 0.5F},
    [DIFFICULTY_NORMAL] = {.damage = 0.5F, .crowd = 1, .points = 1},
    [DIFFICULTY_HARD] = {.damage = 1.3F, .crowd = 1.5F, .points = 1.5F},
};

int enemy_type_count(void) {
    return COUNT_OF(ENEMY_TYPES);
}

const EnemyType *enemy_type(int row) {
    return &ENEMY_TYPES[row];
}

int enemy_type_of_role(Role role) {
    int row = FIRST_COMMON_ENEMY;
    while (ENEMY_TYPES[row].role != role) row = (row + 1) % COUNT_OF(ENEMY_TYPES);
    return row;
}

float enemy_type_stature(int row) {
    return ENEMY_TYPES[row].height / ENEMY_TYPES[enemy_type_of_role(ENEMY_TYPES[row].role)].height;
}

int enemy_type_for_wave(Random *random, int wave) {
    int drawn = FIRST_COMMON_ENEMY, total = 0;
    for (int row = FIRST_COMMON_ENEMY; row < COUNT_OF(ENEMY_TYPES); row++) {
        if (ENEMY_TYPES[row].first_wave > wave) continue;
        total += ENEMY_TYPES[row].odds;
        if (random_below(random, total) < ENEMY_TYPES[row].odds) drawn = row;
    }
    return drawn;
}

const DifficultyRules *difficulty_rules(Difficulty difficulty) {
    return &DIFFICULTIES[difficulty];
}
