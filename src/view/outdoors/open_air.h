// What only a back end with Outdoors is given: the description of the open air, and a sea that it
// shades itself. For any other, none of this is made.
#pragma once

#include "view/outdoors/land_map.h"
#include "view/outdoors/plant_shadows.h"
#include "view/skybox.h"

typedef struct {
    Renderer *renderer;
    Atmosphere daylight;
    float haze_height;
    LandMap land;
    PlantShadows plants;
    Texture waves, sky; // the sea's normal map, and what it mirrors
} OpenAir;

// NULL when memory has run out.
OpenAir *open_air_create(Renderer *renderer);
// Takes NULL.
void open_air_destroy(OpenAir *air);

// Call after any change.
void open_air_load(OpenAir *air, const Terrain *terrain, const Atmosphere *daylight);

// It lasts for the frame. NULL when memory has run out.
const Outdoors *open_air_describe(OpenAir *air, const DrawContext *context, bool shows_sun);

// The sea from above, after the sky. `caustics` is the pattern of that name.
void open_air_draw_water(OpenAir *air, const Skybox *skybox, Texture caustics,
                         const DrawContext *context, float sky_yaw);
