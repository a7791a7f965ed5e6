// What world.ini says, as plain data. Lengths are metres and angles degrees, as in the file.
// NAN stands for "auto", in a colour's x too: whoever uses the value chooses it.
#pragma once

#include "asset/heightmap.h"
#include "core/maths.h"

enum { MAX_PLACED_PROPS = 64, MAX_PLACED_LIGHTS = 16, CONFIG_PATH_SIZE = 256 };

// Whom a character in data/characters/ plays. Several enemy types may share one.
typedef enum {
    ROLE_PLAYER,
    ROLE_RUSHER,
    ROLE_SHOOTER,
    ROLE_HEAVY,
    ROLE_WARDEN,
    ROLE_FLIER,
    ROLE_SHIELD,
    ROLE_SNUFFER,
    ROLE_NEST,
    ROLE_COUNT
} Role;

// As world.ini and the command line spell them; ends with NULL.
static const char *const ROLE_NAMES[ROLE_COUNT + 1] = {
    "player", "rusher", "shooter", "heavy", "warden", "flier", "shield", "snuffer", "nest", NULL};

// What it takes to light a beacon.
typedef enum {
    TRIAL_HOLD,
    TRIAL_CARRY,
    TRIAL_RACE,
    TRIAL_NESTS,
    TRIAL_HUNT,
    TRIAL_GUARD,
    TRIAL_COUNT
} Trial;

// As world.ini and JSON spell them; ends with NULL.
static const char *const TRIAL_NAMES[TRIAL_COUNT + 1] = {"hold", "carry", "race", "nests",
                                                         "hunt", "guard", NULL};

enum { BEACON_COUNT = 5, ENEMY_NAME_COUNT = 11 };

// As world.ini spells them; ends with NULL.
static const char *const ENEMY_NAMES[ENEMY_NAME_COUNT + 1] = {
    "rusher", "runt",    "shooter", "gunner",   "heavy",  "flier",
    "shield", "snuffer", "nest",    "champion", "warden", NULL};

typedef enum {
    LANDMARK_WATERFALL,
    LANDMARK_RUIN,
    LANDMARK_WRECK,
    LANDMARK_ARCH,
    LANDMARK_COUNT
} LandmarkKind;

// As world.ini, props/ and JSON spell them.
static const char *const LANDMARK_NAMES[LANDMARK_COUNT] = {"waterfall", "ruin", "wreck", "arch"};

typedef enum { ANSWER_AUTO, ANSWER_NO, ANSWER_YES } Answer;

// A place that world.ini may state. Either coordinate may be auto.
typedef struct {
    float x, z;
    int line; // of its heading
} PlannedPlace;

typedef struct {
    PlannedPlace place;
    Trial trial; // TRIAL_COUNT for auto
} PlannedBeacon;

// Each may be auto.
typedef struct {
    float health, speed, damage;
} EnemyNumbers;

// What world.ini states of the level. The seed chooses the rest.
typedef struct {
    PlannedPlace start;
    float start_yaw; // may be auto
    PlannedBeacon beacons[BEACON_COUNT];
    float tree_density; // 1 is the usual
    EnemyNumbers enemies[ENEMY_NAME_COUNT];
    Answer regions, landmarks[LANDMARK_COUNT]; // auto is yes, but on a real place
} LevelPlan;

// What the user says of a sky's files. Zero leaves everything to be worked out.
typedef struct {
    char sides[NAME_SIZE];     // the files' own side names as met when turning right
    int top_turn, bottom_turn; // 1 + quarter turns clockwise
    int upside_down;           // 1 for no, 2 for yes
    float horizon;             // how far down a panorama or a half-height side it lies, up to 1
    float gain;                // multiplies the light in them
} SkyOverride;

typedef struct {
    char name[CONFIG_PATH_SIZE]; // in skies/; empty for the one in sky/
    float speed;                 // degrees a second; may be auto
    SkyOverride override;
    float exposure; // in stops; may be auto. The override's gain is made from it
} SkyConfig;

typedef struct {
    float yaw, pitch;     // towards the sun; may be auto
    vec3s color, ambient; // sRGB from 0 to 1; may be auto
} SunConfig;

typedef struct {
    float start, end; // may be auto
    vec3s color;      // may be auto
} FogConfig;

typedef struct {
    float sand_below;    // height above the sea; may be auto
    float snow_above;    // likewise
    float rock_slope;    // steeper ground is rock; may be auto
    float layer_repeat;  // the width of one copy of a layer's image; may be auto
    float detail_repeat; // and of the detail image; may be auto
    float ground_repeat; // and of the ground image; auto stretches it once over the map
} GroundConfig;

// A model that the user stands in the world.
typedef struct {
    char model[CONFIG_PATH_SIZE]; // in props/, or a path from world.ini's folder
    float x, z;
    float lift; // of its base above the ground
    float yaw;
    float height; // what it is scaled to; auto keeps the size that its prefab has
    bool solid;
} PlacedProp;

typedef struct {
    float x, z;
    float lift; // above the ground
    vec3s color;
    float brightness; // multiplies the colour
    float range;
    float yaw, pitch;   // where a spot light points
    float inner, outer; // its cone's half angles; an `outer` of 180 makes a point light
} PlacedLight;

typedef struct {
    TerrainScale scale; // Assets has the one to use, which adds what the map's file says
    RawLayout raw;
    SkyConfig sky;
    SunConfig sun;
    FogConfig fog;
    GroundConfig ground;
    LevelPlan plan;
    char roles[ROLE_COUNT][CONFIG_PATH_SIZE]; // in characters/
    int prop_count, light_count;
    PlacedProp props[MAX_PLACED_PROPS];
    PlacedLight lights[MAX_PLACED_LIGHTS];
} WorldConfig;

// What an empty world.ini gives.
WorldConfig world_config_default(void);

// Of all that it states; 0 if that is nothing.
uint64_t level_plan_hash(const LevelPlan *plan);
