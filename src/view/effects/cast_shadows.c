#include "view/effects/cast_shadows.h"

#include "view/scenery/batch.h"
#include "view/scenery/relief.h"

enum { COLUMNS = 4, ROWS = 8, GRID_POINTS = (COLUMNS + 1) * (ROWS + 1) };

#define ON_A_PROP 0.3F     // metres above the terrain
#define SHAPED_RANGE 22.0F // in heights of the character
#define NEAR_ERROR 0.012F  // as silhouette_of has it
#define FAR_ERROR 0.08F
#define FADE_FROM 0.75F // of the range

static const int MOST_SHAPED[QUALITY_COUNT] = {4, 8, SHADOW_ATLAS_CELLS *SHADOW_ATLAS_CELLS};

typedef struct {
    int character;
    float distance; // in its own heights
} ShadowCaster;

bool stands_on_prop(const Terrain *terrain, const Body *body) {
    return body->footing == FOOTING_GROUND &&
           body->position.y - terrain_height_at(terrain, body->position.x, body->position.z) >
               ON_A_PROP;
}

static int compare_casters(const void *a, const void *b) {
    const ShadowCaster *first = a, *second = b;
    if (first->distance == second->distance) return first->character - second->character;
    return first->distance < second->distance ? -1 : 1;
}

// Nearest first. Those out of sight count too, so that turning changes no shadow.
static int list_casters(const EffectContext *fx, ShadowMix *mixes, ShadowCaster *out) {
    int count = 0;
    for (int i = 0; i < MAX_CHARACTERS; i++) {
        const Body *body = &fx->world->characters[i].body;
        mixes[i] = (ShadowMix){0};
        if (fx->world->characters[i].node == NO_NODE) continue;
        mixes[i].sunlight =
            relief_sunlight(fx->terrain, body->position, fx->context->atmosphere.to_sun);
        float distance = glms_vec3_norm(from_eye(fx->context, body->position)) / body->height;
        bool on_terrain = body->footing != FOOTING_WATER && !stands_on_prop(fx->terrain, body);
        if (on_terrain && mixes[i].sunlight > 0 && distance < SHAPED_RANGE)
            out[count++] = (ShadowCaster){i, distance};
    }
    qsort(out, (size_t)count, sizeof *out, compare_casters);
    return count;
}

// How far the sun's rays are followed past an actor, in metres.
static float reach_of(const Actor *actor) {
    const float least = 14, per_scale = 8;
    return least + per_scale * actor->scale;
}

// To the ground or the sea, or else `reach`.
static float distance_to_surface(const EffectContext *fx, Position from, float reach) {
    vec3s ray = glms_vec3_negate(fx->context->atmosphere.to_sun);
    float distance = clamp_float((fx->terrain->sea_level - (float)from.y) / ray.y, 0, reach);
    terrain_raycast(fx->terrain, from, ray, distance, &distance);
    return distance;
}

static bool may_be_seen(const EffectContext *fx, const Prefab *prefab, const Actor *actor) {
    vec3s to_sun = fx->context->atmosphere.to_sun;
    Position top = position_moved(actor->position, vec3_of(0, prefab->size.y * actor->scale, 0));
    float length = distance_to_surface(fx, top, reach_of(actor));
    vec3s feet = from_eye(fx->context, actor->position);
    vec3s tip = glms_vec3_muladds(to_sun, -length, from_eye(fx->context, top));
    float radius = prefab->radius * actor->scale;
    return box_is_visible(fx->context, glms_vec3_subs(glms_vec3_minv(feet, tip), radius),
                          glms_vec3_adds(glms_vec3_maxv(feet, tip), radius));
}

// Moving a point towards the eye lifts it clear of the ground and leaves it in place in the
// picture. Away from the actor's feet it moves far enough to darken the grass too.
static vec3s lifted(const DrawContext *context, vec3s point, vec3s feet) {
    const float lift = 0.015F, least_pull = 0.1F, grass_pull = 0.8F, pull_share = 0.012F;
    const float grass_from = 0.3F, grass_to = 1.6F, most_share = 0.4F;
    float distance = max_float(glms_vec3_norm(point), 1);
    float pull = lerp(least_pull, grass_pull,
                      smoothstep(grass_from, grass_to, glms_vec3_distance(point, feet)));
    point.y += lift + distance * context->pixel_error / context->focal_length;
    return glms_vec3_scale(point, 1 - min_float(pull_share + pull / distance, most_share));
}

// A texel that is just outside a cell still filters into it.
static bool cell_is_covered(const Silhouette *shape, int column, int row) {
    const int width = SILHOUETTE_SIDE / COLUMNS, height = SILHOUETTE_SIDE / ROWS;
    int right = min_int((column + 1) * width, SILHOUETTE_SIDE - 1);
    int bottom = min_int((row + 1) * height, SILHOUETTE_SIDE - 1);
    for (int y = max_int(row * height - 1, 0); y <= bottom; y++)
        for (int x = max_int(column * width - 1, 0); x <= right; x++)
            if (shape->cover[y][x]) return true;
    return false;
}

