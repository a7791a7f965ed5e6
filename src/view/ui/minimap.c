#include "view/ui/minimap.h"

#include "view/scenery/region_looks.h"
#include "view/ui/theme.h"

enum { WHOLE_SIDE = 512, NEARBY_SIDE = 256, LAND_PROBES = 96, LAND_BANDS = 6, FIRST_BARE_BAND = 4 };

#define NEARBY_SPAN 512.0F
#define MARGIN_METRES 220.0F
#define VAST_METRES 3000.0F
#define SHALLOWS_METRES 6.0F

static const Rgba deep_color = {12, 40, 50, 255}, shallow_color = {32, 88, 96, 255};
static const Rgba stream_color = {84, 160, 180, 255};
static const Rgba band_colors[LAND_BANDS] = {{150, 138, 98, 255},  {76, 106, 72, 255},
                                             {88, 114, 74, 255},   {110, 120, 82, 255},
                                             {116, 124, 116, 255}, {164, 174, 170, 255}};

static MapFrame frame_around(Position low, Position high, float margin) {
    return (MapFrame){position_lerp(low, high, 0.5),
                      (float)fmax(high.x - low.x, high.z - low.z) + 2 * margin};
}

static void take_in(Position *low, Position *high, Position at) {
    *low = (Position){fmin(low->x, at.x), 0, fmin(low->z, at.z)};
    *high = (Position){fmax(high->x, at.x), 0, fmax(high->z, at.z)};
}

// The land is sought a block at a time, so that no islet is missed.
static void choose_frames(Minimap *minimap, const Level *level) {
    const Terrain *terrain = level->terrain;
    Position low = level->start, high = level->start;
    for (int i = 0; i < BEACON_COUNT; i++) take_in(&low, &high, level->beacons[i]);
    minimap->level = frame_around(low, high, MARGIN_METRES);
    double across = 2 * terrain->half_width / LAND_PROBES,
           down = 2 * terrain->half_depth / LAND_PROBES;
    for (int row = 0; row < LAND_PROBES; row++)
        for (int column = 0; column < LAND_PROBES; column++) {
            double x = column * across - terrain->half_width, z = row * down - terrain->half_depth;
            if (terrain_range(terrain, x, z, x + across, z + down).high <= terrain->sea_level)
                continue;
            take_in(&low, &high, (Position){x, 0, z});
            take_in(&low, &high, (Position){x + across, 0, z + down});
        }
    minimap->land = frame_around(low, high, (float)(across + down));
    if (minimap->land.span < VAST_METRES) minimap->level = minimap->land;
}

// Whether the frame holds the place, and `margin` all round it.
static bool holds(MapFrame frame, Position place, float margin) {
    return fmax(fabs(place.x - frame.middle.x), fabs(place.z - frame.middle.z)) + margin <=
           frame.span / 2;
}

// Of the land in a frame, above the sea.
static HeightRange heights_in(const Terrain *terrain, MapFrame frame) {
    double half = frame.span / 2;
    HeightRange range = terrain_range(terrain, frame.middle.x - half, frame.middle.z - half,
                                      frame.middle.x + half, frame.middle.z + half);
    return (HeightRange){max_float(range.low - terrain->sea_level, 0),
                         range.high - terrain->sea_level};
}

// Bands of height, lit from the north-west. The square root keeps the beach's band narrow,
// and a minimap that shows no sea has no beach. The region tints the green bands.
static Rgba paint_texel(float height, float rise, vec3s region, HeightRange land_heights,
                        float texel_metres) {
    const float relief = 0.45F, darkest = 0.6F, brightest = 1.3F, shore_rise = 0.15F;
    Rgba sea = color_between(shallow_color, deep_color, smoothstep(0, -SHALLOWS_METRES, height));
    if (height <= 0) return sea;
    float share = max_float(height - land_heights.low, 0) /
                  max_float(land_heights.high - land_heights.low, 1);
    int band =
        clamp_int((int)(sqrtf(share) * LAND_BANDS), land_heights.low > 0 ? 1 : 0, LAND_BANDS - 1);
    float light = clamp_float(1 + relief * rise / texel_metres, darkest, brightest);
    vec3s color = rgba_color(band_colors[band]);
    if (band > 0 && band < FIRST_BARE_BAND) color = glms_vec3_mul(color, region);
    Rgba land = rgba_of(glms_vec3_scale(color, light), 1);
    return color_between(sea, land, min_float(height / min_float(shore_rise * texel_metres, 1), 1));
}

