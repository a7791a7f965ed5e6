#include "view/outdoors/normal_maps.h"

#include "asset/slopes.h"
#include "core/random.h"

enum { LARGEST_MADE = 512, WAVE_SIDE = 256, WAVE_COUNT = 56 };

// The root mean square of the slopes, where a layer has no normal map to say.
static const float STEEPNESS[GROUND_LAYERS] = {
    [GROUND_SAND] = 0.14F, [GROUND_GRASS] = 0.24F, [GROUND_ROCK] = 0.4F, [GROUND_SNOW] = 0.16F};

static Texture upload(Renderer *renderer, SlopeMap slopes, Arena *scratch) {
    MipChain chain;
    if (!slopes_chain(slopes, scratch, &chain)) return (Texture){0};
    TextureDesc desc = texture_desc(&chain, (TextureStyle){0});
    return renderer->create_texture(renderer, &desc);
}

static SlopeMap slopes_of_layer(GroundImage which, ImageAsset layer, ImageAsset normals,
                                Arena *scratch) {
    if (normals.image) return slopes_of_normals(normals.image, scratch);
    if (layer.height) return slopes_of_heights(layer.height, STEEPNESS[which], scratch);
    MipChain fitted;
    Error ignored;
    MipRules rules = {LARGEST_MADE, .power_of_two = true, .one_level = true};
    if (!mipmap_build(layer.image, rules, scratch, &fitted, &ignored)) return (SlopeMap){0};
    return slopes_of_colors(fitted.levels, STEEPNESS[which], scratch);
}

void layer_normals_update(CachedTexture *kept, Renderer *renderer, GroundImage which,
                          ImageAsset layer, ImageAsset normals) {
    Serial serial = normals.image ? normals.serial : layer.serial;
    if (kept->serial == serial) return;
    renderer->destroy_texture(renderer, kept->texture);
    *kept = (CachedTexture){.serial = serial};
    if (!layer.image) return;
    Arena scratch = {0};
    kept->texture = upload(renderer, slopes_of_layer(which, layer, normals, &scratch), &scratch);
    arena_free(&scratch);
}

// One train of waves, with sharp crests and round troughs. Its phase steps through a table.
static void add_waves(SlopeMap map, const float *profile, Random *random) {
    const float fewest = 2, most = 22, spread = 1.1F, steepness = 0.13F;
    float crests = fewest * powf(most / fewest, random_between(random, 0, 1));
    float bearing = random_between(random, -spread, spread);
    int across = (int)roundf(crests * sinf(bearing)), down = (int)roundf(crests * cosf(bearing));
    int start = random_below(random, WAVE_SIDE);
    vec2s way = glms_vec2_scale_as(vec2_of((float)across, (float)down), steepness);
    for (int y = 0; y < WAVE_SIDE; y++)
        for (int x = 0; x < WAVE_SIDE; x++) {
            vec2s *slope = &map.values[y * WAVE_SIDE + x];
            *slope = glms_vec2_muladds(
                way, profile[(start + x * across + y * down) & (WAVE_SIDE - 1)], *slope);
        }
}

Texture wave_normals_create(Renderer *renderer) {
    float profile[WAVE_SIDE];
    for (int i = 0; i < WAVE_SIDE; i++) {
        float angle = TAU * (float)i / WAVE_SIDE;
        profile[i] = cosf(angle) * expf(sinf(angle) - 1);
    }
    Arena scratch = {0};
    Random random = {WAVE_COUNT};
    SlopeMap map = {WAVE_SIDE, ARENA_NEW(&scratch, vec2s, WAVE_SIDE * WAVE_SIDE)};
    for (int i = 0; map.values && i < WAVE_COUNT; i++) add_waves(map, profile, &random);
    Texture texture = upload(renderer, map, &scratch);
    arena_free(&scratch);
    return texture;
}
