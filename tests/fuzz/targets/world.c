// Raw heights, panoramas' metadata and world.ini.
#include "game/world.h"
#include "content/layers.h"
#include "content/sky/steps.h"
#include "formats/heightmap_file.h"
#include "fuzz/fuzz.h"
#include "support/landscape.h"

static void draw_ground(const Heightmap *field, TerrainScale scale, Arena *arena) {
    static const uint32_t INDICES[] = {0, 2, 1};
    Terrain terrain;
    Error error = {0};
    if (!fuzz_accepted(terrain_create(field, scale, arena, &terrain, &error), &error)) return;
    vec3s corners[] = {{{-2, 0, -2}}, {{2, 0, -2}}, {{0, 0, 2}}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i].y = terrain_height_at(&terrain, corners[i].x, corners[i].z);
        FUZZ_REQUIRE(isfinite(corners[i].y));
    }
    MeshDesc mesh = {3, 3, .positions = corners, .indices = INDICES};
    fuzz_draw(&(DrawItem){glms_mat4_identity(), {MATERIAL_WHITE}, .geometry = &mesh}, 1);
}

// The first two bytes are what the user states: a type and a width, or 0.
static void run_raw(Bytes input, Arena *arena) {
    if (input.size < 2) return;
    RawLayout stated = {.type = input.data[0] % RAW_TYPES, .columns = input.data[1]};
    Bytes file = {arena_copy(arena, input.data + 2, input.size - 2), input.size - 2};
    HeightFile map;
    Error error = {0};
    if (!fuzz_accepted(raw_heights_parse(file, stated, &map, NULL, &error), &error)) return;
    FUZZ_REQUIRE((size_t)(map.field.columns * map.field.rows * map.bits / 8) <= file.size);
    FUZZ_REQUIRE(isfinite(map.base) && isfinite(map.step));
    if (!map.field.wide) FUZZ_REQUIRE(heightmap_widen(&map.field, arena, &error));
    draw_ground(&map.field, map.scale, arena);
}

static void seed_raw(Arena *arena) {
    for (int size = 1; size <= 4; size *= 2) {
        Writer file = {0};
        write_u16(&file, 0);
        for (int i = 0; i < 5 * 5; i++) {
            int height = 3 * (i % 5) + 7 * (i / 5);
            if (size == 1) write_u8(&file, (uint8_t)height);
            if (size == 2) write_u16(&file, (uint16_t)(40 * height));
            if (size == 4) write_f32(&file, (float)height - 9.5F);
        }
        fuzz_seed(&file);
    }
}

FUZZ_TARGET(raw, run_raw, seed_raw)

static void run_photo_sphere(Bytes input, Arena *arena) {
    static Rgba pixels[8 * 2];
    PanoramaCrop crop;
    Image whole;
    Error error;
    if (photo_sphere_read(input, &crop) && crop.width > 0.02F) // a narrower one only takes longer
        FUZZ_REQUIRE(partial_complete(&(Image){8, 2, pixels}, crop, arena, &whole, &error));
}

static void seed_photo_sphere(Arena *arena) {
    fuzz_seed_text(
        "GPano:FullPanoWidthPixels=\"720\" <GPano:CroppedAreaLeftPixels>280< GPano:CroppedAreaTopPixels='80' "
        "GPano:CroppedAreaImageWidthPixels=\"280\" GPano:CroppedAreaImageHeightPixels=\"140\"");
}

FUZZ_TARGET(photo_sphere, run_photo_sphere, seed_photo_sphere)

static void run_world_ini(Bytes input, Arena *arena) {
    static const uint16_t SAMPLES[] = {0, 9000, 30000, HEIGHTMAP_TOP};
    WorldConfig config = world_config_default();
    Error error = {0};
    if (fuzz_accepted(world_ini_parse(input, &config, &error), &error))
        draw_ground(&(Heightmap){2, 2, SAMPLES}, config.scale, arena);
}

static void seed_world_ini(Arena *arena) {
    fuzz_seed_file("data/world.ini");
    fuzz_seed_file("tests/samples/world-1.ini");
}

FUZZ_TARGET(world_ini, run_world_ini, seed_world_ini)

// A level is laid out by what it states, and a run begun there. That is too slow for world_ini.
static void run_level_plan(Bytes input, Arena *arena) {
    static const Terrain *hills;
    static World world;
    if (!hills) hills = landscape_of(65, 65, landscape_hills, (TerrainScale){8, 50, 15});
    WorldConfig config = world_config_default();
    Level *level = ARENA_NEW(arena, Level, 1);
    Error error = {0};
    if (!world_ini_parse(input, &config, &error)) return;
    LevelSource source = {hills, 1, &(Assets){.config = &config}};
    FUZZ_REQUIRE(level_create(&source, arena, level, &error));
    if (!fuzz_accepted(level_follows_plan(level, &error), &error)) return;
    world_start(&world, level, (WorldSetup){0});
    world_step(&world, level, (Command){0});
    FUZZ_REQUIRE(isfinite(world.characters[PLAYER].body.position.y));
}

static void seed_level_plan(Arena *arena) {
    fuzz_seed_text("[start]\nx = 10\nz = -20\nyaw = 50\n[beacon]\nx = 90\nz = 40\ntrial = carry\n"
                   "[beacon]\nx = -99\n[trees]\ndensity = 2\n[scenery]\nregions = no\narch = yes\n"
                   "[enemy]\nname = rusher\nspeed = 11\n");
}

FUZZ_TARGET(level_plan, run_level_plan, seed_level_plan)
