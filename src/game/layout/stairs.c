// Stairs lead up the slopes that are too steep to walk: between the large regions of land, to the
// summit, and to the places that world.ini states. They leave the ground as it is. Each follows the
// cheapest way over a second grid, whose links allow a climb and whose steep cells cost more.
#include "game/layout.h"

#include "game/plane.h"

enum { MAX_REGIONS = 6, LARGE_REGION = 700, LEAST_LEDGE = 12, SMALL = UINT8_MAX };
enum { SUMMIT_REACH = 5 };       // cells round the summit that can be stood on
enum { LONGEST_DESCENT = 1500 }; // the cost of the way from the summit to a region

#define STAIRS_NORMAL_Y 0.8F // that a body feels on them
#define STAIRS_NORMAL_ACROSS 0.6F

typedef struct {
    Level *level;
    NavGrid climbable;
    int region_count, main_size;
    int main_cell;              // in the largest region
    uint8_t regions[NAV_CELLS]; // from 1, or SMALL; 0 in the sea
    uint8_t walks[NAV_CELLS];   // each cell's links before any stairs
    uint16_t costs[NAV_CELLS], members[NAV_CELLS];
} StairsBuilder;

// Lists the dry cells that are joined to one. Returns how many.
static int gather_region(StairsBuilder *builder, int first) {
    const NavCell *cells = builder->level->grid.cells;
    int count = 0;
    builder->members[count++] = (uint16_t)first;
    builder->regions[first] = SMALL;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < NAV_NEIGHBOURS; way++) {
            int cell = builder->members[i], next = cell + nav_step_offset(way);
            if (!(cells[cell].links >> way & 1) || cells[next].wet || builder->regions[next])
                continue;
            builder->regions[next] = SMALL;
            builder->members[count++] = (uint16_t)next;
        }
    return count;
}

static void find_regions(StairsBuilder *builder, int least_size) {
    const NavCell *cells = builder->level->grid.cells;
    for (int cell = 0; cell < NAV_CELLS; cell++) {
        builder->walks[cell] = cells[cell].links;
        if (cells[cell].wet || builder->regions[cell]) continue;
        int size = gather_region(builder, cell);
        if (size > builder->main_size) {
            builder->main_size = size;
            builder->main_cell = builder->members[size / 2];
        }
        if (size < least_size || builder->region_count == MAX_REGIONS) continue;
        builder->region_count++;
        for (int i = 0; i < size; i++)
            builder->regions[builder->members[i]] = (uint8_t)builder->region_count;
    }
}

// The flood shuns wet cells, so the steep ones pass for wet. The sea is cut off, and so is steep
// ground by a landmark or the stream.
static void weigh_cells(StairsBuilder *builder) {
    for (int i = 0; i < NAV_CELLS; i++) {
        NavCell *cell = &builder->climbable.cells[i];
        bool steep = builder->walks[i] != NAV_ALL_LINKS;
        int barred = cell->wet ? NAV_ALL_LINKS : 0;
        if (!cell->wet && steep &&
            landmarks_are_near(builder->level, nav_cell_centre(&builder->climbable, i),
                               NAV_CELL_SIZE / 2))
            barred = ~builder->walks[i];
        for (int way = 0; barred && way < NAV_NEIGHBOURS; way++)
            if ((cell->links & barred) >> way & 1) nav_link(cell, way, false);
        cell->wet = steep;
    }
}

// With the cells around it, so that a body need not keep to a line.
static void open_cell(StairsBuilder *builder, int cell) {
    NavCell *cells = builder->level->grid.cells;
    int column = cell % NAV_SIDE, row = cell / NAV_SIDE;
    cells[cell].stairs = true;
    for (int way = 0; way < NAV_NEIGHBOURS; way++) {
        int across = column + NAV_STEPS[way].column, down = row + NAV_STEPS[way].row;
        if (min_int(across, down) < 0 || max_int(across, down) >= NAV_SIDE) continue;
        cells[cell + nav_step_offset(way)].stairs = true;
        if (builder->climbable.cells[cell].links >> way & 1) nav_link(&cells[cell], way, true);
    }
}

