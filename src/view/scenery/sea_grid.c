#include "view/scenery/sea_grid.h"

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

static void sample_spoke(const DrawContext *context, const Terrain *terrain, const SeaGrid *grid,
                         int spoke, SeaVertex *vertices) {
    vec2s bearing = bearing_of_yaw(sea_grid_yaw(grid, (float)spoke));
    for (int ring = 0; ring < grid->ring_count; ring++) {
        float distance = grid->distances[ring];
        vec3s offset = vec3_of(bearing.x * distance, -grid->height, bearing.y * distance);
        Position place = position_moved(context->camera.eye, offset);
        vertices[ring] =
            (SeaVertex){.offset = offset,
                        .depth = terrain->sea_level - terrain_height_at(terrain, place.x, place.z)};
    }
}

// Corners on land do not prove that no creek runs between them, unless the land is high for the
// size of the cell.
static void find_seen_cell(const DrawContext *context, const SeaGrid *grid, SeaVertex *first,
                           int ring) {
    const float dry_height = 0.3F, dry_slope = 0.5F;
    float deepest = -INFINITY;
    vec3s low = first->offset, high = low;
    for (int i = 0; i < 4; i++) {
        const SeaVertex *corner = first + sea_grid_corner(grid, i);
        deepest = max_float(corner->depth, deepest);
        low = glms_vec3_minv(corner->offset, low);
        high = glms_vec3_maxv(corner->offset, high);
    }
    if (-deepest > dry_height + dry_slope * (grid->distances[ring] - grid->distances[ring + 1]))
        return;
    if (context->horizon && horizon_hides(context->horizon, low, high)) return;
    first->cell_seen = true;
    for (int i = 0; i < 4; i++) first[sea_grid_corner(grid, i)].seen = true;
}

SeaGrid sea_grid_of(const DrawContext *context, const Terrain *terrain) {
    SeaGrid grid = visible_grid(context, terrain->sea_level);
    grid.vertices =
        ARENA_UNSET(&context->builder->arena, SeaVertex, grid.spoke_count * grid.ring_count);
    if (!grid.vertices) return grid;
    for (int spoke = 0; spoke < grid.spoke_count; spoke++)
        sample_spoke(context, terrain, &grid, spoke, &grid.vertices[spoke * grid.ring_count]);
    for (int spoke = 0; spoke + 1 < grid.spoke_count; spoke++)
        for (int ring = 0; ring + 1 < grid.ring_count; ring++)
            find_seen_cell(context, &grid, &grid.vertices[spoke * grid.ring_count + ring], ring);
    return grid;
}
