// The route is a chain of beacons. It grows both ways from its first link, which is the summit, its
// far side, a random part of the land, or what world.ini states. Then it is put in the order of the
// shortest tour.
#include "game/layout/planner.h"

#include <stdio.h>

#include "game/plane.h"

enum { MAINLAND_TRIES = 8, PLACE_TRIES = 500 };
enum { AT_SUMMIT, BEYOND_SUMMIT, FIRST_LINK_KINDS = 4 }; // the other kinds are anywhere
enum { AMPLE_LAND = 2000 };                              // cells
enum { SMALLEST_HOME = 2000 }; // cells that a stated place must lead to, to be played around

#define SHORT_LEG 260.0F // from one beacon to the next
#define LONG_LEG 350.0F
#define LONGEST_LEG 720.0F
#define HUDDLE_RADIUS 12.0F

static const PlannedPlace ANYWHERE = {NAN, NAN};

static void flood_from(Planner *planner, Position place, float metres) {
    int limit = (int)min_float(metres / NAV_CELL_SIZE * NAV_STEP_COST, NAV_UNREACHED - 1);
    nav_flood(&planner->level->grid, NAV_WHOLE_GRID, place, limit, planner->costs);
}

static bool is_candidate(const Planner *planner, int cell, bool wet) {
    const NavGrid *grid = &planner->level->grid;
    if (planner->costs[cell] == NAV_UNREACHED || grid->cells[cell].wet != wet) return false;
    if (!plan_states_either(planner->wanted)) return true;
    Position centre = nav_cell_centre(grid, cell);
    return !(fabs(centre.x - planner->wanted.x) > NAV_CELL_SIZE / 2) &&
           !(fabs(centre.z - planner->wanted.z) > NAV_CELL_SIZE / 2);
}

static int count_candidates(const Planner *planner, bool wet) {
    int count = 0;
    for (int cell = 0; cell < NAV_CELLS; cell++)
        if (is_candidate(planner, cell, wet)) count++;
    return count;
}

// Where land is not ample, the next place may be further off than is wished.
static void flood_for_choice(Planner *planner, Position place, float metres) {
    flood_from(planner, place, metres);
    if (count_candidates(planner, false) < AMPLE_LAND) flood_from(planner, place, INFINITY);
}

// The best of an even sprinkling of the flooded cells. Wet ones count if the best dry one is
// crowded.
static int best_cell(Planner *planner, Score *score, float *best_score) {
    int best = 0;
    *best_score = -INFINITY;
    for (int wet = 0; wet < 2; wet++) {
        float nearest;
        if (*best_score > -INFINITY && crowding(planner, place_of(planner, best), &nearest) == 0)
            break;
        int gap = 1 + 2 * count_candidates(planner, wet) / PLACE_TRIES;
        int skip = random_below(planner->random, gap);
        for (int cell = 0; cell < NAV_CELLS; cell++) {
            if (!is_candidate(planner, cell, wet) || skip-- > 0) continue;
            skip = random_below(planner->random, gap);
            float merit = score(planner, cell) - (wet ? VETO / 2 : 0) +
                          random_between(planner->random, 0, 0.5F);
            if (merit <= *best_score) continue;
            *best_score = merit;
            best = cell;
        }
    }
    return best;
}

// Floods the connected part of the grid that has the most dry land.
static void flood_mainland(Planner *planner) {
    const NavGrid *grid = &planner->level->grid;
    int land = 0, best_land = -1;
    for (int cell = 0; cell < NAV_CELLS; cell++)
        if (grid->cells[cell].links && !grid->cells[cell].wet) land++;
    Position best = {0};
    for (int i = 0; i < MAINLAND_TRIES; i++) {
        int cell = 0, skip = random_below(planner->random, land);
        while (cell < NAV_CELLS - 1 &&
               (!grid->cells[cell].links || grid->cells[cell].wet || skip-- > 0))
            cell++;
        Position place = place_of(planner, land > 0 ? cell : (NAV_CELLS + NAV_SIDE) / 2);
        if (i == 0 && planner->level->flight_count > 0) place = planner->level->summit;
        flood_from(planner, place, INFINITY);
        int reached = count_candidates(planner, false);
        if (2 * reached >= land) return;
        if (reached <= best_land) continue;
        best_land = reached;
        best = place;
    }
    flood_from(planner, best, INFINITY);
}

static PlannedPlace stated_place(const Level *level, int stop) {
    if (!level->plan) return ANYWHERE;
    return stop == START ? level->plan->start : level->plan->beacons[stop].place;
}

// The mainland is where the first stated place is, unless that is a mere ledge.
static void find_mainland(Planner *planner) {
    Level *level = planner->level;
    int stop = START;
    while (stop >= 0 && !plan_states_both(stated_place(level, stop))) stop--;
    if (stop >= 0) {
        PlannedPlace home = stated_place(level, stop);
        flood_from(planner, level_surface(level, home.x, home.z), INFINITY);
    }
    if (stop < 0 || count_candidates(planner, false) < SMALLEST_HOME) flood_mainland(planner);
    for (int cell = 0; cell < NAV_CELLS; cell++)
        level->grid.cells[cell].mainland = planner->costs[cell] != NAV_UNREACHED;
}

