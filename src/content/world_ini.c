#include "content/layers.h"

#include "content/sky/steps.h"
#include "core/ini.h"
#include "core/strings.h"

enum { WORLD_INI_VERSION = 1, FARTHEST = 10000000 };

static const char *const TURNS[] = {"auto", "0", "90", "180", "270", NULL};
static const char *const ANSWERS[] = {"auto", "no", "yes", NULL};

// All that a key can be stored in: the config, and the thing whose section is open.
typedef struct {
    WorldConfig world;
    PlacedProp prop;
    PlacedLight light;
    PlannedBeacon beacon;
    int enemy; // among ENEMY_NAMES
    EnemyNumbers numbers;
} WorldIniValues;

#define KEY(section, name, type, field, low, high)                                                 \
    { section, name, type, offsetof(WorldIniValues, field), low, high, NULL }
#define NUMBER(section, name, field, low, high) KEY(section, name, INI_FLOAT, field, low, high)
#define AUTO(section, name, field, low, high)                                                      \
    KEY(section, name, INI_FLOAT_OR_AUTO, field, low, high)
#define COLOR(section, name, field) KEY(section, name, INI_COLOR, field, 0, 0)
#define TEXT(section, name, field)                                                                 \
    KEY(section, name, INI_TEXT, field, 0, sizeof((WorldIniValues *)0)->field)
#define CHOICE(section, name, field, words)                                                        \
    { section, name, INI_CHOICE, offsetof(WorldIniValues, field), 0, 0, words }

static const IniKey KEYS[] = {
    AUTO("terrain", "cell_size", world.scale.cell_size, SMALLEST_CELL, LARGEST_CELL),
    AUTO("terrain", "height_scale", world.scale.height_scale, 0, HIGHEST_GROUND),
    AUTO("terrain", "sea_level", world.scale.sea_level, -HIGHEST_GROUND, HIGHEST_GROUND),
    KEY("terrain", "raw_width", INI_INT_OR_AUTO, world.raw.columns, 2, HEIGHTMAP_MAX_SIDE),
    KEY("terrain", "raw_height", INI_INT_OR_AUTO, world.raw.rows, 2, HEIGHTMAP_MAX_SIDE),
    CHOICE("terrain", "raw_type", world.raw.type, RAW_TYPE_NAMES),

    AUTO("layers", "sand_below", world.ground.sand_below, -HIGHEST_GROUND, HIGHEST_GROUND),
    AUTO("layers", "snow_above", world.ground.snow_above, -HIGHEST_GROUND, HIGHEST_GROUND),
    AUTO("layers", "rock_slope", world.ground.rock_slope, 0, 90),
    AUTO("layers", "layer_repeat", world.ground.layer_repeat, 0.1, FARTHEST),
    AUTO("layers", "detail_repeat", world.ground.detail_repeat, 0.1, FARTHEST),
    AUTO("layers", "ground_repeat", world.ground.ground_repeat, 0.1, FARTHEST),

    TEXT("sky", "name", world.sky.name),
    AUTO("sky", "speed", world.sky.speed, -360, 360),
    AUTO("sky", "exposure", world.sky.exposure, -40, 40),
    TEXT("sky", "sides", world.sky.override.sides),
    CHOICE("sky", "top_turn", world.sky.override.top_turn, TURNS),
    CHOICE("sky", "bottom_turn", world.sky.override.bottom_turn, TURNS),
    CHOICE("sky", "upside_down", world.sky.override.upside_down, ANSWERS),
    AUTO("sky", "horizon", world.sky.override.horizon, 0.5, 1),

    AUTO("sun", "yaw", world.sun.yaw, -360, 360),
    AUTO("sun", "pitch", world.sun.pitch, -90, 90),
    COLOR("sun", "color", world.sun.color),
    COLOR("sun", "ambient", world.sun.ambient),

    AUTO("fog", "start", world.fog.start, 0, FARTHEST),
    AUTO("fog", "end", world.fog.end, 1, FARTHEST),
    COLOR("fog", "color", world.fog.color),

    TEXT("roles", "player", world.roles[ROLE_PLAYER]),
    TEXT("roles", "rusher", world.roles[ROLE_RUSHER]),
    TEXT("roles", "shooter", world.roles[ROLE_SHOOTER]),
    TEXT("roles", "heavy", world.roles[ROLE_HEAVY]),
    TEXT("roles", "warden", world.roles[ROLE_WARDEN]),
    TEXT("roles", "flier", world.roles[ROLE_FLIER]),
    TEXT("roles", "shield", world.roles[ROLE_SHIELD]),
    TEXT("roles", "snuffer", world.roles[ROLE_SNUFFER]),
    TEXT("roles", "nest", world.roles[ROLE_NEST]),

    AUTO("start", "x", world.plan.start.x, -FARTHEST, FARTHEST),
    AUTO("start", "z", world.plan.start.z, -FARTHEST, FARTHEST),
    AUTO("start", "yaw", world.plan.start_yaw, -360, 360),

    AUTO("trees", "density", world.plan.tree_density, 0, 3),

    CHOICE("scenery", "regions", world.plan.regions, ANSWERS),
    CHOICE("scenery", "waterfall", world.plan.landmarks[LANDMARK_WATERFALL], ANSWERS),
    CHOICE("scenery", "ruin", world.plan.landmarks[LANDMARK_RUIN], ANSWERS),
    CHOICE("scenery", "wreck", world.plan.landmarks[LANDMARK_WRECK], ANSWERS),
    CHOICE("scenery", "arch", world.plan.landmarks[LANDMARK_ARCH], ANSWERS),

    AUTO("beacon", "x", beacon.place.x, -FARTHEST, FARTHEST),
    AUTO("beacon", "z", beacon.place.z, -FARTHEST, FARTHEST),
    CHOICE("beacon", "trial", beacon.trial, TRIAL_NAMES),

    CHOICE("enemy", "name", enemy, ENEMY_NAMES),
    AUTO("enemy", "health", numbers.health, 1, 100000),
    AUTO("enemy", "speed", numbers.speed, 0, 40),
    AUTO("enemy", "damage", numbers.damage, 0, 1000),

    TEXT("prop", "model", prop.model),
    NUMBER("prop", "x", prop.x, -FARTHEST, FARTHEST),
    NUMBER("prop", "z", prop.z, -FARTHEST, FARTHEST),
    NUMBER("prop", "lift", prop.lift, -HIGHEST_GROUND, HIGHEST_GROUND),
    NUMBER("prop", "yaw", prop.yaw, -360, 360),
    AUTO("prop", "height", prop.height, 0.01, 10000),
    KEY("prop", "solid", INI_BOOL, prop.solid, 0, 0),

    NUMBER("light", "x", light.x, -FARTHEST, FARTHEST),
    NUMBER("light", "z", light.z, -FARTHEST, FARTHEST),
    NUMBER("light", "lift", light.lift, -HIGHEST_GROUND, HIGHEST_GROUND),
    COLOR("light", "color", light.color),
    NUMBER("light", "brightness", light.brightness, 0, 100),
    NUMBER("light", "range", light.range, 0.1, 10000),
    NUMBER("light", "yaw", light.yaw, -360, 360),
    NUMBER("light", "pitch", light.pitch, -90, 90),
    NUMBER("light", "inner", light.inner, 0, 180),
    NUMBER("light", "outer", light.outer, 1, 180),
};

