#include "view/terrain/patch_grid.h"

static void sample_heights(PatchGrid *grid, const Terrain *terrain, PatchPlace place) {
    PatchArea area = patch_area(terrain, place);
    int cells = 1 << max_int(place.level - PATCH_GRID_LEVEL, 0);
    int first_column = place.column * grid->side, first_row = place.row * grid->side;
    int count = grid->side + 3;
    for (int z = -1; z <= grid->side + 1; z++) {
        float *heights = &grid->heights[grid_index(-1, z)];
        if (place.level >= 0 && grid->side == patch_side(place))
            terrain_sample_row(terrain, (first_column - 1) * cells, (first_row + z) * cells, cells,
                               count, heights);
        else
            terrain_heights_along(terrain, area.x - grid->spacing,
                                  area.z + (double)z * grid->spacing, vec2_of(grid->spacing, 0),
                                  count, heights);
    }
}

static vec3s normal_at(const PatchGrid *grid, int x, int z) {
    const float *height = &grid->heights[grid_index(x, z)];
    return glms_vec3_normalize(vec3_of(height[-1] - height[1], 2 * grid->spacing,
                                       height[-GRID_STRIDE] - height[GRID_STRIDE]));
}

// Within a cell the grid would see one flat triangle, so the slope comes from the cells around.
static void sample_sunlight(PatchGrid *grid, const Terrain *terrain, PatchPlace place,
                            vec3s to_sun) {
    PatchArea area = patch_area(terrain, place);
    for (int z = 0; z <= grid->side; z++)
        for (int x = 0; x <= grid->side; x++) {
            vec3s normal =
                place.level >= 0
                    ? normal_at(grid, x, z)
                    : terrain_slope_at(terrain, area.x + (double)x * area.size,
                                       area.z + (double)z * area.size, terrain->cell_size);
            grid->normals[grid_index(x, z)] = normal;
            grid->sunlight[grid_index(x, z)] = max_float(glms_vec3_dot(normal, to_sun), 0);
        }
}

// How far a value is from the middle of those `reach` before and after it.
static float kink(const float *value, int reach) {
    return fabsf(*value - (value[-reach] + value[reach]) / 2);
}

// A flat sea's bed is shallow, so a small error in height can lift miles of it out of the water.
static float shore_error(const PatchGrid *grid, const float *height, int reach, int step) {
    const float per_metre = 0.2F;
    bool lifted =
        *height < grid->waterline && (height[-reach] + height[reach]) / 2 > grid->waterline;
    return lifted ? per_metre * (float)step * grid->spacing : 0;
}

// The error of leaving out the middle of an edge whose ends are `reach` before and after it.
static inline float own_error(const PatchGrid *grid, int at, int reach, int step,
                              float shade_weight) {
    const float *height = &grid->heights[at];
    return max_float(max_float(kink(height, reach), shore_error(grid, height, reach, step)),
                     max_float(kink(&grid->sunlight[at], reach) * shade_weight, grid->errors[at]));
}

// The corners between cells of different kinds can never be left out.
static void keep_borders(PatchGrid *grid, const PatchCells *cells) {
    int step = grid->side / PATCH_CELLS;
    for (int z = 0; z <= PATCH_CELLS; z++)
        for (int x = 0; x <= PATCH_CELLS; x++) {
            const uint8_t *above = cells->kinds[max_int(z - 1, 0)];
            const uint8_t *below = cells->kinds[min_int(z, PATCH_CELLS - 1)];
            int left = max_int(x - 1, 0), right = min_int(x, PATCH_CELLS - 1), kind = above[left];
            if (kind != above[right] || kind != below[left] || kind != below[right])
                grid->errors[grid_index(x * step, z * step)] = INFINITY;
        }
}

// Points halfway along the sides of squares `2 * step` wide. Their finer points lie diagonally.
static void measure_sides(PatchGrid *grid, int step, float shade_weight) {
    int falling = step / 2 * (GRID_STRIDE + 1), rising = step / 2 * (GRID_STRIDE - 1);
    for (int z = 0; z <= grid->side; z += step) {
        bool along_x = (z & step) == 0;
        for (int x = along_x ? step : 0; x <= grid->side; x += 2 * step) {
            int at = grid_index(x, z);
            const float *errors = &grid->errors[at];
            float error =
                own_error(grid, at, along_x ? step : step * GRID_STRIDE, step, shade_weight);
            if (z > 0 && x > 0) error = max_float(error, errors[-falling]);
            if (z > 0 && x < grid->side) error = max_float(error, errors[-rising]);
            if (z < grid->side && x > 0) error = max_float(error, errors[rising]);
            if (z < grid->side && x < grid->side) error = max_float(error, errors[falling]);
            grid->errors[at] = error;
        }
    }
}

