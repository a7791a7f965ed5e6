// Real places: each file that loads is also laid out and made a terrain.
#include "support/elevation_files.h"

#include "formats/elevation/elevation.h"
#include "formats/gzip.h"
#include "formats/image_file.h"
#include "fuzz/fuzz.h"
#include "terrain/terrain.h"

// Larger grids reach no other code, and would take all the time.
enum { MOST_SAMPLES = 48 * 48 };

static void lay_out(HeightFile *map, Arena *arena) {
    const MapMeasures *measures = &map->measures;
    Terrain terrain;
    Error error;
    FUZZ_REQUIRE(isfinite(map->base) && isfinite(map->step));
    if (measures->unit == 0 || measures->cell_x == 0) return;
    if (max_double(measures->cell_x / measures->cell_z, measures->cell_z / measures->cell_x) > 8)
        return;
    FUZZ_REQUIRE(elevation_lay_out(map, arena, NULL, &error));
    FUZZ_REQUIRE(terrain_create(&map->field, map->scale, arena, &terrain, &error));
    FUZZ_REQUIRE(isfinite(terrain_height_at(&terrain, terrain.half_width + 50, 0)));
}

static void run_asc(Bytes input, Arena *arena) {
    HeightFile map;
    Error error = {0};
    if (fuzz_accepted(asc_parse(input, arena, &map, NULL, &error), &error)) lay_out(&map, arena);
}

static void seed_asc(Arena *arena) {
    fuzz_seed_text(
        "ncols 3\nnrows 2\nxllcorner 7\nyllcorner 46\ncellsize 0.0001\nNODATA_value -1\n1 2.5 -1\n0 0 nan\n");
    fuzz_seed_text("NCOLS 2\r\nNROWS 2\r\ndx 2\r\ndy 3\r\n1e2 -3.4e+38\r\n-600 4\r\n");
}

FUZZ_TARGET(asc, run_asc, seed_asc)

static void run_hgt(Bytes input, Arena *arena) {
    HeightFile map;
    Error error = {0};
    char name[NAME_SIZE] = "S46W066.hgt";
    Bytes file = {arena_copy(arena, input.data, input.size), input.size};
    if (gzip_recognise(input) &&
        !fuzz_accepted(gzip_unpack(input, MOST_SAMPLES, arena, &file, name, &error), &error))
        return;
    if (file.size <= MOST_SAMPLES &&
        fuzz_accepted(hgt_parse(file, name, &map, NULL, &error), &error))
        lay_out(&map, arena);
}

static void seed_hgt(Arena *arena) {
    Writer tile = {0}, packed = {0};
    for (int i = 0; i < 5 * 5; i++) write_u16(&tile, i == 7 ? 0x80 : (uint16_t)(i / 10 << 8));
    gzip_write(writer_bytes(&tile), "N46E007.hgt", &packed);
    fuzz_seed(&tile);
    fuzz_seed(&packed);
}

FUZZ_TARGET(hgt, run_hgt, seed_hgt)

// A web map's tile, whose path says where it lies.
static void run_tile_path(Bytes input, Arena *arena) {
    static const uint16_t SAMPLES[] = {0, 9000, 30000, HEIGHTMAP_TOP};
    HeightFile map = {.field = {2, 2, SAMPLES}, .step = 1, .measures.unit = 0.1};
    terrain_tile_find_cell(arena_copy(arena, input.data, input.size), &map, NULL);
    FUZZ_REQUIRE(map.measures.cell_x > 0 && isfinite(map.measures.cell_x));
}

static void seed_tile_path(Arena *arena) {
    fuzz_seed_text("tiles/12/2132/1457.png");
    fuzz_seed_text("z12-x771-y1607@2x.webp");
}

FUZZ_TARGET(tile_path, run_tile_path, seed_tile_path)

static void run_tiff(Bytes input, Arena *arena) {
    int width, height;
    Image image;
    HeightFile map;
    Error error = {0};
    if (!input.size || (input.data[0] != 'I' && input.data[0] != 'M')) return;
    if (!image_file_measure(input, &width, &height, &error) || width * height > MOST_SAMPLES)
        return;
    fuzz_accepted(image_file_parse(input, arena, &image, &error), &error);
    if (fuzz_accepted(height_file_parse(input, arena, &map, NULL, &error), &error))
        lay_out(&map, arena);
}

static double slope(int column, int row, int channel) {
    return column + 2 * row + channel;
}

static void seed_tiff(Arena *arena) {
    static const TiffForm FORMS[] = {
        {5, 9, 16, 2, slope, .tile = 16, .cell = {0.001, 0.001}, .top = 46, .keys = {{1024, 2}},
         .no_data = "3"},
        {5, 9, 32, 3, slope, .cell = {3, 3}, .keys = {{3072, 3857}},
         .metadata = "role=\"scale\">2< role=\"unittype\">ft"},
        {5, 4, 8, 1, slope, 4, .alpha = 1, .orientation = 6},
        {5, 4, 32, 3, slope, 3, .planar = true, .mode = "wb"},
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Writer file = {0};
        tiff_form_write(&FORMS[i], &file);
        fuzz_seed(&file);
    }
}

FUZZ_TARGET(tiff, run_tiff, seed_tiff)