// Down the costs, wherever one could not walk.
static void build_from(StairsBuilder *builder, int cell) {
    Level *level = builder->level;
    while (builder->costs[cell] != NAV_UNREACHED && level->flight_count < LEVEL_MAX_FLIGHTS) {
        int way = nav_way_down(&builder->climbable, NAV_WHOLE_GRID, builder->costs, cell);
        if (way < 0) return;
        int next = cell + nav_step_offset(way);
        if (!(builder->walks[cell] >> way & 1)) {
            level->flights[level->flight_count++] = (StairFlight){(uint16_t)cell, (uint16_t)next};
            builder->walks[cell] |= (uint8_t)(1 << way);
            builder->walks[next] |= (uint8_t)(1 << (way ^ 2));
            open_cell(builder, cell);
            open_cell(builder, next);
        }
        cell = next;
    }
}

static void flood_from(StairsBuilder *builder, int cell, int limit) {
    nav_flood(&builder->climbable, NAV_WHOLE_GRID, nav_cell_centre(&builder->climbable, cell),
              limit, builder->costs);
}

static void build_to_regions(StairsBuilder *builder) {
    int nearest[MAX_REGIONS + 1] = {0};
    for (int cell = 0; cell < NAV_CELLS; cell++) {
        int region = builder->regions[cell];
        if (region == 0 || region == SMALL) continue;
        if (!nearest[region] || builder->costs[cell] < builder->costs[nearest[region]])
            nearest[region] = cell;
    }
    for (int region = 1; region <= builder->region_count; region++)
        build_from(builder, nearest[region]);
}

static void build_to_place(StairsBuilder *builder, PlannedPlace place) {
    if (!plan_states_both(place)) return;
    int cell = nav_cell_at(&builder->climbable, (Position){place.x, 0, place.z});
    if (builder->regions[cell] == SMALL) build_from(builder, cell);
}

static int highest_flooded(const StairsBuilder *builder) {
    const NavCell *cells = builder->climbable.cells;
    int best = builder->main_cell;
    for (int cell = 0; cell < NAV_CELLS; cell++)
        if (builder->costs[cell] != NAV_UNREACHED && cells[cell].height > cells[best].height)
            best = cell;
    return best;
}

static void open_summit(StairsBuilder *builder, int summit) {
    const NavGrid *grid = &builder->climbable;
    for (int cell = 0; cell < NAV_CELLS; cell++)
        if (builder->costs[cell] != NAV_UNREACHED && grid->cells[cell].wet &&
            plane_distance(nav_cell_centre(grid, cell), nav_cell_centre(grid, summit)) <
                SUMMIT_REACH * NAV_CELL_SIZE)
            open_cell(builder, cell);
}

static bool build_all(StairsBuilder *builder, Arena *scratch) {
    Level *level = builder->level;
    find_regions(builder, LARGE_REGION);
    if (builder->region_count == 0) {
        // Among crags, the largest ledges must do.
        memset(builder->regions, 0, sizeof builder->regions);
        find_regions(builder, max_int(builder->main_size / 2, LEAST_LEDGE));
    }
    if (!nav_create_climbable(level->terrain, &level->grid, level->solids, level->solid_count,
                              scratch, &builder->climbable))
        return false;
    weigh_cells(builder);
    flood_from(builder, builder->main_cell, NAV_UNREACHED - 1);
    if (level->plan) build_to_place(builder, level->plan->start);
    for (int i = 0; level->plan && i < BEACON_COUNT; i++)
        build_to_place(builder, level->plan->beacons[i].place);
    build_to_regions(builder);
    int summit = highest_flooded(builder);
    level->summit = nav_cell_centre(&level->grid, summit);
    if (builder->regions[summit] != SMALL) return true;
    flood_from(builder, summit, LONGEST_DESCENT);
    build_to_regions(builder);
    if (level->flight_count > 0) open_summit(builder, summit);
    return true;
}

bool stairs_build(Level *level) {
    Arena scratch = {0};
    StairsBuilder *builder = ARENA_NEW(&scratch, StairsBuilder, 1);
    if (builder) builder->level = level;
    bool built = builder && build_all(builder, &scratch);
    arena_free(&scratch);
    return built;
}

vec3s stairs_normal(const Level *level, Position place, vec3s normal) {
    const NavGrid *grid = &level->grid;
    if (level->flight_count == 0 || !nav_covers(grid, place) ||
        !grid->cells[nav_cell_at(grid, place)].stairs)
        return normal;
    return plane_lifted(glms_vec2_scale(vec2_unit(plane_of(normal)), STAIRS_NORMAL_ACROSS),
                        STAIRS_NORMAL_Y);
}