static void settle(Planner *planner, int stop, Position place) {
    planner->stops[stop].placed = true;
    planner->stops[stop].place = planner->stops[stop].footing = place;
    planner->stops[stop].sunlight = sunlight_around(planner->level, place, FIRST_LEG / 2);
    if (stop != START) planner->beacon_count++;
}

// Floods from a stop, and notes how far the others are.
static void survey_from(Planner *planner, int from) {
    RouteStop *stops = planner->stops;
    flood_for_choice(planner, stops[from].footing, LONGEST_LEG);
    for (int to = 0; to <= START; to++) {
        if (!stops[to].placed) continue;
        int cost =
            nav_cost_at(&planner->level->grid, NAV_WHOLE_GRID, planner->costs, stops[to].footing);
        float walk = (float)cost * NAV_CELL_SIZE / NAV_STEP_COST;
        if (cost == NAV_UNREACHED)
            walk = LONGEST_LEG + plane_distance(stops[from].place, stops[to].place);
        stops[from].walks[to] = stops[to].walks[from] = walk;
    }
}

static void refuse(Planner *planner, int stop, const char *why) {
    Level *level = planner->level;
    PlannedPlace place = stated_place(level, stop);
    if (level->fault[0]) return;
    char x[NAME_SIZE] = "auto", z[NAME_SIZE] = "auto";
    if (!isnan(place.x)) snprintf(x, sizeof x, "%g", place.x);
    if (!isnan(place.z)) snprintf(z, sizeof z, "%g", place.z);
    snprintf(level->fault, sizeof level->fault, "the [%s] at x = %.16s, z = %.16s %.100s",
             stop == START ? "start" : "beacon", x, z, why);
    level->fault_line = place.line;
}

// What speaks against a stated place, or NULL. The costs must cover the mainland.
static const char *objection_to(const Planner *planner, Position place) {
    const NavGrid *grid = &planner->level->grid;
    if (!nav_covers(grid, place))
        return "is too far from the others: all must fit in a square of 1000 m";
    if (nav_cost_at(grid, NAV_WHOLE_GRID, planner->costs, place) == NAV_UNREACHED)
        return "cannot be reached on foot";
    for (int i = 0; i < BEACON_COUNT; i++)
        if (planner->stops[i].placed &&
            plane_distance(planner->stops[i].place, place) < 2 * BEACON_RADIUS)
            return "is inside another beacon's tower";
    return NULL;
}

static void place_stated(Planner *planner, int stop) {
    const Terrain *terrain = planner->level->terrain;
    PlannedPlace stated = stated_place(planner->level, stop);
    if (!plan_is_on_map(terrain, stated)) {
        char why[LEVEL_FAULT_SIZE];
        snprintf(why, sizeof why, "is off the map, where x is within %.0f of 0, and z within %.0f",
                 terrain->half_width, terrain->half_depth);
        refuse(planner, stop, why);
        return;
    }
    Position place = {stated.x, 0, stated.z};
    if (!plan_states_both(stated)) {
        float merit;
        planner->wanted = stated;
        Position best = place_of(planner, best_cell(planner, beacon_score, &merit));
        planner->wanted = ANYWHERE;
        if (isnan(place.x)) place.x = best.x;
        if (isnan(place.z)) place.z = best.z;
    }
    place = level_surface(planner->level, place.x, place.z);
    const char *why = objection_to(planner, place);
    if (why)
        refuse(planner, stop, why);
    else
        settle(planner, stop, place);
}

// Where there is hardly anywhere to walk, beacons huddle so close that their rings cover the place.
static void choose_beacon(Planner *planner, int stop) {
    float merit;
    planner->climb = random_between(planner->random, 0, 5);
    Position place = place_of(planner, best_cell(planner, beacon_score, &merit));
    float nearest;
    bool has_room = crowding(planner, place, &nearest) > -1.5F * VETO;
    settle(planner, stop, place);
    if (has_room) return;
    vec2s aside = plane_heading(TAU * (float)planner->beacon_count / BEACON_COUNT);
    place = plane_moved(place, aside, HUDDLE_RADIUS);
    planner->stops[stop].place = level_surface(planner->level, place.x, place.z);
}

