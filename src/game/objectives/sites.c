// Which trial each beacon has, and where its gates, braziers, nests or lairs stand.
#include "game/level.h"
#include "game/plane.h"

enum { WINDOW_SIDE = 72, CANDIDATES = 90, SOURCE_STEPS = 4 };

typedef struct {
    int count;
    float walk;  // that each should be from the tower, in metres
    bool course; // each follows on from the one before, downhill
} SiteRules;

static const SiteRules SITE_RULES[TRIAL_COUNT] = {[TRIAL_CARRY] = {3, 95},
                                                  [TRIAL_RACE] = {MAX_TRIAL_SITES, 46, true},
                                                  [TRIAL_NESTS] = {5, 48},
                                                  [TRIAL_HUNT] = {4, 62},
                                                  [TRIAL_GUARD] = {5, 62}};

typedef struct {
    const Level *level;
    int beacon;
    SiteRules rules;
    Position from;
    vec2s heading; // in which the course came there
} SiteSearch;

static float site_merit(const SiteSearch *search, const NavCell *cell, Position place, float walk) {
    const Level *level = search->level;
    const TrialSites *sites = &level->sites[search->beacon];
    float wanted = search->rules.walk, nearest = wanted;
    for (int i = 0; i < sites->count; i++)
        nearest = min_float(nearest, plane_distance(sites->places[i], place));
    for (int i = 0; i < BEACON_COUNT; i++)
        nearest = min_float(nearest, 1.3F * plane_distance(level->beacons[i], place));
    float merit = 3 * (nearest - fabsf(walk - wanted)) / wanted +
                  2 * plane_distance(search->from, place) / walk;
    if (cell->wet) merit -= 4;
    if (landmarks_distance(level, place) < NAV_CELL_SIZE) merit -= 20;
    if (cell->links != NAV_ALL_LINKS) merit -= 1;
    if (!search->rules.course) return merit;
    // It should carry a slide, and end nearer to the next beacon than it began.
    vec2s way = plane_towards(search->from, place),
          onwards =
              plane_towards(search->from, level->beacons[(search->beacon + 1) % BEACON_COUNT]);
    float fall = clamp_float((float)(search->from.y - place.y) / wanted, -1, 0.3F);
    return merit + 7 * fall + glms_vec2_dot(way, search->heading) +
           0.4F * glms_vec2_dot(way, onwards);
}

// Where there is nowhere to walk to, it stands at `from`.
static void add_site(const SiteSearch *search, const uint16_t *costs, Random *random,
                     TrialSites *sites) {
    const NavGrid *grid = &search->level->grid;
    NavWindow window = nav_window_around(grid, search->from, WINDOW_SIDE);
    int reached = 0;
    for (int i = 0; i < WINDOW_SIDE * WINDOW_SIDE; i++) reached += costs[i] != NAV_UNREACHED;
    float best = -INFINITY;
    sites->places[sites->count] = search->from;
    for (int i = 0; i < WINDOW_SIDE * WINDOW_SIDE; i++) {
        if (costs[i] == NAV_UNREACHED || costs[i] == 0 ||
            random_below(random, reached) >= CANDIDATES)
            continue;
        int cell = (window.row + i / WINDOW_SIDE) * NAV_SIDE + window.column + i % WINDOW_SIDE;
        Position centre = nav_cell_centre(grid, cell),
                 place = level_surface(search->level, centre.x, centre.z);
        float walk = (float)costs[i] * NAV_CELL_SIZE / NAV_STEP_COST;
        float merit =
            site_merit(search, &grid->cells[cell], place, walk) + random_between(random, 0, 0.6F);
        if (merit <= best) continue;
        best = merit;
        sites->places[sites->count] = place;
        sites->walks[sites->count] = walk;
    }
    sites->count++;
}

static void lay_out(Level *level, int beacon, Random *random) {
    const NavGrid *grid = &level->grid;
    TrialSites *sites = &level->sites[beacon];
    SiteSearch search = {level, beacon, SITE_RULES[level->trials[beacon]], level->beacons[beacon]};
    if (!grid->cells[nav_cell_at(grid, search.from)].mainland) search.from = level->start;
    uint16_t costs[WINDOW_SIDE * WINDOW_SIDE];
    int limit = (int)(1.4F * search.rules.walk / NAV_CELL_SIZE * NAV_STEP_COST);
    for (int i = 0; i < search.rules.count; i++) {
        if (i == 0 || search.rules.course)
            nav_flood(grid, nav_window_around(grid, search.from, WINDOW_SIDE), search.from, limit,
                      costs);
        add_site(&search, costs, random, sites);
        if (!search.rules.course) continue;
        search.heading = plane_towards(search.from, sites->places[i]);
        search.from = sites->places[i];
    }
}

// Each is a few steps on the way from where the other beacon's trial ends.
static void place_flame_sources(Level *level, int beacon) {
    const NavGrid *grid = &level->grid;
    uint16_t costs[NAV_CELLS];
    nav_flood(grid, NAV_WHOLE_GRID, level->beacons[beacon], NAV_UNREACHED - 1, costs);
    for (int i = 0; i < BEACON_COUNT; i++) {
        const TrialSites *sites = &level->sites[i];
        bool course = SITE_RULES[level->trials[i]].course;
        int cell = nav_cell_at(grid, course ? sites->places[sites->count - 1] : level->beacons[i]);
        if (costs[cell] == NAV_UNREACHED) continue;
        for (int step = 0; step < SOURCE_STEPS; step++) {
            int way = nav_way_down(grid, NAV_WHOLE_GRID, costs, cell);
            if (way >= 0) cell += nav_step_offset(way);
        }
        Position centre = nav_cell_centre(grid, cell);
        level->sites[beacon].sources[i] =
            (FlameSource){level_surface(level, centre.x, centre.z),
                          (float)costs[cell] * NAV_CELL_SIZE / NAV_STEP_COST};
    }
}

static int highest_without_trial(const Level *level) {
    int highest = -1;
    for (int i = 0; i < BEACON_COUNT; i++)
        if (level->trials[i] == TRIAL_COUNT &&
            (highest < 0 || level->beacons[i].y > level->beacons[highest].y))
            highest = i;
    return highest;
}

void trials_assign(Level *level, Random *random) {
    _Static_assert((int)TRIAL_COUNT >= (int)BEACON_COUNT, "one is always left to draw");
    bool taken[TRIAL_COUNT + 1] = {0};
    for (int i = 0; i < BEACON_COUNT; i++) taken[level->trials[i]] = true;
    // A race needs height most, so it has the first chance of the highest beacon.
    // A summit has room for nothing else.
    int highest = max_int(highest_without_trial(level), 0);
    bool on_summit = plane_distance(level->beacons[highest], level->summit) < BEACON_RING;
    Trial trial = random_below(random, TRIAL_COUNT) > 1 || on_summit ? TRIAL_RACE : TRIAL_COUNT;
    taken[TRIAL_RACE] |= trial != TRIAL_RACE;
    taken[TRIAL_COUNT] = true;
    for (int beacon; (beacon = highest_without_trial(level)) >= 0;) {
        while (taken[trial]) trial = (Trial)random_below(random, TRIAL_COUNT);
        level->trials[beacon] = trial;
        taken[trial] = true;
    }
    for (int i = 0; i < BEACON_COUNT; i++) lay_out(level, i, random);
    for (int i = 0; i < BEACON_COUNT; i++)
        if (level->trials[i] == TRIAL_CARRY) place_flame_sources(level, i);
}
