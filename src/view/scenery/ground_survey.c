#include "view/scenery/ground_survey.h"

#include "view/scenery/relief.h"

enum { LIGHT_STRIDE = 4 }; // texels between readings of the light, at the least

#define BUMP_REACH 7.0F
#define SWELL_REACH 34.0F

// Enough points for `spacing`, but no more than `most`.
static bool lattice_create(const PatchArea *area, double spacing, int most, Arena *arena,
                           Lattice *out) {
    int side = 1 + (int)fmax(fmin(ceil(area->size / spacing - 1e-6), most - 1), 1);
    *out = (Lattice){side, ARENA_NEW(arena, Reading, side * side)};
    return out->readings;
}

// Heights come with a margin of one point, from which the normals at the edge are found.
static bool survey_shape(const Terrain *terrain, const PatchArea *area, Arena *arena,
                         Lattice *shape) {
    if (!lattice_create(area, terrain->cell_size, area->side, arena, shape)) return false;
    int wide = shape->side + 2;
    double step = area->size / (shape->side - 1);
    float *heights = ARENA_NEW(arena, float, wide *wide);
    if (!heights) return false;
    for (int j = 0; j < wide; j++)
        for (int i = 0; i < wide; i++)
            heights[j * wide + i] =
                terrain_height_at(terrain, area->x + (i - 1) * step, area->z + (j - 1) * step);

    for (int j = 0; j < shape->side; j++)
        for (int i = 0; i < shape->side; i++) {
            const float *here = &heights[(j + 1) * wide + i + 1];
            vec3s normal = vec3_of(here[-1] - here[1], 2 * (float)step, here[-wide] - here[wide]);
            // A patch smaller than a cell would see single triangles.
            if (step < terrain->cell_size * 0.75)
                normal = terrain_slope_at(terrain, area->x + i * step, area->z + j * step,
                                          terrain->cell_size);
            normal = glms_vec3_normalize(normal);
            shape->readings[j * shape->side + i] = (Reading){{*here, normal.x, normal.y, normal.z}};
        }
    return true;
}

static bool survey_light(const Terrain *terrain, vec3s to_sun, const PatchArea *area, Arena *arena,
                         Lattice *light) {
    double finest = fmin(terrain->cell_size, 2);
    if (!lattice_create(area, finest, area->side / LIGHT_STRIDE + 1, arena, light)) return false;
    double step = area->size / (light->side - 1);
    float start = max_float(2.5F, 1.5F * area->texel);
    for (int j = 0; j < light->side; j++)
        for (int i = 0; i < light->side; i++) {
            Position at = {area->x + i * step, 0, area->z + j * step};
            at.y = terrain_height_at(terrain, at.x, at.z);
            light->readings[j * light->side + i] = (Reading){
                .clearance = relief_clearance(terrain, at, to_sun, start),
                .bump = relief_prominence(terrain, at, max_float(BUMP_REACH, (float)step)),
                .swell = relief_prominence(terrain, at, max_float(SWELL_REACH, (float)step))};
        }
    return true;
}

bool ground_survey(const Terrain *terrain, vec3s to_sun, const PatchArea *area, Arena *arena,
                   GroundSurvey *out) {
    return survey_shape(terrain, area, arena, &out->shape) &&
           survey_light(terrain, to_sun, area, arena, &out->light);
}

static Reading between(Reading a, Reading b, float t) {
    for (int i = 0; i < COUNT_OF(a.raw); i++) a.raw[i] = lerp(a.raw[i], b.raw[i], t);
    return a;
}

Reading *lattice_spread(const Lattice *lattice, const PatchArea *area, Arena *arena) {
    if (lattice->side == area->side) return lattice->readings;
    Reading *spread = ARENA_NEW(arena, Reading, area->side * area->side);
    Reading *line = ARENA_NEW(arena, Reading, lattice->side);
    if (!spread || !line) return NULL;
    float ratio = (float)(lattice->side - 1) / (float)(area->side - 1);
    for (int y = 0; y < area->side; y++) {
        int row = min_int((int)((float)y * ratio), lattice->side - 2);
        const Reading *upper = &lattice->readings[row * lattice->side];
        for (int i = 0; i < lattice->side; i++)
            line[i] = between(upper[i], upper[i + lattice->side], (float)y * ratio - (float)row);
        for (int x = 0; x < area->side; x++) {
            int column = min_int((int)((float)x * ratio), lattice->side - 2);
            spread[y * area->side + x] =
                between(line[column], line[column + 1], (float)x * ratio - (float)column);
        }
    }
    return spread;
}
