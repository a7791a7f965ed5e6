// The game: light five beacons, each defended by a wave, then defeat the warden that they wake.
// A World is all that changes in a run, as plain data without pointers or padding. It is copied by
// assignment, drawn by blending two copies, and moved on by one pure function of a command. It
// sees no clock, file, model or renderer, so a seed and a list of commands are a whole run.
#pragma once

#include "asset/animator.h"
#include "asset/world_config.h"
#include "game/body.h"
#include "game/event.h"
#include "scene/scene.h"

// Raise it with any change that makes the same commands play out differently.
enum { RULES_VERSION = 3 };

enum { MAX_CHARACTERS = 256, MAX_PROJECTILES = 128, MAX_PICKUPS = LEVEL_MAX_SUPPLIES + 32 };
// Room for the tables' counts, rounded so that no new row brings padding into a World.
enum { WEAPON_SLOTS = WEAPON_COUNT | 1, PICKUP_SLOTS = (PICKUP_KIND_COUNT + 1) / 2 * 2 };

// The player's index among the characters; and no beacon or character at all.
enum { PLAYER = 0, NOBODY = -1 };

// The tick of what has not happened, so that its age is always great.
enum { LONG_AGO = -1000000 };

enum { PLAYER_HEALTH = 100, BOSS_PHASES = 3, CHASE_SIDE = 56, MAX_ENEMY_TYPES = 16 };

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;
typedef enum { OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_LOST } Outcome;
typedef enum { CAMERA_FIRST_PERSON, CAMERA_THIRD_PERSON } CameraMode;

// The rows of the table in modes.c. Recordings store these numbers.
typedef enum { MODE_RUN, MODE_EXPLORE, MODE_DEMO, MODE_NIGHT, MODE_COUNT } GameModeId;
typedef enum { BEACON_DARK, BEACON_KINDLING, BEACON_LIT } BeaconState;

typedef enum {
    AI_IDLE,
    AI_WANDER,
    AI_HUNT,
    AI_WIND_UP,
    AI_LEAP,
    AI_DIVE,
    AI_RECOVER,
    AI_ERRAND, // it makes for World.errand, and pays the player no heed
    AI_DEAD,
} AiState;

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

// To draw one: if it has a node, its role's model, `body.height` tall, at the node's placement.
typedef struct {
    int node;   // NO_NODE in an empty slot
    int serial; // differs when a slot is used again; do not blend between the two
    Role role;
    int type; // its row in the table of enemies
    Body body;
    Position destination; // of a stroll, or where it last knew the player to be
    Position home;
    float yaw;
    float health, full_health;
    float flash; // 1 when hit, fading to 0
    AiState ai;
    int ai_ticks;                        // ticks until its AI changes state
    int reload;                          // ticks until it may attack
    int beacon;                          // whose wave it belongs to, or NOBODY
    int born_tick, hurt_tick, seen_tick; // the last: when it last saw the player
    int side;                            // -1 or 1: which way it circles and steps round things
    int attack;                          // of its type's, the one under way
    int detour;                          // ticks left of stepping round something
    Animator animator;
} Character;

// What the player has beyond being characters[PLAYER].
typedef struct {
    float pitch;
    CameraMode camera;
    int flying, sliding; // 0 or 1
    int gliding;         // 0 or 1
    float canopy;        // from 0 stowed to 1 open, eased
    int head_node, camera_node;
    float crouch; // from 0 standing to 1 sliding, eased
    float stride; // footfalls so far, wrapping at 2: the phase of a view bob
    Weapon weapon;
    int ammunition[WEAPON_SLOTS];
    int ready_ticks[WEAPON_SLOTS];    // from when each can fire: they reload out of hand too
    int shot_tick, switch_tick;       // when it last fired, and was taken in hand
    int hit_tick, kill_tick;          // when a shot last told, for the crosshair
    float hurt_yaw;                   // where the last damage came from; see hurt_tick
    int launch_tick;                  // when a slide last began with a burst of speed
    int jump_wish;                    // ticks for which an early press still counts
    int stranded_ticks, rescue_ticks; // see game/systems.h
    int buttons, pressed;             // those of the last command, and those that it began
} Player;

typedef struct {
    Position position; // blend from position - velocity * TICK_SECONDS
    Parabola rise;
    vec3s velocity;
    ProjectileKind kind;
    float damage;
    int born_tick;
} Projectile;

typedef struct {
    Position position; // on the ground
    PickupKind kind;
    int present; // 0 or 1
    int tick;    // when it last appeared or was taken
    int dropped; // 1 if an enemy left it: it holds less, and does not come back
} Pickup;

// Its place is Level.beacons[i].
typedef struct {
    BeaconState state;
    float progress; // from 0 to 1
    int order;      // among those lit, from 0
    int lit_ticks;  // the run's time when it was lit; 0 if an old checkpoint does not say
} Beacon;

enum { BOON_CHOICES = 3 };

