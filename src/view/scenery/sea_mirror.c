#include "view/scenery/sea_mirror.h"

#include <limits.h>

#include "core/noise.h"
#include "view/scenery/lanes.h"
#include "view/scenery/patterns.h"

enum { PAINTS_PER_FRAME = 1, MOST_TEXELS_PER_CELL = 8 };
enum { LINE_MASK = MIRROR_WAVE_LINES - 1, ROW_MASK = MIRROR_WAVE_ROWS - 1 };

#define TEXEL_PIXELS 6.0F
#define LEAST_TEXEL_ANGLE 0.0022F // the waves blur whatever is finer
#define STEEPEST_DIP 0.6F         // its sine; looking further down, one sees into the water
#define WAVE_SECONDS 1.9

static const vec3s WATER_TINT = {{0.66F, 0.8F, 0.8F}};

// The rings of one strip of cells, between two spokes.
typedef struct {
    int first, end;
} RingRange;

// The picture has a line of texels for each bearing, and a texel in it for each row.
typedef struct {
    const DrawContext *context;
    const SeaGrid *grid;
    int per_cell; // texels, each way
    int first_strip, end_strip;
    RingRange rings;   // that any strip has in sight
    RingRange *strips; // in sight, and then those that mirror
    MirrorRays *rays;  // for each line
    MirrorLine *lines;
    float *depths; // for each texel
    float distances[MIRROR_MOST_ROWS], opacities[MIRROR_MOST_ROWS], swings[MIRROR_MOST_ROWS];
    int width_power, height_power;
    Image image;
} MirrorJob;

static void make_waves(SeaMirror *mirror) {
    enum { PERIOD = 32 };
    for (int line = 0; line < MIRROR_WAVE_LINES; line++)
        for (int row = 0; row < MIRROR_WAVE_ROWS; row++) {
            float x = (float)line * PERIOD / MIRROR_WAVE_LINES;
            float y = ((float)row + 0.5F) * PERIOD / MIRROR_WAVE_ROWS;
            mirror->waves[line][row] =
                vec2_of(noise_tiled(x, y, PERIOD, 1), noise_tiled(x + 0.5F, y, PERIOD, 2));
        }
}

void sea_mirror_load(SeaMirror *mirror, Renderer *renderer, const Assets *assets,
                     const Level *level, const GroundPaint *paint, const Atmosphere *daylight) {
    if (!mirror->renderer) make_waves(mirror);
    mirror->renderer = renderer;
    mirror_tiles_reset(&mirror->tiles, level, paint, daylight);
    mirror->tiles.picture = assets->ground[GROUND_PICTURE].image;
    mirror->tiles.picture_repeat = assets->config->ground.ground_repeat;
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++)
        mirror->solids[kind] = mirror_solid_of(assets, level, kind);
}

void sea_mirror_free(SeaMirror *mirror) {
    mirror_tiles_reset(&mirror->tiles, NULL, NULL, NULL);
    for (int turn = 0; turn < COUNT_OF(mirror->textures) && mirror->renderer; turn++)
        for (int i = 0; i < MIRROR_SIZES * MIRROR_SIZES; i++)
            mirror->renderer->destroy_texture(
                mirror->renderer, mirror->textures[turn][i / MIRROR_SIZES][i % MIRROR_SIZES]);
}

static float dip_at(const SeaGrid *grid, float distance) {
    return grid->height / hypotenuse(distance, grid->height);
}

static RingRange ring_range_merged(RingRange a, RingRange b) {
    return (RingRange){min_int(a.first, b.first), max_int(a.end, b.end)};
}

// False if no water is in sight that could mirror anything.
static bool find_strips(MirrorJob *job) {
    const SeaGrid *grid = job->grid;
    const RingRange none = {grid->ring_count, 0};
    int end = 0;
    while (end + 1 < grid->ring_count && dip_at(grid, grid->distances[end]) < STEEPEST_DIP) end++;
    job->rings = none;
    job->first_strip = grid->spoke_count;
    for (int strip = 0; strip < grid->spoke_count; strip++) {
        RingRange seen = none;
        for (int ring = 0; ring < end; ring++)
            if (grid->vertices[strip * grid->ring_count + ring].cell_seen)
                seen = ring_range_merged(seen, (RingRange){ring, ring + 1});
        job->strips[strip] = seen;
        if (seen.end == 0) continue;
        job->rings = ring_range_merged(job->rings, seen);
        job->first_strip = min_int(job->first_strip, strip);
        job->end_strip = strip + 1;
    }
    return job->end_strip > 0;
}