static const PlacedProp NEW_PROP = {.height = NAN, .solid = true};
static const PlannedBeacon NEW_BEACON = {{NAN, NAN}, TRIAL_COUNT};
static const PlacedLight NEW_LIGHT = {
    .lift = 2, .color = {{1, 1, 1}}, .brightness = 1, .range = 20, .pitch = -90, .outer = 180};

typedef struct RepeatedSection RepeatedSection;

typedef struct {
    WorldIniValues values;
    const RepeatedSection *open; // NULL in any other section
    int beacon_count;
    int opened_at; // the heading's line
    int fog_line;
    int given_count; // keys since the heading, in a repeated section
    char given[COUNT_OF(KEYS)][NAME_SIZE];
} WorldIniParser;

// The heading may go on, as in [prop house].
static bool is_heading(const char *section, const char *word) {
    return string_starts_with(section, word) && strcspn(section, " ") == strlen(word);
}

static bool keep_prop(WorldIniParser *parser, Error *error) {
    WorldConfig *world = &parser->values.world;
    if (!parser->values.prop.model[0])
        return FAIL(error, "the [prop] of line %d has no model", parser->opened_at);
    if (world->prop_count == MAX_PLACED_PROPS)
        return FAIL(error, "there are more than the limit of %d props", MAX_PLACED_PROPS);
    world->props[world->prop_count++] = parser->values.prop;
    return true;
}

static bool keep_light(WorldIniParser *parser, Error *error) {
    WorldConfig *world = &parser->values.world;
    PlacedLight light = parser->values.light;
    if (world->light_count == MAX_PLACED_LIGHTS)
        return FAIL(error, "there are more than the limit of %d lights", MAX_PLACED_LIGHTS);
    if (isnan(light.color.x)) light.color = NEW_LIGHT.color;
    light.inner = min_float(light.inner, light.outer);
    world->lights[world->light_count++] = light;
    return true;
}

// A file's beacons replace all those of the layers below it.
static bool keep_beacon(WorldIniParser *parser, Error *error) {
    PlannedBeacon *beacons = parser->values.world.plan.beacons;
    if (parser->beacon_count == BEACON_COUNT)
        return FAIL(error, "the [beacon] of line %d is past the limit of %d beacons",
                    parser->opened_at, BEACON_COUNT);
    for (int i = parser->beacon_count; i < BEACON_COUNT; i++) beacons[i] = NEW_BEACON;
    parser->values.beacon.place.line = parser->opened_at;
    beacons[parser->beacon_count++] = parser->values.beacon;
    return true;
}