static void choose_first_link(Planner *planner) {
    const Level *level = planner->level;
    Position summit = level->summit;
    float nearest;
    bool worthy = summit.y > level->terrain->sea_level + SUMMIT_RISE &&
                  level->grid.cells[nav_cell_at(&level->grid, summit)].mainland &&
                  crowding(planner, summit, &nearest) == 0;
    int kind = random_below(planner->random, FIRST_LINK_KINDS);
    if (kind == BEYOND_SUMMIT && worthy) {
        vec2s away =
            plane_towards(nav_cell_centre(&level->grid, (NAV_CELLS + NAV_SIDE) / 2), summit);
        vec2s heading = plane_heading(plane_yaw(away) + random_between(planner->random, -1, 1));
        planner->aim = plane_moved(summit, heading, LONG_LEG);
    }
    if (kind == AT_SUMMIT && worthy)
        settle(planner, 0, level_surface(level, summit.x, summit.z));
    else
        choose_beacon(planner, 0);
}

// Adds up to `count` beacons, each a walk from the last. The costs must be those from `end`.
static void extend_chain(Planner *planner, int end, int count) {
    for (int stop = 0; stop < BEACON_COUNT && count > 0; stop++) {
        if (planner->stops[stop].placed) continue;
        planner->leg =
            end == START ? FIRST_LEG : random_between(planner->random, SHORT_LEG, LONG_LEG);
        planner->aim = planner->stops[end].place;
        choose_beacon(planner, stop);
        survey_from(planner, stop);
        end = stop;
        count--;
    }
}

static void place_beacons(Planner *planner) {
    const RouteStop *stops = planner->stops;
    planner->aim = nav_cell_centre(&planner->level->grid, random_below(planner->random, NAV_CELLS));
    for (int stop = 0; stop <= START; stop++)
        if (plan_states_either(stated_place(planner->level, stop))) place_stated(planner, stop);
    if (planner->beacon_count == 0 && !stops[START].placed) choose_first_link(planner);
    int head = START, tail = START;
    if (stops[START].placed) survey_from(planner, START);
    for (int stop = 0; stop < BEACON_COUNT; stop++) {
        if (!stops[stop].placed) continue;
        survey_from(planner, stop);
        head = min_int(head, stop);
        tail = stop;
    }
    extend_chain(planner, tail,
                 stops[START].placed ? BEACON_COUNT
                                     : 1 + random_below(planner->random, BEACON_COUNT - 2));
    if (planner->beacon_count == BEACON_COUNT) return;
    survey_from(planner, head);
    extend_chain(planner, head, BEACON_COUNT);
}

// The order that has this number, from 0, among all the orders of the beacons.
static void nth_order(int number, int order[BEACON_COUNT]) {
    for (int i = 0; i < BEACON_COUNT; i++) order[i] = i;
    for (int i = 0; i < BEACON_COUNT; i++) {
        int other = i + number % (BEACON_COUNT - i), kept = order[i];
        number /= BEACON_COUNT - i;
        order[i] = order[other];
        order[other] = kept;
    }
}

// A tour is better for ending low, where the warden has room, and if it may choose, for beginning
// low and in the sun.
static float tour_length(const Planner *planner, const int order[BEACON_COUNT]) {
    const RouteStop *stops = planner->stops, *first = &stops[order[0]];
    float length = stops[START].placed
                       ? stops[START].walks[order[0]]
                       : 2 * (float)first->place.y + LONG_LEG * (1 - first->sunlight);
    length += 1.5F * (float)stops[order[BEACON_COUNT - 1]].place.y;
    for (int i = 1; i < BEACON_COUNT; i++) length += stops[order[i - 1]].walks[order[i]];
    return length;
}

// Returns the stop that comes first.
static int order_beacons(const Planner *planner) {
    Level *level = planner->level;
    int orders = 1, first = 0, order[BEACON_COUNT];
    for (int i = 2; i <= BEACON_COUNT; i++) orders *= i;
    float shortest = INFINITY;
    for (int number = 0; number < orders; number++) {
        nth_order(number, order);
        float length = tour_length(planner, order);
        if (length >= shortest) continue;
        shortest = length;
        first = order[0];
        for (int i = 0; i < BEACON_COUNT; i++) {
            level->beacons[i] = planner->stops[order[i]].place;
            level->trials[i] = level->plan ? level->plan->beacons[order[i]].trial : TRIAL_COUNT;
        }
    }
    return first;
}

static void place_start(Planner *planner, int first) {
    Level *level = planner->level;
    level->start = planner->stops[START].place;
    if (!planner->stops[START].placed) {
        float merit;
        flood_for_choice(planner, planner->stops[first].footing, 3 * FIRST_LEG);
        level->start = place_of(planner, best_cell(planner, start_score, &merit));
    }
    // A little aside, so that the crosshair does not hide the tower.
    level->start_yaw = plane_yaw(plane_offset(level->start, level->beacons[0])) - 0.12F;
    if (level->plan && !isnan(level->plan->start_yaw))
        level->start_yaw = level->plan->start_yaw * PI / 180;
}

void route_place(Level *level, Random *random) {
    Planner planner = {
        .level = level, .random = random, .wanted = ANYWHERE, .taste = random_next(random)};
    find_mainland(&planner);
    place_beacons(&planner);
    place_start(&planner, order_beacons(&planner));
}
