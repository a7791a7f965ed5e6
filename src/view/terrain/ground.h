// Draws the terrain as a quadtree of patches. A patch gives way to its four children when its
// mesh would be wrong by more than the context's pixel error, or its texture too coarse. Patches
// are built in the background, kept in a bounded cache, and drawn front to back.
#pragma once

#include "view/draw_context.h"
#include "view/scenery/ground_grain.h"
#include "view/scenery/ground_paint.h"

typedef struct Ground Ground;

// What the ground is made of. Everything that it points at must last until the next source.
typedef struct {
    const Terrain *terrain;
    const GroundPaint
        *paint; // bakes each patch's colours or, under a picture, its shadows; may then be NULL
    ImageAsset layers[GROUND_LAYERS];
    GroundTiling tiling;
    ImageAsset
        picture; // optional: it is laid over the map in place of the layers, and lit at each vertex
    float picture_repeat; // in metres; NAN stretches it once over the map
    Atmosphere daylight;  // for the picture
    ImageAsset detail;    // optional
    float detail_repeat;  // over the picture
} GroundSource;

// NULL when memory has run out.
Ground *ground_create(Renderer *renderer, int threads);
void ground_destroy(Ground *ground);

// On the same terrain, old patches stay on show until their new paint is ready.
void ground_set_source(Ground *ground, const GroundSource *source, bool same_terrain);

// For a renderer that draws Outdoors. Call it after any change.
void ground_set_normal_maps(Ground *ground, const Assets *assets);

// Once a frame, for the whole depth range: uploads built patches and requests those wanted.
// Ground lower than `hidden_below` is neither refined nor drawn: deep water covers it.
void ground_update(Ground *ground, const DrawContext *context, float hidden_below);
// Whether a picture has the shadows of trees and rocks on it. At first it has not.
void ground_show_shadows(Ground *ground, bool shown);

// Adds the visible patches. It may be called once for each part of that depth range.
void ground_draw(const Ground *ground, const DrawContext *context, float hidden_below);
