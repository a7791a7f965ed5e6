#include "view/scenery/sea.h"

#include "core/noise.h"

static const PatternDrift WAVE_DRIFT = {.repeat = 45, .velocity = {{0.22F, 0.5F}}};
static const PatternDrift FINE_SPARKLE_DRIFT = {.repeat = 9, .velocity = {{0.3F, 0.6F}}};
static const PatternDrift BROAD_SPARKLE_DRIFT = {.repeat = 40, .velocity = {{-0.9F, -0.5F}}};

// The water at one vertex of the grid.
typedef struct {
    vec3s ray; // from the eye, of unit length
    float yaw, depth;
    float tilt; // as waves pass: about 0
} WaterSample;

typedef struct {
    const Skybox *skybox;
    const Atmosphere *air;
    float sky_yaw;
    vec3s deep_water;
    float least_body; // how much of the bed even the shallowest water hides
} SeaShading;

// The sides of the waves that face the eye fill most of the view, and they mirror higher sky.
static vec3s mirrored_at(const SeaShading *shading, const WaterSample *water) {
    const float mean_lift = 0.16F, tilt_lift = 0.1F;
    float rise = lerp(-water->ray.y, 1, mean_lift + tilt_lift * water->tilt);
    return skybox_blurred(shading->skybox, shading->air, water->yaw - shading->sky_yaw,
                          vec3_of(water->ray.x, rise, water->ray.z));
}

static vec4s from_above(const SeaShading *shading, const WaterSample *water) {
    const float head_on = 0.07F, at_grazing = 0.68F, in_shallows = 0.8F; // how much it mirrors
    float grazing = 1 + water->ray.y, squared = grazing * grazing;
    float mirror = head_on + at_grazing * squared * squared * grazing;
    float body =
        lerp(shading->least_body, 1, smoothstep(MURKY_DEPTH, CLEAR_WATER_DEPTH, water->depth));
    // Shallows are kept clearer than nature has them, or they would never be seen from the beach.
    mirror *= lerp(in_shallows, 1, body);
    float alpha = lerp(body, 1, mirror);
    vec3s color = glms_vec3_lerp(shading->deep_water, mirrored_at(shading, water), mirror / alpha);
    return glms_vec4(color, alpha);
}

// The sky shows through a round window overhead; outside it the surface mirrors the depths.
static vec4s from_below(const SeaShading *shading, const WaterSample *water) {
    const float window_from = 0.25F, window_to = 0.85F, wobble = 0.2F, depths_gain = 1.45F;
    const Atmosphere *air = shading->air;
    const vec3s window_tint = {{0.62F, 0.95F, 1}};
    vec3s window = glms_vec3_mul(window_tint, atmosphere_open_light(air));
    float openness = smoothstep(window_from, window_to, water->ray.y + wobble * water->tilt);
    return glms_vec4(glms_vec3_lerp(glms_vec3_scale(air->fog.color, depths_gain), window, openness),
                     1);
}

// How likely the water is to lean just so that it throws the sun at the eye.
static float glitter_at(const Atmosphere *air, const WaterSample *water) {
    const float least_sun = 0.4F;
    const float steepest_wave = 0.085F; // as a slope, squared
    vec3s normal = glms_vec3_sub(air->to_sun, water->ray);
    float lean = (normal.x * normal.x + normal.z * normal.z) / (normal.y * normal.y);
    float chance = max_float(1 - lean / steepest_wave, 0);
    return chance * chance * max_float(air->sun_disc, least_sun);
}

// Bends the waves' pattern, whose repeats would line up when seen from above.
static vec2s wave_bend(Position place) {
    const float size = 70;
    const vec2s most = {{22, -15}};
    return glms_vec2_scale(most, noise_at((float)(place.x / size), (float)(place.z / size), 3));
}

// Colours are the dear part, and from inland few vertices need one.
static void add_spoke(const DrawContext *context, const SeaGrid *grid, int spoke,
                      const SeaShading *shading, SceneryBatch *batch, Rgba *glitter) {
    const float waves_around = 9, sideways_speed = 0.3F, waves_down = 60, inward_speed = 1.1F;
    float yaw = sea_grid_yaw(grid, (float)spoke);
    vec2s bearing = bearing_of_yaw(yaw), origin = pattern_origin(context->camera.eye);
    const SeaVertex *vertices = &grid->vertices[spoke * grid->ring_count];
    for (const SeaVertex *vertex = vertices; vertex < vertices + grid->ring_count; vertex++) {
        vec2s uv = vec2_of(origin.x + vertex->offset.x, origin.y + vertex->offset.z);
        int index = batch_vertex(batch, vertex->offset, uv, (Rgba){0});
        if (!vertex->seen) continue;
        batch->uvs[index] =
            glms_vec2_add(uv, wave_bend(position_moved(context->camera.eye, vertex->offset)));
        WaterSample water = {glms_vec3_normalize(vertex->offset), yaw, vertex->depth};
        // Far waves are too small to see one by one, so the wobble is laid out on the screen.
        water.tilt = noise_at(
            waves_around * (bearing.x - 2 * bearing.y) + sideways_speed * (float)context->seconds,
            waves_down * sqrtf(fabsf(water.ray.y)) + inward_speed * (float)context->seconds, 1);
        vec4s color = grid->height > 0 ? from_above(shading, &water) : from_below(shading, &water);
        batch->colors[index] = rgba_of(glms_vec3_divs(glms_vec3(color), WAVES_MEAN), color.w);
        if (grid->height > 0)
            glitter[index] = rgba_of(glms_vec3_one(), glitter_at(shading->air, &water));
    }
}