// See game/boons.h.
typedef struct {
    int held;                      // a bit for each
    int owed;                      // offers not yet taken
    int calm_ticks;                // with an offer owed, and no fight
    int air_jump;                  // 1 once it is spent
    int rallied;                   // 1 once a second wind is spent, until the next offer is earned
    int thorns_tick, thunder_tick; // from when each can act again
    int burn_ticks[MAX_CHARACTERS];
} BoonState;

// How the objective at hand stands. Each starts from zeros, and uses what it needs.
typedef struct {
    Position site; // where the player is wanted
    int begun_tick;
    int step;                      // gates passed, flames delivered, lairs fled
    int setbacks;                  // each makes the clock kinder, so that no map is hopeless
    int ticks_left, ticks_allowed; // on the clock, which is stopped at 0
    int wait;                      // ticks until its own enemies come
} TrialState;

typedef struct {
    int kills_by_type[MAX_ENEMY_TYPES];
    int kills, shots[WEAPON_SLOTS], pickups[PICKUP_SLOTS];
    float damage;           // taken
    int caches, viewpoints; // found
} RunStats;

// A bit for each of the level's that the player has reached.
typedef struct {
    int caches, viewpoints;
} Discoveries;

// How the endless night stands: see game/night.h.
typedef struct {
    int waves;                     // survived
    int wave_tick;                 // when the next wave begins, or began
    int kills_before;              // those of earlier waves
    int champion, champion_serial; // its index among the characters, or NOBODY
    float champion_share;          // of its health that is left; 0 where none is due
} Night;

// Enough to go on from the last beacon lit, in the level of the same seed.
typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    int lit_mask; // a bit for each beacon
    int beacon;   // the last one lit, where the player starts again
    int ticks, score, kills;
    Discoveries found;
    int ammunition[WEAPON_SLOTS];
    int health;
    int boons;                   // BoonState.held
    int lit_ticks[BEACON_COUNT]; // each Beacon's, which also give their order
} Checkpoint;

struct World {
    Random random;
    int tick;
    int run_ticks; // the run's time: includes that before a checkpoint, and stops at the end
    GameModeId mode;
    Difficulty difficulty;
    Outcome outcome;
    int end_tick; // when the outcome was settled; the world goes on, deaf to commands
    int score;
    int combo; // kills in quick succession, which multiply the points
    int lit_count;
    int goal;       // the beacon that is kindling, or else the next dark one; or NOBODY
    int boss;       // its index among the characters once awake, or NOBODY
    int boss_phase; // from 0
    float dusk;     // from 0 to 1 as beacons are lit, eased; 2 is night
    int spawn_wait, next_serial;
    int sky_node; // turns at the speed given to world_set_sky_speed
    Discoveries found;
    int kill_quota; // how many kills earn points before the next beacon is lit; 0 for all
    int quota_used;
    int boss_warded; // 1 while nothing hurts it
    int errand_cell; // where errand_costs lead
    int relaying;    // 1 while the last beacon's flame can be taken to the goal
    int resumed;     // 1 if the run went on from a checkpoint
    RunStats stats;
    Night night;
    Player player;
    BoonState boons;
    TrialState trial;
    Beacon beacons[BEACON_COUNT];
    Checkpoint checkpoint; // worth storing whenever lit_count has grown
    Character characters[MAX_CHARACTERS];
    Projectile projectiles[MAX_PROJECTILES];
    Pickup pickups[MAX_PICKUPS];
    NavWindow chase_window; // the way to the player from all around
    int chase_cell;
    uint16_t chase_costs[CHASE_SIDE * CHASE_SIDE];
    Position errand; // where enemies on an errand go
    uint16_t errand_costs[CHASE_SIDE * CHASE_SIDE];
    Events events;
    Scene scene;
};

#pragma GCC diagnostic pop

typedef struct {
    Difficulty difficulty;
    GameModeId mode;
    const Checkpoint *checkpoint; // NULL for a new run; any values in it are safe
} WorldSetup;

// The seed is the level's. A World is about 200 KB, so keep it off small stacks.
void world_start(World *world, const Level *level, WorldSetup setup);

// One sixtieth of a second.
void world_step(World *world, const Level *level, Command command);

// Carries a run over to a level made from reloaded files. The player keeps their place, unless
// the beacons are now out of walking range.
void world_change_level(World *world, const Level *level);

// In radians a second; 0 at the start. It has no bearing on play, and none on the hash.
void world_set_sky_speed(World *world, float speed);

// Where to look from, blended from 0 (`before`) to 1 (`after`).
Placement world_eye(const World *before, const World *after, float blend);

static inline void world_announce(World *world, EventKind kind, int subject, Position place) {
    events_add(&world->events, world->tick, (Event){kind, subject, .position = place});
}

uint64_t world_hash(const World *world);

// As the command line and JSON spell them.
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];
const char *outcome_name(Outcome outcome);