static int line_count(const MirrorJob *job) {
    return (job->end_strip - job->first_strip) * job->per_cell + 1;
}

static int row_of(const MirrorJob *job, int ring) {
    return (ring - job->rings.first) * job->per_cell;
}

static int power_for(int texels) {
    int power = 0;
    while (1 << power < texels) power++;
    return power;
}

static bool create_picture(MirrorJob *job, const RenderCaps *caps) {
    const DrawContext *context = job->context;
    float texel_angle = max_float(TEXEL_PIXELS / context->focal_length, LEAST_TEXEL_ANGLE);
    int room = min_int(caps->max_texture_side, 1 << (MIRROR_SIZES - 1)) - 1;
    int most =
        min_int(room / max_int(job->grid->spoke_count, SEA_MOST_RINGS), MOST_TEXELS_PER_CELL);
    job->per_cell = min_int(max_int((int)lroundf(job->grid->spoke_angle / texel_angle), 2), most);
    if (job->per_cell == 0) return false;
    job->width_power = power_for(row_of(job, job->rings.end) + 1);
    job->height_power = power_for(line_count(job));
    job->image = (Image){1 << job->width_power, 1 << job->height_power};
    Arena *arena = &context->builder->arena;
    job->image.pixels = ARENA_NEW(arena, Rgba, job->image.width * job->image.height);
    job->depths = ARENA_UNSET(arena, float, job->image.width *line_count(job));
    job->rays = ARENA_UNSET(arena, MirrorRays, line_count(job));
    job->lines = ARENA_NEW(arena, MirrorLine, line_count(job));
    return job->image.pixels && job->depths && job->rays && job->lines;
}

// Land is mirrored more strongly than nature has it, or it would be lost over a bright bed.
static void lay_out_rows(MirrorJob *job) {
    const float at_grazing = 0.8F, head_on = 0.3F, fade_from = 0.7F;
    const float calm_swing = 1.5F, swing_per_dip = 9; // in cells
    const float *rings = job->grid->distances;
    for (int row = 0; row <= row_of(job, job->rings.end); row++) {
        int ring = job->rings.first + row / job->per_cell;
        float share = (float)(row % job->per_cell) / (float)job->per_cell;
        float distance = share > 0 ? lerp(rings[ring], rings[ring + 1], share) : rings[ring];
        float dip = dip_at(job->grid, distance), level = (1 - dip) * (1 - dip);
        job->distances[row] = distance;
        job->opacities[row] = lerp(head_on, at_grazing, level * level) *
                              smoothstep(STEEPEST_DIP, fade_from * STEEPEST_DIP, dip);
        job->swings[row] = (calm_swing + swing_per_dip * dip) * (float)job->per_cell;
    }
}

// A line on a spoke belongs to the strips on both sides.
static RingRange rings_of_line(const MirrorJob *job, int line) {
    int strip = job->first_strip + line / job->per_cell;
    if (line % job->per_cell > 0 || strip == 0) return job->strips[strip];
    return ring_range_merged(job->strips[strip - 1], job->strips[strip]);
}

static void trace_line(SeaMirror *mirror, MirrorJob *job, int line) {
    float spoke = (float)job->first_strip + (float)line / (float)job->per_cell;
    MirrorRays *rays = &job->rays[line];
    *rays = (MirrorRays){&job->context->atmosphere, job->context->camera.eye, job->grid->height,
                         bearing_of_yaw(sea_grid_yaw(job->grid, spoke))};
    RingRange rings = rings_of_line(job, line);
    if (rings.end <= rings.first) return;
    int first = row_of(job, rings.first);
    rays->count = row_of(job, rings.end) + 1 - first;
    rays->distances = &job->distances[first];
    job->lines[line] = (MirrorLine){image_at(&job->image, first, line),
                                    &job->depths[line * job->image.width + first]};
    mirror_trace(&mirror->tiles, rays, &job->lines[line]);
}

