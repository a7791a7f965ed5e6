// A run is a trial at each beacon, and then a boss. Each is a row of the table in
// objectives/table.c, and one that plays in a new way is also a file beside that.
#pragma once

#include "game/spawn.h"

typedef enum { MARK_WAITING, MARK_ACTIVE, MARK_DONE } MarkState;

// A place on the compass and the map.
typedef struct {
    Position place;
    const char *icon;
    MarkState state;
    bool is_goal;
} MapMark;

// What stands at the goal, besides a tower or an enemy.
typedef enum { WAYPOINT_NONE, WAYPOINT_GATE, WAYPOINT_BRAZIER } WaypointKind;

// How the run stands. All that shows it reads this, and knows no objective.
typedef struct {
    const char *task;   // a phrase; NULL where there is nothing to do
    int remaining;      // what the phrase counts, if it does
    const char *banner; // NULL for that of the latest event
    int banner_tick;
    int done;       // of the marks
    bool under_way; // at one of them
    int mark_count;
    MapMark marks[BEACON_COUNT];

    const char *goal_icon; // NULL where the compass has nothing to point at
    Position goal;
    bool goal_is_enemy;
    float stand_off; // how far from the goal it is best fought for; 0 if it must be reached
    WaypointKind waypoint;
    Position next_goal; // the gate after this one
    bool shows_ring;    // the beacon's ring matters now
    bool carries_flame;

    const char *meter; // a phrase; NULL for no meter
    float progress;
    int meter_parts;
    bool stalled;
    bool lull; // the meter counts down a rest
} ObjectiveStatus;

// What is said and heard when an objective takes a turn. The first are the trials' beginnings.
typedef enum {
    NEWS_LIT = TRIAL_COUNT,
    NEWS_GATE,
    NEWS_TOO_SLOW,
    NEWS_FLAME_TAKEN,
    NEWS_FLAME_LOST,
    NEWS_FLAME_DELIVERED,
    NEWS_FLED,
    NEWS_SNUFFED,
    NEWS_WARD_BROKEN,
    NEWS_BOSS, // and one more for each later phase
    NEWS_COUNT = NEWS_BOSS + BOSS_PHASES
} News;

typedef struct {
    const char *banner; // under [banner] and [subtitle] in data/lang/; may be NULL
    SoundEffect sound;
} Announcement;

typedef struct {
    void (*step)(World *world, const Level *level);
    void (*describe)(const World *world, const Level *level, ObjectiveStatus *out);
} ObjectiveKind;

void objectives_step(World *world, const Level *level);
void objective_describe(const World *world, const Level *level, ObjectiveStatus *out);
// What goes with the event of this number; NULL unless it is an objective's.
const Announcement *objective_announcement(const World *world, int64_t event_number);

// For the kinds of objective.

enum { BREATHER_TICKS = 6 * TICKS_PER_SECOND }; // without new enemies, after one is done

void objective_announce(World *world, EventKind kind, News news, Position place);
// Sends the wave that goes with the trial at hand, and grows with the beacons lit.
void objective_send_wave(World *world, const Level *level, float urgency);
void objective_award(World *world, int points);
void objective_end_run(World *world, Outcome outcome);
// Kills, for no points, the enemies around a place.
void objective_clear_enemies(World *world, Position centre);
enum { ANY_ENEMY = -1 };
// The living enemy of a type that is nearest to the player, or NULL. `count` may be NULL.
const Character *objective_nearest(const World *world, int type, int *count);

// Kindles the beacon that the player has come to. NULL, and patrols come, until they are near the
// trial of one that is kindling.
Beacon *beacon_approach(World *world, const Level *level);
bool beacon_has_player(const World *world, const Level *level, int beacon);
// Completes the objective at world->goal, and makes a checkpoint.
void beacon_light(World *world, const Level *level);
// relay_flame.c: offers the flame of the beacon last lit, if the goal's trial is to carry one.
void relay_offer(World *world, const Level *level);
// Gives the marks, and the way to the next.
void beacons_describe(const World *world, const Level *level, ObjectiveStatus *out);
// Lights what the checkpoint says was lit, and returns the player to how and where they were.
void checkpoint_resume(World *world, const Level *level, const Checkpoint *checkpoint);

// clock.c: world->trial's clock, and the flame that burns by it.

// Adds time enough to run so far.
void trial_clock_start(World *world, float metres);
// True at the tick when it runs out, which counts as a setback.
bool trial_clock_step(World *world);
void trial_clock_describe(const World *world, const char *meter, ObjectiveStatus *out);

// The player takes a flame from the brazier at trial.site. True once they bring it within `reach`
// of `target`, which is `metres` of walking away.
bool flame_step(World *world, Position target, float reach, float metres);
void flame_describe(const World *world, Position target, ObjectiveStatus *out);