// The middles of those squares, on a diagonal. Their finer points are the sides'.
static void measure_middles(PatchGrid *grid, int step, float shade_weight) {
    int row = step * GRID_STRIDE;
    for (int z = step; z < grid->side; z += 2 * step)
        for (int x = step; x < grid->side; x += 2 * step) {
            int at = grid_index(x, z);
            const float *errors = &grid->errors[at];
            bool rises = 2 * step == grid->side ? grid->parity : (x ^ z) & 2 * step;
            float own = own_error(grid, at, rises ? row - step : row + step, step, shade_weight);
            grid->errors[at] = max_float(max_float(max_float(errors[-step], errors[step]),
                                                   max_float(errors[-row], errors[row])),
                                         own);
        }
}

// A coarse grid misses two things: roughness, taken to be half of what it can just see, and lone
// peaks, which the terrain's blocks know of.
static float unseen_error(const PatchGrid *grid, const Terrain *terrain, PatchPlace place,
                          float sampled_top) {
    if (place.level <= PATCH_GRID_LEVEL) return 0;
    float roughness = 0;
    for (int z = 0; z < grid->side; z++)
        for (int x = 0; x < grid->side; x++) {
            const float *height = &grid->heights[grid_index(x, z)];
            roughness = max_float(max_float(kink(height, 1), kink(height, GRID_STRIDE)), roughness);
        }
    PatchArea area = patch_area(terrain, place);
    double near = terrain->cell_size / 2, far = area.size - near;
    bool on_map =
        fabs(area.x + near) < terrain->half_width && fabs(area.z + near) < terrain->half_depth;
    HeightRange all =
        terrain_range(terrain, area.x + near, area.z + near, area.x + far, area.z + far);
    return max_float(roughness / 2, on_map ? all.high - sampled_top : 0);
}

static HeightRange block_heights(const PatchGrid *grid, int column, int row) {
    HeightRange range = {INFINITY, -INFINITY};
    int last_x = ((column + 1) * grid->side + PATCH_BLOCKS - 1) / PATCH_BLOCKS;
    int last_z = ((row + 1) * grid->side + PATCH_BLOCKS - 1) / PATCH_BLOCKS;
    for (int z = row * grid->side / PATCH_BLOCKS; z <= last_z; z++)
        for (int x = column * grid->side / PATCH_BLOCKS; x <= last_x; x++) {
            range.low = min_float(grid->heights[grid_index(x, z)], range.low);
            range.high = max_float(grid->heights[grid_index(x, z)], range.high);
        }
    return range;
}

static void measure_shape(const PatchGrid *grid, const Terrain *terrain, PatchPlace place,
                          PatchShape *shape) {
    shape->heights = (HeightRange){INFINITY, -INFINITY};
    for (int row = 0; row < PATCH_BLOCKS; row++)
        for (int column = 0; column < PATCH_BLOCKS; column++) {
            HeightRange block = block_heights(grid, column, row);
            shape->block_tops[row][column] = block.high;
            shape->heights.low = min_float(block.low, shape->heights.low);
            shape->heights.high = max_float(block.high, shape->heights.high);
        }
    shape->error = unseen_error(grid, terrain, place, shape->heights.high);
}

void patch_grid_sample(PatchGrid *grid, const Terrain *terrain, PatchPlace place,
                       const MeshRules *rules, PatchShape *shape) {
    grid->side = max_int(patch_side(place), rules->cells ? PATCH_CELLS : 1);
    grid->parity = (place.column + place.row) & 1;
    grid->spacing = patch_area(terrain, place).size / (float)grid->side;
    grid->waterline = terrain->real ? terrain->sea_level : -INFINITY;
    size_t used = (size_t)(grid->side + 3) * GRID_STRIDE * sizeof(float);
    memset(grid->errors, 0, used);
    memset(grid->sunlight, 0, used);
    sample_heights(grid, terrain, place);
    if (rules->light) sample_sunlight(grid, terrain, place, rules->light->to_sun);
    if (rules->cells) keep_borders(grid, rules->cells);
    float shade_weight = rules->light ? rules->tolerance / rules->shade_tolerance : 0;
    for (int step = 1; step < grid->side; step *= 2) {
        measure_sides(grid, step, shade_weight);
        measure_middles(grid, step, shade_weight);
    }
    measure_shape(grid, terrain, place, shape);
}