static void trace_lines(SeaMirror *mirror, MirrorJob *job) {
    mirror->tiles.paints_left = job->context->waits ? INT_MAX : PAINTS_PER_FRAME;
    for (int line = 0; line < line_count(job); line++) trace_line(mirror, job, line);
    MirrorFan fan = {job->context->camera.eye, job->grid->spoke_angle / (float)job->per_cell,
                     line_count(job), job->rays, job->lines};
    for (int i = 0; i < LANDMARK_COUNT; i++) mirror_solid_trace(&mirror->solids[i], &fan);
}

// The row after the last to which waves carry any of a line's land.
static int land_end(const MirrorJob *job, int line) {
    if (job->lines[line].end == 0) return 0;
    int end = (int)(job->rays[line].distances - job->distances) + job->lines[line].end;
    return end + (int)(job->swings[end - 1] / 2);
}

// Cuts each strip down to the cells that mirror. False if there are none.
static bool mark_cells(MirrorJob *job) {
    const SeaGrid *grid = job->grid;
    bool any = false;
    for (int strip = job->first_strip; strip < job->end_strip; strip++) {
        int line = (strip - job->first_strip) * job->per_cell, end = 0;
        for (int i = 0; i <= job->per_cell; i++) end = max_int(end, land_end(job, line + i));
        RingRange *rings = &job->strips[strip];
        rings->end =
            min_int(rings->end, job->rings.first + (int)ceilf((float)end / (float)job->per_cell));
        for (int ring = rings->first; ring < rings->end; ring++) {
            SeaVertex *cell = &grid->vertices[strip * grid->ring_count + ring];
            cell->cell_mirrors = cell->cell_seen;
            any |= cell->cell_seen;
        }
    }
    return any;
}

// One line's land from `first` to `last`, blurred along it, and multiplied by its own alpha.
static void soften(const Rgba *line, int first, int last, Lanes4 *out) {
    Lanes4 tint = lanes_from(glms_vec3_divs(WATER_TINT, WAVES_MEAN), 1) / 4;
    Lanes4 before = lanes_of_rgba(line[first]), here = before;
    for (int row = first; row <= last; row++) {
        Lanes4 after = lanes_of_rgba(line[min_int(row + 1, last)]);
        out[row] = (before + 2 * here + after) * tint;
        before = here;
        here = after;
    }
    out[last + 1] = out[last];
}

// Halved, since a detail layer counts double.
static Rgba land_over_water(Lanes4 land, Lanes4 water) {
    const float least_alpha = 1e-3F;
    float behind = water[3] * (1 - land[3]), alpha = land[3] + behind;
    Lanes4 color = (land + water * behind) * (0.5F / max_float(alpha, least_alpha));
    color[3] = alpha;
    return rgba_of_lanes(color);
}

static void compose_line(const SeaMirror *mirror, const MirrorJob *job, int line,
                         const Rgba *colors, Rgba *glitter) {
    const SeaGrid *grid = job->grid;
    RingRange rings = rings_of_line(job, line);
    if (rings.end <= rings.first) return;
    Lanes4 land[MIRROR_MOST_ROWS + 1];
    Rgba *texels = image_at(&job->image, 0, line);
    int first = row_of(job, rings.first), last = row_of(job, rings.end), per_cell = job->per_cell;
    soften(texels, first, last, land);

    int spoke = job->first_strip + line / per_cell, aside = line % per_cell;
    const Rgba *left = &colors[spoke * grid->ring_count];
    const Rgba *right = aside ? left + grid->ring_count : left;
    Lanes4 across = lanes_of((float)aside / (float)per_cell), water = {0}, step = {0};
    float phase = TAU * (float)fmod(job->context->seconds / WAVE_SECONDS, 1);
    vec2s swing = vec2_of(cosf(phase), sinf(phase));
    const vec2s *waves =
        mirror->waves[((grid->first_spoke + spoke) * per_cell + aside) & LINE_MASK];
    for (int row = first, ring = rings.first, within = 0; row <= last; row++) {
        if (within == 0) {
            int next = min_int(ring + 1, rings.end);
            water = lanes_lerp(lanes_of_rgba(left[ring]), lanes_of_rgba(right[ring]), across);
            step = (lanes_lerp(lanes_of_rgba(left[next]), lanes_of_rgba(right[next]), across) -
                    water) /
                   (float)per_cell;
        }
        float wave = glms_vec2_dot(waves[(ring * per_cell + within) & ROW_MASK], swing);
        float source = clamp_float((float)row + wave * job->swings[row], (float)first, (float)last);
        int whole = (int)source;
        Lanes4 seen = lanes_lerp(land[whole], land[whole + 1], lanes_of(source - (float)whole));
        texels[row] = land_over_water(seen * job->opacities[row], water);
        if (within == 0 && aside == 0) {
            uint8_t *sparkle = &glitter[spoke * grid->ring_count + ring].a;
            *sparkle = (uint8_t)((float)*sparkle * max_float(1 - seen[3], 0));
        }
        water += step;
        if (++within < per_cell) continue;
        within = 0;
        ring++;
    }
}