// What, blended over ground of the usual colour, leaves it the shade's light: or a little less, so
// that a shadow holds its caster to the ground.
static vec4s shadow_color_in(const Atmosphere *air) {
    const float gain = 1.1F, faintest = 0.01F, darkest = 0.6F, usual_ground = 0.3F;
    vec3s open = glms_vec3_adds(atmosphere_open_light(air), faintest);
    float least_left = glms_vec3_min(glms_vec3_div(air->ambient, open));
    float alpha = clamp_float(gain * (1 - least_left), faintest, darkest);
    vec3s kept = glms_vec3_muladds(open, -least_left, air->ambient);
    return glms_vec4(glms_vec3_scale(kept, usual_ground / alpha), alpha);
}

static void lay_grid(SceneryBatch *batch, const EffectContext *fx, const Actor *actor,
                     const Silhouette *shape, int cell, float strength) {
    vec4s color = shadow_color_in(&fx->context->atmosphere);
    vec3s to_sun = fx->context->atmosphere.to_sun;
    int cell_row = cell / SHADOW_ATLAS_CELLS;
    vec2s origin = vec2_of((float)(cell % SHADOW_ATLAS_CELLS), (float)cell_row);
    float reach = reach_of(actor);
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++) {
            vec2s at = vec2_of((float)column / COLUMNS, (float)row / ROWS);
            Position from = position_moved(
                actor->position,
                glms_vec3_muladds(shape->across, at.x,
                                  glms_vec3_muladds(shape->down, at.y, shape->corner)));
            float distance = distance_to_surface(fx, from, reach);
            vec3s point = glms_vec3_muladds(to_sun, -distance, from_eye(fx->context, from));
            int vertex = batch_vertex(
                batch, lifted(fx->context, point, from_eye(fx->context, actor->position)),
                glms_vec2_divs(glms_vec2_add(origin, at), SHADOW_ATLAS_CELLS),
                rgba_of(glms_vec3(color),
                        color.w * strength * smoothstep(reach, reach / 2, distance)));
            if (column < COLUMNS && row < ROWS && cell_is_covered(shape, column, row))
                batch_cell(batch, vertex, COLUMNS + 1);
        }
}

static void store(ShadowAtlas *atlas, const Silhouette *shape, int cell) {
    int left = cell % SHADOW_ATLAS_CELLS * SILHOUETTE_SIDE;
    int top = cell / SHADOW_ATLAS_CELLS * SILHOUETTE_SIDE;
    for (int y = 0; y < SILHOUETTE_SIDE; y++)
        for (int x = 0; x < SILHOUETTE_SIDE; x++)
            atlas->texels[top + y][left + x] =
                (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, shape->cover[y][x]};
}

static void upload(ShadowAtlas *atlas, Renderer *renderer, int cells) {
    int rows = (cells + SHADOW_ATLAS_CELLS - 1) / SHADOW_ATLAS_CELLS;
    TextureDesc desc = {SHADOW_ATLAS_SIDE, SHADOW_ATLAS_SIDE, 1, {atlas->texels[0]}, .clamp = true};
    if (!atlas->texture.id) {
        atlas->texture = renderer->create_texture(renderer, &desc);
        return;
    }
    desc.changed = (TexelRect){0, 0, min_int(cells, SHADOW_ATLAS_CELLS) * SILHOUETTE_SIDE,
                               rows * SILHOUETTE_SIDE};
    renderer->update_texture(renderer, atlas->texture, &desc);
}

void cast_shadows_draw(ShadowAtlas *atlas, Renderer *renderer, const Assets *assets,
                       const EffectContext *fx, ShadowMix mixes[MAX_CHARACTERS]) {
    const DrawContext *context = fx->context;
    const Atmosphere *air = &context->atmosphere;
    ShadowCaster casters[MAX_CHARACTERS];
    int count = list_casters(fx, mixes, casters), most = MOST_SHAPED[context->quality], cells = 0;
    // In a crowd the range ends at the first for whom there is no room, so none ever pops.
    float range = count > most ? casters[most].distance : SHAPED_RANGE;
    count = min_int(count, most);
    SceneryBatch batch;
    if (!batch_begin(context->builder, count * GRID_POINTS, count * 2 * COLUMNS * ROWS, &batch))
        return;
    for (const ShadowCaster *caster = casters; caster < casters + count; caster++) {
        const Prefab *prefab = assets->roles[fx->world->characters[caster->character].role].prefab;
        if (!prefab) continue;
        Actor actor = actor_of(fx->request, caster->character, prefab);
        Silhouette shape;
        float error = lerp(NEAR_ERROR, FAR_ERROR, caster->distance / SHAPED_RANGE);
        if (!may_be_seen(fx, prefab, &actor) ||
            !silhouette_of(prefab, &actor, air->to_sun, error, &context->builder->arena, &shape))
            continue;
        ShadowMix *mix = &mixes[caster->character];
        mix->shaped = smoothstep(range, FADE_FROM * range, caster->distance);
        store(atlas, &shape, cells);
        lay_grid(&batch, fx, &actor, &shape, cells++, mix->shaped * mix->sunlight);
    }
    if (cells == 0) return;
    upload(atlas, renderer, cells);
    if (!atlas->texture.id) return;
    batch_draw(context->builder, &batch,
               &(Material){.color = MATERIAL_WHITE,
                           .base.texture = atlas->texture,
                           .blend = BLEND_ALPHA,
                           .depth = DEPTH_DECAL,
                           .sides = SIDES_BOTH});
}
