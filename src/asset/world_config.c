#include "asset/world_config.h"

#include "core/random.h"

static LevelPlan plan_default(void) {
    LevelPlan plan = {.start = {NAN, NAN}, .start_yaw = NAN, .tree_density = 1};
    for (int i = 0; i < BEACON_COUNT; i++)
        plan.beacons[i] = (PlannedBeacon){{NAN, NAN}, TRIAL_COUNT};
    for (int i = 0; i < ENEMY_NAME_COUNT; i++) plan.enemies[i] = (EnemyNumbers){NAN, NAN, NAN};
    return plan;
}

WorldConfig world_config_default(void) {
    const vec3s any_color = {{NAN, NAN, NAN}};
    return (WorldConfig){
        .scale = {NAN, NAN, NAN},
        .sky = {.speed = NAN, .exposure = NAN},
        .sun = {NAN, NAN, any_color, any_color},
        .fog = {NAN, NAN, any_color},
        .ground = {NAN, NAN, NAN, NAN, NAN, NAN},
        .plan = plan_default(),
    };
}

typedef struct {
    uint64_t hash;
    int slot; // counts the values that are left open too
} PlanHasher;

static void hash_stated(PlanHasher *hasher, float value) {
    const float fact[] = {(float)hasher->slot++, value};
    if (!isnan(value)) hasher->hash = hash_bytes(hasher->hash, fact, sizeof fact);
}

static void hash_answer(PlanHasher *hasher, Answer answer) {
    hash_stated(hasher, answer == ANSWER_AUTO ? NAN : (float)answer);
}

uint64_t level_plan_hash(const LevelPlan *plan) {
    PlanHasher hasher = {0};
    hash_stated(&hasher, plan->start.x);
    hash_stated(&hasher, plan->start.z);
    hash_stated(&hasher, plan->start_yaw);
    hash_stated(&hasher, plan->tree_density == 1 ? NAN : plan->tree_density);
    for (int i = 0; i < BEACON_COUNT; i++) {
        const PlannedBeacon *beacon = &plan->beacons[i];
        hash_stated(&hasher, beacon->place.x);
        hash_stated(&hasher, beacon->place.z);
        hash_stated(&hasher, beacon->trial == TRIAL_COUNT ? NAN : (float)beacon->trial);
    }
    for (int i = 0; i < ENEMY_NAME_COUNT; i++) {
        hash_stated(&hasher, plan->enemies[i].health);
        hash_stated(&hasher, plan->enemies[i].speed);
        hash_stated(&hasher, plan->enemies[i].damage);
    }
    hash_answer(&hasher, plan->regions);
    for (int i = 0; i < LANDMARK_COUNT; i++) hash_answer(&hasher, plan->landmarks[i]);
    return hasher.hash;
}
