// What stays the same through a run: the ground, the solid props, where one can walk, and the
// places of start, beacons and pickups. Any terrain and any seed make a level. It never changes
// once made, and any thread may read it. Its trees and rocks are in game/scenery.h.
#pragma once

#include "asset/assets.h"
#include "core/random.h"
#include "game/collision_mesh.h"
#include "game/items.h"
#include "game/landmarks.h"
#include "game/navigation.h"
#include "game/regions.h"
#include "terrain/terrain.h"

enum { LEVEL_MAX_SUPPLIES = 12 * PICKUP_KIND_COUNT };
enum { LEVEL_MAX_UPDRAFTS = 20, LEVEL_MAX_CACHES = 8, LEVEL_MAX_VIEWPOINTS = 3 };
enum { LEVEL_MAX_FLIGHTS = 400, LEVEL_FAULT_SIZE = 160 };

// A beacon is a solid tower with its fire on top. It kindles while the player is in its ring.
#define BEACON_RADIUS 2.2F
#define BEACON_HEIGHT 9.0F
#define BEACON_RING 24.0F

// Where a pickup lies, and comes back a while after it is taken.
typedef struct {
    PickupKind kind;
    Position position;
} PickupSpawn;

// A column of rising air.
typedef struct {
    Position foot;
    float radius, height;
} Updraft;

// Steps between the middles of two neighbouring cells of the grid.
typedef struct {
    uint16_t from, to;
} StairFlight;

enum { MAX_TRIAL_SITES = 12 };

// Where a lit beacon's flame waits to be carried on.
typedef struct {
    Position place;
    float walk; // metres from there to the tower that wants it; 0 if none does
} FlameSource;

// The gates, braziers, nests or lairs of one beacon's trial.
typedef struct {
    int count;
    Position places[MAX_TRIAL_SITES];
    float
        walks[MAX_TRIAL_SITES]; // metres on foot from the tower or, for a gate, from the one before
    FlameSource sources[BEACON_COUNT]; // of each other beacon, if the trial is to carry
} TrialSites;

struct Level {
    const Terrain *terrain;
    uint64_t seed;
    int solid_count;
    CollisionMesh *solids;
    const RegionMap *regions; // NULL if it has none
    Landmark landmarks[LANDMARK_COUNT];
    Stream stream;
    NavGrid grid;
    Position start;
    float start_yaw;
    Position viewpoint; // where exploring starts: on an island, the start
    float viewpoint_yaw;
    Position beacons[BEACON_COUNT]; // their feet, in the order of a short tour from the start
    Trial trials[BEACON_COUNT];
    TrialSites sites[BEACON_COUNT];
    int supply_count;
    PickupSpawn supplies[LEVEL_MAX_SUPPLIES];
    int updraft_count, cache_count, viewpoint_count;
    Updraft updrafts[LEVEL_MAX_UPDRAFTS]; // besides those of lit beacons
    Position caches[LEVEL_MAX_CACHES];
    Position viewpoints[LEVEL_MAX_VIEWPOINTS]; // high places, each with a cairn
    Position summit;                           // the highest ground that stairs can lead to
    int flight_count;
    StairFlight flights[LEVEL_MAX_FLIGHTS];
    const LevelPlan *plan; // a copy of world.ini's; NULL if it states nothing
    // The first of the plan's places that could not be used, and was chosen instead; or empty.
    char fault[LEVEL_FAULT_SIZE];
    int fault_line;
};

typedef struct {
    const Terrain *terrain; // must outlive the level
    uint64_t seed;
    const Assets *assets; // for the plan, solid props and landmarks, all copied; may be NULL
} LevelSource;

// Fails only when memory runs out. The time does not grow with the map.
MUST_USE bool level_create(const LevelSource *source, Arena *arena, Level *out, Error *error);

// Whether the level is to have something of which world.ini says this.
static inline bool level_wants(const Level *level, Answer answer) {
    return answer == ANSWER_AUTO ? !level->terrain->real : answer == ANSWER_YES;
}

// A hash of the ground, the solid props and the plan, which is all the content that play depends
// on. It reads the whole map.
uint64_t level_fingerprint(const Level *level);

// The ground, or the sea where that is higher.
Position level_surface(const Level *level, double x, double z);

Position level_beacon_fire(const Level *level, int beacon);

// Where a prop of world.ini stands, and what leads from its prefab's metres to the world's around
// that origin. Draw it so, and it is where it collides.
Position prop_origin(const Terrain *terrain, const PlacedProp *prop);
mat4s prop_transform(const PlacedProp *prop, const Prefab *prefab);

// False, with the reason, if a place that world.ini states could not be used.
MUST_USE bool level_follows_plan(const Level *level, Error *error);

// layout/stairs.c: the slope that a body feels on steep ground. It is `normal` where there are no
// stairs.
vec3s stairs_normal(const Level *level, Position place, vec3s normal);

// viewpoint.c: fills in the viewpoint, once the start is placed.
void viewpoint_place(Level *level);

// objectives/sites.c: draws the trials that are still TRIAL_COUNT, all different, and lays each
// out.
void trials_assign(Level *level, Random *random);
