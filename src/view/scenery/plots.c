#include "view/scenery/plots.h"

#include "core/noise.h"
#include "view/scenery/region_looks.h"
#include "view/scenery/relief.h"

void plots_reset(Plots *plots, const Level *level, vec3s to_sun) {
    arena_free(&plots->arena);
    memset(plots->slots, 0, sizeof plots->slots);
    plots->level = level;
    plots->to_sun = to_sun;
}

static Plant plant_of(const Plots *plots, const Scenery *thing, Position corner, uint32_t bits) {
    const float clearance_start = 3, hue_base = 0.1F, hue_jitter = 0.7F;
    const float stand_size = 70;
    Position foot = thing->position,
             middle = position_moved(foot, vec3_of(0, thing->height / 2, 0));
    float clearance =
        relief_clearance(plots->level->terrain, middle, plots->to_sun, clearance_start);
    float stand = noise_at((float)foot.x / stand_size, (float)foot.z / stand_size, 5);
    float hue = clamp_float(hue_base + stand + hue_jitter * unit_of_bits(bits), 0, 1);
    vec2s hues = region_look_at(plots->level->regions, foot, bits)->hues;
    return (Plant){.foot = position_offset(corner, foot),
                   .turn = vec2_of(cosf(thing->yaw), sinf(thing->yaw)),
                   .scale = thing->scale,
                   .clearance = clearance,
                   .hue = lerp(hues.x, hues.y, hue),
                   .kind = thing->kind};
}

const Plot *plots_get(Plots *plots, int column, int row) {
    Plot *plot = &plots->slots[row & (PLOT_SLOTS - 1)][column & (PLOT_SLOTS - 1)];
    if (plot->filled && plot->column == column && plot->row == row) return plot;
    *plot = (Plot){true, column, row, .plants = plot->plants};
    Position corner = {(double)column * PLOT_SIZE, 0, (double)row * PLOT_SIZE};
    for (int i = 0; i < PLOT_CELLS * PLOT_CELLS; i++) {
        int x = column * PLOT_CELLS + i % PLOT_CELLS, z = row * PLOT_CELLS + i / PLOT_CELLS;
        Scenery thing;
        if (!scenery_in_cell(plots->level, x, z, &thing)) continue;
        if (!plot->plants) plot->plants = ARENA_NEW(&plots->arena, Plant, PLOT_CELLS * PLOT_CELLS);
        if (!plot->plants) break;
        plot->plants[plot->count++] = plant_of(plots, &thing, corner, hash_cell(x, z, 3));
    }
    return plot;
}
