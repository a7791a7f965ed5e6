// The viewer's model standing on the island, in the player's place and at the game's scale, drawn
// by the game's own view. A zeroed Island loads the world when it is first drawn.
#pragma once

#include "app/options.h"
#include "app/stage.h"
#include "viewer/viewer.h"

typedef struct {
    Stage *stage;
    Assets assets; // the stage's, but with the viewer's model as the player
} Island;

MUST_USE bool island_draw(Island *island, const Viewer *viewer, const Options *options,
                          Renderer *renderer, FrameBuilder *builder, Error *error);

// Do this before the renderer goes.
void island_close(Island *island);
