// The sea's surface, out to the horizon. The vertices of its grid are coloured by the sky that the
// water mirrors there, and one drifting texture adds the waves. Deep water is opaque, so most of
// the sea is one cheap layer with no ground beneath it. Only the shallows are blended, over a bed
// that is painted as seen through them.
#pragma once

#include "view/scenery/patterns.h"
#include "view/scenery/sea_mirror.h"
#include "view/skybox.h"

typedef struct {
    Texture patterns[PATTERN_COUNT];
    SeaMirror mirror;
} Sea;

// Cells that mirror only the sky, and those that take their colour from the mirror's picture.
typedef struct {
    SceneryBatch open, mirroring;
} SeaCells;

// One frame's triangles. Zeroed, it draws nothing.
typedef struct {
    SeaCells deep, shallow;
    SceneryBatch glitter;
    MirrorPicture picture;
} SeaSurface;

SeaSurface sea_surface(Sea *sea, const Skybox *skybox, const DrawContext *context, float sky_yaw);

// The opaque part, before the sky.
void sea_draw_deep(const Sea *sea, const SeaSurface *surface, const DrawContext *context);

// The rest, after it.
void sea_draw_shallow(const Sea *sea, const SeaSurface *surface, const DrawContext *context);
