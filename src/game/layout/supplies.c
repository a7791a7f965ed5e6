#include "game/layout.h"

#include "game/plane.h"

enum { SUPPLY_TRIES = 24 };

static void add_supply(Level *level, Random *random, PickupKind kind, Position around, float near,
                       float far) {
    for (int i = 0; i < SUPPLY_TRIES && level->supply_count < LEVEL_MAX_SUPPLIES; i++) {
        vec2s heading = plane_heading(random_between(random, 0, TAU));
        int cell = nav_cell_at(&level->grid,
                               plane_moved(around, heading, random_between(random, near, far)));
        Position place = nav_cell_centre(&level->grid, cell);
        place = level_surface(level, place.x, place.z);
        bool taken = landmarks_distance(level, place) < 0;
        for (int other = 0; other < level->supply_count; other++)
            taken |= plane_distance(level->supplies[other].position, place) < NAV_CELL_SIZE;
        const NavCell *ground = &level->grid.cells[cell];
        if (taken || !ground->mainland || (ground->wet && i < SUPPLY_TRIES / 2)) continue;
        level->supplies[level->supply_count++] = (PickupSpawn){kind, place};
        return;
    }
}

// Some in the beacon's ring, and some along the way there.
static void add_supplies(Level *level, Random *random, Position from, Position beacon) {
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        for (int i = 0; i < pickup_type(kind)->per_arena; i++)
            add_supply(level, random, kind, beacon, BEACON_RING / 2, BEACON_RING - NAV_CELL_SIZE);
    for (int kind = 0; kind < PICKUP_KIND_COUNT; kind++) {
        Position on_the_way = position_lerp(beacon, from, (kind + 1.0) / (PICKUP_KIND_COUNT + 1));
        add_supply(level, random, kind, on_the_way, NAV_CELL_SIZE, BEACON_RING);
    }
}

void supplies_place(Level *level, Random *random) {
    for (int i = 0; i < BEACON_COUNT; i++)
        add_supplies(level, random, i == 0 ? level->start : level->beacons[i - 1],
                     level->beacons[i]);
}
