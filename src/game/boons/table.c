#include "game/boons.h"

#include "game/boons/effects.h"
#include "game/character.h"

#define EACH_TICK EVENT_KIND_COUNT

// A checkpoint holds a bit for each row, so a new one goes last.
// clang-format off
static const struct {
    const char *name;
    BoonEffect *effect;
    EventKind answers;
    bool chains; // it also answers what boons have done
} BOONS[] = {
    {"cinders", boon_cinders, EACH_TICK},
    {"tinder", boon_tinder, EVENT_EXPLOSION, true},
    {"wildfire", boon_wildfire, EVENT_DEATH, true},
    {"pierce", boon_pierce, EVENT_TRACER},
    {"ricochet", boon_ricochet, EVENT_PAIN},
    {"cluster", boon_cluster, EVENT_EXPLOSION},
    {"parry", boon_parry, EVENT_TRACER, true},
    {"skeet", boon_skeet, EVENT_PAIN},
    {"burst", boon_burst, EVENT_DEATH, true},
    {"spring", boon_spring, EACH_TICK},
    {"meteor", boon_meteor, EACH_TICK},
    {"bomber", boon_bomber, EACH_TICK},
    {"leech", boon_leech, EVENT_DEATH, true},
    {"thorns", boon_thorns, EVENT_PAIN},
    {"thunder", boon_thunder, EVENT_SWITCH},
    {"rally", boon_rally, EACH_TICK},
};
// clang-format on
_Static_assert(COUNT_OF(BOONS) == BOON_COUNT, "a row for each");

const char *boon_name(int boon) {
    return BOONS[boon].name;
}

void boons_step(World *world, const Level *level, int64_t first_event) {
    if (!world->boons.held || !character_is_alive(&world->characters[PLAYER])) return;
    int64_t first_by_boons = world->events.count;
    burning_step(world);
    for (int boon = 0; boon < BOON_COUNT; boon++)
        if (boon_is_held(world, boon) && BOONS[boon].answers == EACH_TICK)
            BOONS[boon].effect((BoonCall){world, level});
    for (int64_t number = first_event; number < world->events.count; number++) {
        if (number < events_first(&world->events)) continue;
        Event event = *events_at(&world->events, number);
        for (int boon = 0; boon < BOON_COUNT; boon++)
            if (boon_is_held(world, boon) && BOONS[boon].answers == event.kind &&
                (BOONS[boon].chains || number < first_by_boons))
                BOONS[boon].effect((BoonCall){world, level, &event});
    }
}
