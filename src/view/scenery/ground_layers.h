// The ground's own colour, before any light: sand, grass, rock and snow by height and slope or by a
// splat map, with noise to fray their edges and hide their repeats. Their grain comes later.
#pragma once

#include "asset/assets.h"
#include "game/regions.h"
#include "game/stream.h"
#include "view/scenery/ground_grain.h"
#include "view/scenery/ground_samples.h"
#include "view/scenery/mip_sampler.h"

typedef struct {
    MipChain images[GROUND_LAYERS];
    MipChain noise; // three unrelated patterns, one in each channel
    vec3s means[GROUND_LAYERS];
    vec3s tints[GROUND_LAYERS];    // by the detail image
    float variety[GROUND_LAYERS];  // how far each may be tinted by the place; less for the user's
    float blotches[GROUND_LAYERS]; // how strongly its enlarged copy shows
    GroundTiling tiling;
    vec2s corner;       // from the map's first sample to the origin
    const Image *splat; // or NULL
    bool splat_has_snow;
    float sea_level;
    float sand_below, snow_above; // heights above the sea
    float rock_below;             // the upward part of the normal, where grass gives way
    bool real;                    // a real place, with its belts of meadow, forest, heath and scree
    float tree_line, tree_cover;  // above the sea; and from 0 to 1
    const RegionMap *regions; // NULL unless they colour the grass, which must be the shipped one
    const Stream *stream;
} GroundLayers;

// The layers as they are read for one size of texel.
typedef struct {
    const GroundLayers *layers;
    MipSampler images[GROUND_LAYERS]; // enlarged, for what is seen from afar
    MipSampler tones[GROUND_LAYERS];  // in step with the grain
    float tone_strength;              // falls to 0 where many repeats would show at once
    MipSampler crags;                 // the rock image, much enlarged
    float texel;
    float remoteness; // on a real place: from 0 underfoot to 1 where trees are no longer drawn
    float pattern_strength; // of the enlarged images, which a mountainside would repeat too often
    MipSampler vast, broad, fine, tiny, specks, strata; // noise
} LayerMixer;

// A group of texels: where they are, and what was sampled there.
typedef struct {
    Lanes4 x, z;
    LatticeValues shape, light;
} Site;

typedef struct {
    RgbLanes4 color;  // only where it has a share
    Lanes4 roughness; // about 0: how much more than its slope says it faces the sun
    Lanes4 share;     // how far it covers those before it in LAYER_ORDER
} Soil;

typedef struct {
    Soil soils[GROUND_LAYERS];
    Lanes4 fray; // noise about 0, for other edges
} LayerMix;

// From the bottom up.
static const GroundImage LAYER_ORDER[GROUND_LAYERS] = {GROUND_GRASS, GROUND_SAND, GROUND_ROCK,
                                                       GROUND_SNOW};

// False when memory has run out.
MUST_USE bool ground_layers_create(const Assets *assets, const Level *level, Arena *arena,
                                   GroundLayers *out);

LayerMixer layer_mixer(const GroundLayers *layers, float texel);

// layer_mix.c
void layer_mix(const LayerMixer *mixer, const Site *site, LayerMix *out);