static bool keep_enemy(WorldIniParser *parser, Error *error) {
    if (parser->values.enemy == ENEMY_NAME_COUNT)
        return FAIL(error, "the [enemy] of line %d has no name", parser->opened_at);
    EnemyNumbers given = parser->values.numbers;
    EnemyNumbers *kept = &parser->values.world.plan.enemies[parser->values.enemy];
    if (!isnan(given.health)) kept->health = given.health;
    if (!isnan(given.speed)) kept->speed = given.speed;
    if (!isnan(given.damage)) kept->damage = given.damage;
    return true;
}

// A section that may come many times, each of which describes one thing.
struct RepeatedSection {
    const char *name;
    bool (*keep)(WorldIniParser *parser, Error *error);
};

static const RepeatedSection REPEATED[] = {
    {"prop", keep_prop}, {"light", keep_light}, {"beacon", keep_beacon}, {"enemy", keep_enemy}};

static bool close_section(WorldIniParser *parser, Error *error) {
    return !parser->open || parser->open->keep(parser, error);
}

// As in [enemy rusher]; or ENEMY_NAME_COUNT.
static int enemy_in_heading(const char *section) {
    const char *space = strrchr(section, ' ');
    int enemy = space ? 0 : ENEMY_NAME_COUNT;
    while (enemy < ENEMY_NAME_COUNT && !string_same(space + 1, ENEMY_NAMES[enemy])) enemy++;
    return enemy;
}

static bool open_section(WorldIniParser *parser, const IniEntry *heading, Error *error) {
    if (!close_section(parser, error)) return false;
    parser->open = NULL;
    for (int i = 0; i < COUNT_OF(REPEATED); i++)
        if (is_heading(heading->section, REPEATED[i].name)) parser->open = &REPEATED[i];
    parser->opened_at = heading->line;
    parser->given_count = 0;
    WorldIniValues *values = &parser->values;
    values->prop = NEW_PROP;
    values->light = NEW_LIGHT;
    values->beacon = NEW_BEACON;
    values->enemy = enemy_in_heading(heading->section);
    values->numbers = (EnemyNumbers){NAN, NAN, NAN};
    if (string_same(heading->section, "start")) values->world.plan.start.line = heading->line;
    return true;
}

static void forget_auto(char *text) {
    if (string_same(text, "auto")) text[0] = '\0';
}

// Elsewhere the later value wins. Here it is more likely the start of another section.
static bool note_key(WorldIniParser *parser, const IniEntry *entry, Error *error) {
    for (int i = 0; i < parser->given_count; i++)
        if (string_same(parser->given[i], entry->key))
            return FAIL(error, "%s is given twice since line %d; start each %s with its own [%s]",
                        entry->key, parser->opened_at, entry->section, entry->section);
    if (parser->given_count < COUNT_OF(parser->given))
        string_copy(parser->given[parser->given_count++], NAME_SIZE, entry->key);
    return true;
}

static bool visit(void *context, const IniEntry *given, Error *error) {
    WorldIniParser *parser = context;
    IniEntry entry = *given;
    if (!entry.key && !open_section(parser, &entry, error)) return false;
    if (parser->open) entry.section = parser->open->name;
    bool any_trial = entry.key && string_same(entry.section, "beacon") &&
                     string_same(entry.key, "trial") && string_same(entry.value, "auto");
    if (any_trial) return note_key(parser, &entry, error);
    if (!ini_assign(KEYS, COUNT_OF(KEYS), &entry, &parser->values, error)) return false;
    if (entry.key && parser->open && !note_key(parser, &entry, error)) return false;
    if (string_same(entry.section, "fog")) parser->fog_line = entry.line;
    LevelPlan *plan = &parser->values.world.plan;
    if (isnan(plan->tree_density)) plan->tree_density = 1;
    SkyConfig *sky = &parser->values.world.sky;
    forget_auto(sky->name);
    forget_auto(sky->override.sides);
    if (isnan(sky->override.horizon)) sky->override.horizon = 0;
    sky->override.gain = isnan(sky->exposure) ? 0 : exp2f(sky->exposure);
    SkyFace sides[SKY_SIDES];
    if (!sky->override.sides[0]) return true;
    return sky_parse_sides(sky->override.sides, sides, error);
}

bool world_ini_parse(Bytes text, WorldConfig *config, Error *error) {
    WorldIniParser parser = {.values.world = *config};
    if (!ini_read(text, WORLD_INI_VERSION, visit, &parser, error)) return false;
    if (!close_section(&parser, error)) {
        error->line = parser.opened_at;
        return false;
    }
    const FogConfig *fog = &parser.values.world.fog;
    if (fog->start >= fog->end) {
        error_set(error, "the fog ends at %g m, no farther than its start at %g m", fog->end,
                  fog->start);
        error->line = parser.fog_line;
        return false;
    }
    *config = parser.values.world;
    return true;
}

static bool find_value(void *context, const IniEntry *entry, Error *error) {
    (void)error;
    IniEntry *wanted = context;
    if (entry->key && strcmp(entry->value, wanted->value) == 0) wanted->line = entry->line;
    return true;
}

int world_ini_line_of(Bytes text, const char *value) {
    IniEntry wanted = {.value = value};
    Error ignored;
    return ini_read(text, WORLD_INI_VERSION, find_value, &wanted, &ignored) ? wanted.line : 0;
}
