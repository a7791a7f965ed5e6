// Medals, judged from a world whose run has ended. Each is a row of the table in medals.c.
#pragma once

#include "game/world.h"

enum { MEDAL_FIRST_WIN, MEDAL_COUNT = 9 };

typedef struct {
    const char *name; // in scores.ini, and under [medal] and [medal_goal] in data/lang/
    const char *icon;
    bool needs_win, needs_whole_run; // the second: with no return to a checkpoint
    bool at_any_speed;               // it asks for no reflexes, so a slowed run earns it too
    bool (*is_met)(const World *world, const Level *level); // NULL if that is all
} Medal;

const Medal *medal_at(int index);

enum { FULL_SPEED = 100 };

// A bit for each. `speed` is the run's mean game speed, in per cent.
int medals_earned(const World *world, const Level *level, int speed);