// At least a texel wide, so that it shows at any scale.
static Rgba with_stream(Rgba land, const Stream *stream, Position place, float texel_metres) {
    float away = stream_distance(stream, place, texel_metres);
    return away < texel_metres ? color_between(land, stream_color,
                                               smoothstep(texel_metres, -texel_metres / 2, away))
                               : land;
}

static void paint(MapPicture *picture, Renderer *renderer, const Level *level,
                  HeightRange land_heights, int side) {
    Rgba *pixels = malloc(sizeof(Rgba) * (size_t)side * (size_t)side);
    if (!pixels) return;
    const Terrain *terrain = level->terrain;
    MapFrame frame = picture->frame;
    float texel = frame.span / (float)side;
    float rows[2][WHOLE_SIDE + 1]; // this one and the last, from a texel before the picture
    for (int y = 0; y <= side; y++)
        for (int x = 0; x <= side; x++) {
            double east = frame.middle.x + (x - (side + 1) / 2.0) * texel;
            double south = frame.middle.z + (y - (side + 1) / 2.0) * texel;
            float height = terrain_height_at(terrain, east, south) - terrain->sea_level;
            rows[y % 2][x] = height;
            if (!x || !y) continue;
            Rgba land =
                paint_texel(height, height - rows[(y - 1) % 2][x - 1],
                            region_map_tint(level->regions, east, south), land_heights, texel);
            pixels[(y - 1) * side + x - 1] =
                with_stream(land, &level->stream, (Position){east, 0, south}, texel);
        }
    TextureDesc desc = {side, side, 1, {pixels}, .clamp = true};
    if (picture->texture.id)
        renderer->update_texture(renderer, picture->texture, &desc);
    else
        picture->texture = renderer->create_texture(renderer, &desc);
    free(pixels);
}

void minimap_update(Minimap *minimap, Renderer *renderer, const Level *level, uint64_t terrain_key,
                    Position viewer, bool whole) {
    uint64_t stamp = hash_bytes(terrain_key + !level->regions + 2 * (uint64_t)level->stream.count,
                                level->beacons, sizeof level->beacons);
    if (minimap->stamp != stamp) {
        minimap_free(minimap, renderer);
        minimap->stamp = stamp;
        choose_frames(minimap, level);
    }
    MapFrame frame = holds(minimap->level, viewer, 0) ? minimap->level : minimap->land;
    if (whole && minimap->whole.frame.span != frame.span) {
        minimap->whole.frame = frame;
        paint(&minimap->whole, renderer, level, heights_in(level->terrain, frame), WHOLE_SIDE);
    }
    if (whole || holds(minimap->nearby.frame, viewer, MINIMAP_REACH)) return;
    // On whole texels, so that the new picture lies exactly on the old.
    const double texel = NEARBY_SPAN / NEARBY_SIDE;
    minimap->nearby.frame = (MapFrame){
        {round(viewer.x / texel) * texel, 0, round(viewer.z / texel) * texel}, NEARBY_SPAN};
    paint(&minimap->nearby, renderer, level, heights_in(level->terrain, frame), NEARBY_SIDE);
}

void minimap_free(Minimap *minimap, Renderer *renderer) {
    if (minimap->nearby.texture.id) renderer->destroy_texture(renderer, minimap->nearby.texture);
    if (minimap->whole.texture.id) renderer->destroy_texture(renderer, minimap->whole.texture);
    *minimap = (Minimap){0};
}

vec2s map_frame_uv(MapFrame frame, Position place) {
    vec3s offset = position_offset(frame.middle, place);
    return vec2_of(offset.x / frame.span + 0.5F, offset.z / frame.span + 0.5F);
}