static void sort_cell(SeaSurface *surface, const SeaGrid *grid, int first) {
    const int faintest_glitter = 4;
    int least_alpha = UINT8_MAX, most_glitter = 0;
    for (int i = 0; i < 4; i++) {
        int index = first + sea_grid_corner(grid, i);
        least_alpha = min_int(surface->deep.open.colors[index].a, least_alpha);
        most_glitter = max_int(surface->glitter.colors[index].a, most_glitter);
    }
    SeaCells *cells = least_alpha == UINT8_MAX ? &surface->deep : &surface->shallow;
    bool mirrors = grid->vertices[first].cell_mirrors && surface->picture.texture.id;
    batch_cell(mirrors ? &cells->mirroring : &cells->open, first, grid->ring_count);
    if (most_glitter > faintest_glitter) batch_cell(&surface->glitter, first, grid->ring_count);
}

// Enough for ripples to show by day. It takes a high sun to make the shallows turquoise.
static float least_body_in(const Atmosphere *air) {
    const float by_day = 0.12F, at_dusk = 0.5F, day_light = 0.95F, dusk_light = 0.7F;
    return lerp(by_day, at_dusk, smoothstep(day_light, dusk_light, atmosphere_open_light(air).z));
}

SeaSurface sea_surface(Sea *sea, const Skybox *skybox, const DrawContext *context, float sky_yaw) {
    FrameBuilder *builder = context->builder;
    SeaGrid grid = sea_grid_of(context, sea->mirror.tiles.level->terrain);
    if (!grid.vertices) return (SeaSurface){0};
    int count = grid.spoke_count * grid.ring_count;
    SeaSurface surface = {0};
    SceneryBatch *whole = &surface.deep.open;
    Rgba *glitter = ARENA_NEW(&builder->arena, Rgba, count);
    if (!glitter || !batch_begin(builder, count, 2 * count, whole)) return (SeaSurface){0};

    SeaShading shading = {skybox, &context->atmosphere, sky_yaw,
                          .deep_water = atmosphere_deep_water(&context->atmosphere),
                          .least_body = least_body_in(&context->atmosphere)};
    for (int spoke = 0; spoke < grid.spoke_count; spoke++)
        add_spoke(context, &grid, spoke, &shading, whole, glitter);
    surface.picture = sea_mirror_paint(&sea->mirror, context, &grid, whole->colors, glitter);
    SceneryBatch *others[] = {&surface.deep.mirroring, &surface.shallow.open,
                              &surface.shallow.mirroring, &surface.glitter};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (!batch_share(builder, whole, 2 * count, others[i])) return (SeaSurface){0};
    surface.glitter.colors = glitter;
    for (int ring = grid.ring_count - 2; ring >= 0; ring--)
        for (int first = ring; first < count; first += grid.ring_count)
            if (grid.vertices[first].cell_seen) sort_cell(&surface, &grid, first);
    return surface;
}

static void draw_cells(const Sea *sea, const SeaCells *cells, const MirrorPicture *picture,
                       const DrawContext *context, Blend blend) {
    DrawItem item = {.transform = glms_mat4_identity(),
                     .material = {.color = MATERIAL_WHITE,
                                  .base = pattern_drifting(sea->patterns[PATTERN_WAVES], WAVE_DRIFT,
                                                           context->seconds),
                                  .blend = blend,
                                  .sides = SIDES_BOTH}};
    batch_draw(context->builder, &cells->open, &item.material);

    const SceneryBatch *batch = &cells->mirroring;
    item.material.detail = (TextureLayer){picture->texture, .finest_only = true};
    builder_add_geometry(context->builder, &item,
                         &(MeshDesc){.vertex_count = batch->vertex_count,
                                     .index_count = batch->index_count,
                                     .positions = batch->positions,
                                     .uvs = batch->uvs,
                                     .detail_uvs = picture->uvs,
                                     .indices = batch->indices});
}

void sea_draw_deep(const Sea *sea, const SeaSurface *surface, const DrawContext *context) {
    draw_cells(sea, &surface->deep, &surface->picture, context, BLEND_NONE);
}

void sea_draw_shallow(const Sea *sea, const SeaSurface *surface, const DrawContext *context) {
    const float whitening = 0.25F;
    draw_cells(sea, &surface->shallow, &surface->picture, context, BLEND_ALPHA);

    // Two patterns that slide over each other, so that their product twinkles.
    Texture sparkle = sea->patterns[PATTERN_SPARKLE];
    vec3s sun = glms_vec3_adds(context->atmosphere.sun_color, whitening);
    Material material = {.color = glms_vec4(glms_vec3_clamp(sun, 0, 1), 1),
                         .base = pattern_drifting(sparkle, FINE_SPARKLE_DRIFT, context->seconds),
                         .detail = pattern_drifting(sparkle, BROAD_SPARKLE_DRIFT, context->seconds),
                         .blend = BLEND_ADD,
                         .depth = DEPTH_DECAL,
                         .sides = SIDES_BOTH};
    batch_draw(context->builder, &surface->glitter, &material);
}
