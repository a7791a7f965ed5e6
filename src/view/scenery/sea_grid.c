#include "view/scenery/sea_grid.h"

#include "asset/model.h"

#define LOWEST_EYE 0.02F

static const struct {
    int spokes, rings; // in a whole turn, and from the horizon to straight down
} GRID_SIZES[QUALITY_COUNT] = {{160, 40}, {256, 56}, {448, SEA_MOST_RINGS}};

static SeaGrid visible_grid(const DrawContext *context, float sea_level) {
    const float far_margin = 1.1F, angle_margin = 0.05F;
    const Frame *frame = &context->builder->frame;
    float height = (float)context->camera.eye.y - sea_level,
          above = max_float(fabsf(height), LOWEST_EYE);
    SeaGrid grid = {.height = copysignf(above, height)};
    float dip = height < 0 ? context->camera.pitch : -context->camera.pitch;
    float half_height = tanf(context->camera.fov / 2);
    float half_width = half_height * (float)frame->width / (float)frame->height;
    float rolled = fabsf(sinf(context->camera.roll)), upright = half_height;
    half_height += rolled * half_width;
    half_width += rolled * upright;

    float ahead = cosf(dip) - half_height * fabsf(sinf(dip));
    float half_turn = ahead > 0 ? atanf(half_width / ahead) : PI;
    int spokes = GRID_SIZES[context->quality].spokes / (ahead > 0 ? 1 : 4);
    grid.spoke_angle = TAU / (float)spokes;
    grid.first_spoke = (int)floorf((context->camera.yaw - half_turn) / grid.spoke_angle) - 1;
    grid.spoke_count = min_int((int)(2 * half_turn / grid.spoke_angle) + 5, spokes + 1);

    int rings = GRID_SIZES[context->quality].rings;
    float furthest = atanf(above / (context->far * hypotf(1, half_width) * far_margin));
    for (int ring = 0; ring <= rings; ring++) {
        float t = (float)ring / (float)rings, angle = lerp(furthest, PI / 2, t * t);
        grid.distances[grid.ring_count++] = max_float(above / tanf(angle), 0);
        if (angle > max_float(dip + atanf(half_height), 0) + angle_margin) break;
    }
    return grid;
}

static void place_spoke(const SeaGrid *grid, int spoke, SeaVertex *vertices) {
    vec2s bearing = bearing_of_yaw(sea_grid_yaw(grid, (float)spoke));
    for (int ring = 0; ring < grid->ring_count; ring++) {
        float distance = grid->distances[ring];
        vertices[ring] = (SeaVertex){
            .offset = vec3_of(bearing.x * distance, -grid->height, bearing.y * distance),
            .depth = NAN};
    }
}

static float depth_at(const DrawContext *context, const Terrain *terrain, SeaVertex *vertex) {
    if (!isnan(vertex->depth)) return vertex->depth;
    Position place = position_moved(context->camera.eye, vertex->offset);
    return vertex->depth = terrain->sea_level - terrain_height_at(terrain, place.x, place.z);
}

// Of some cells side by side in one ring.
static bool are_behind_hills(const DrawContext *context, const SeaGrid *grid,
                             const SeaVertex *first, int cells) {
    if (!context->horizon) return false;
    Box box = BOX_EMPTY;
    for (int i = 0; i <= cells; i++, first += grid->ring_count) {
        box_include(&box, first[0].offset);
        box_include(&box, first[1].offset);
    }
    return horizon_hides(context->horizon, box.min, box.max);
}

// Corners on land do not prove that no creek runs between them, unless the land is high for the
// size of the cell.
static bool find_seen_cell(const DrawContext *context, const Terrain *terrain, const SeaGrid *grid,
                           SeaVertex *first, int ring) {
    const float dry_height = 0.3F, dry_slope = 0.5F;
    float deepest = -INFINITY;
    for (int i = 0; i < 4; i++)
        deepest = max_float(depth_at(context, terrain, first + sea_grid_corner(grid, i)), deepest);
    if (-deepest > dry_height + dry_slope * (grid->distances[ring] - grid->distances[ring + 1]) ||
        are_behind_hills(context, grid, first, 1))
        return false;
    for (int i = 0; i < 4; i++) first[sea_grid_corner(grid, i)].seen = true;
    return first->cell_seen = true;
}

SeaGrid sea_grid_of(const DrawContext *context, const Terrain *terrain) {
    const int together = 8; // from inland, most cells are found hidden this many at a time
    SeaGrid grid = visible_grid(context, terrain->sea_level);
    SeaVertex *vertices =
        ARENA_UNSET(&context->builder->arena, SeaVertex, grid.spoke_count * grid.ring_count);
    if (!vertices) return grid;
    for (int spoke = 0; spoke < grid.spoke_count; spoke++)
        place_spoke(&grid, spoke, &vertices[spoke * grid.ring_count]);
    for (int spoke = 0; spoke + 1 < grid.spoke_count; spoke += together)
        for (int ring = 0; ring + 1 < grid.ring_count; ring++) {
            SeaVertex *cell = &vertices[spoke * grid.ring_count + ring];
            int cells = min_int(together, grid.spoke_count - 1 - spoke);
            if (are_behind_hills(context, &grid, cell, cells)) continue;
            for (int i = 0; i < cells; i++, cell += grid.ring_count)
                if (find_seen_cell(context, terrain, &grid, cell, ring)) grid.vertices = vertices;
        }
    return grid;
}