// Waves also push it from side to side, wherever the picture goes on all round.
static void lay_uvs(const SeaMirror *mirror, const MirrorJob *job, vec2s *uvs) {
    enum { WAVE_STRIDE = 3 };
    const float push = 0.45F, slowness = 1.4F; // of a cell at most; and of WAVE_SECONDS
    const SeaGrid *grid = job->grid;
    float phase = TAU * (float)fmod(job->context->seconds / (slowness * WAVE_SECONDS), 1);
    vec2s swing = vec2_of(cosf(phase), sinf(phase));
    for (int spoke = job->first_strip; spoke <= job->end_strip; spoke++)
        for (int ring = job->rings.first; ring <= job->rings.end; ring++) {
            int at = spoke * grid->ring_count + ring;
            bool inside = spoke > 0 && ring > 0;
            for (int i = 0; i < 4 && inside; i++)
                inside = grid->vertices[at - sea_grid_corner(grid, i)].cell_mirrors;
            vec2s wave =
                mirror
                    ->waves[(grid->first_spoke + spoke) & LINE_MASK][ring * WAVE_STRIDE & ROW_MASK];
            float line = (float)(spoke - job->first_strip);
            if (inside) line += push * glms_vec2_dot(wave, swing);
            uvs[at] = vec2_of(((float)row_of(job, ring) + 0.5F) / (float)job->image.width,
                              (line * (float)job->per_cell + 0.5F) / (float)job->image.height);
        }
}

static Texture upload(SeaMirror *mirror, const MirrorJob *job) {
    Renderer *renderer = mirror->renderer;
    TextureDesc desc = {job->image.width, job->image.height, 1, {job->image.pixels}, .clamp = true};
    mirror->turn = 1 - mirror->turn;
    Texture *texture = &mirror->textures[mirror->turn][job->width_power][job->height_power];
    if (texture->id)
        renderer->update_texture(renderer, *texture, &desc);
    else
        *texture = renderer->create_texture(renderer, &desc);
    return *texture;
}

MirrorPicture sea_mirror_paint(SeaMirror *mirror, const DrawContext *context, const SeaGrid *grid,
                               const Rgba *colors, Rgba *glitter) {
    Arena *arena = &context->builder->arena;
    MirrorJob job = {context, grid, .strips = ARENA_UNSET(arena, RingRange, grid->spoke_count)};
    if (grid->height < 0 || !job.strips || !find_strips(&job)) return (MirrorPicture){0};
    vec2s *uvs = ARENA_NEW(arena, vec2s, grid->spoke_count * grid->ring_count);
    if (!uvs || !create_picture(&job, &mirror->renderer->caps)) return (MirrorPicture){0};
    lay_out_rows(&job);
    trace_lines(mirror, &job);
    if (!mark_cells(&job)) return (MirrorPicture){0};
    for (int line = 0; line < line_count(&job); line++)
        compose_line(mirror, &job, line, colors, glitter);
    lay_uvs(mirror, &job, uvs);
    return (MirrorPicture){upload(mirror, &job), uvs};
}
