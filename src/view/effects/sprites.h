// Billboards and marks on the ground, gathered into a few draws. Between sprites_begin and
// sprites_end they may be added in any order: marks are drawn under billboards, and light over
// paint. Blended pixels are what a software renderer pays most for, so a sprite fades out as it
// comes to fill the picture, and a batch that has covered the picture a few times takes no more.
#pragma once

#include "terrain/terrain.h"
#include "view/draw_context.h"
#include "view/effects/sprite_sheet.h"

typedef struct {
    SpriteShape shape;
    vec3s at; // relative to the eye
    float radius;
    vec3s color;
    float alpha;
    bool shines;   // adds its light, in place of covering what is behind
    float turn;    // anticlockwise; unless there is a
    vec3s stretch; // from its middle to its top, which is otherwise `radius` away
} Sprite;

typedef struct SpriteChunk SpriteChunk;

enum { SPRITE_LAYERS = 8 };

typedef struct {
    const DrawContext *context;
    Texture sheet;
    vec3s right, up; // the camera's
    float pixels_left;
    SpriteChunk *first[SPRITE_LAYERS], *last[SPRITE_LAYERS];
} Sprites;

// `sheet` is from sprite_sheet_create.
Sprites sprites_begin(const DrawContext *context, Texture sheet);

// Faces the eye. Sprites outside the frustum are culled.
void sprites_add(Sprites *sprites, const Sprite *sprite);

// A line between two places, or a dot where they are the same.
void sprites_add_stroke(Sprites *sprites, vec3s from, vec3s to, float width, vec3s color,
                        float alpha);

// Lies on the ground or the sea below its place, following the slope; or level, at its own height,
// if `terrain` is NULL.
void sprites_lay(Sprites *sprites, const Terrain *terrain, const Sprite *sprite);

// Adds the draws to the latest pass, which should have its opaque things already.
void sprites_end(const Sprites *sprites);
