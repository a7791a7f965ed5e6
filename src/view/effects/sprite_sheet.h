// The one small texture that every sprite is cut from. Its shapes are white or grey, and take their
// colour from the vertices.
#pragma once

#include "render/render.h"

typedef enum {
    SPRITE_GLOW,   // bright in the middle, with a long faint edge
    SPRITE_BLOT,   // even, with a soft edge
    SPRITE_DOT,    // hard-edged
    SPRITE_STAR,   // a glint of four rays
    SPRITE_BURST,  // ragged rays
    SPRITE_PUFF,   // a billow, lit from above
    SPRITE_FLAME,  // a tongue that points up
    SPRITE_RING,   // sharp outside, and fading inwards
    SPRITE_SCORCH, // a blot with rays
    SPRITE_CHIP,   // a shard
    SPRITE_BEAM,   // fades to its sides and towards its top
    SPRITE_ROD,    // fades to its sides only
    SPRITE_COUNT
} SpriteShape;

// Id 0 when memory has run out.
Texture sprite_sheet_create(Renderer *renderer);

// Texture coordinates of a place in a shape, whose x and y run from -1 to 1 with y up.
vec2s sprite_sheet_uv(SpriteShape shape, vec2s place);

// The alpha at such a place, which may pass 1.
float sprite_sheet_alpha(SpriteShape shape, vec2s place);

// False if the shape is clear all over the rectangle between two places.
bool sprite_sheet_shows(SpriteShape shape, vec2s low, vec2s high);
