// The viewer's 3D picture: a backdrop, a floor, and the figure under lights that follow the camera.
// The figure is drawn by the game's own code, so what shows here is what the game will show.
#pragma once

#include "view/figure_draw.h"
#include "view/ui/canvas.h"
#include "viewer/viewer.h"

typedef enum {
    BACKDROP_STUDIO,
    BACKDROP_BLACK, // these two have nothing but the figure and its overlays
    BACKDROP_WHITE,
} Backdrop;

typedef struct {
    Renderer *renderer;
    Canvas *canvas;
    FigureMeshes meshes;
    Texture checker;
} Studio;

// Close it before the renderer goes, even if it failed to open.
MUST_USE bool studio_open(Studio *studio, Renderer *renderer, Error *error);
void studio_close(Studio *studio);

// Call whenever the subject may have changed.
MUST_USE bool studio_dress(Studio *studio, Subject subject, Error *error);

// Adds its passes to the frame, and its labels to the canvas. Both must have been begun.
void studio_draw(Studio *studio, const Viewer *viewer, Backdrop backdrop, FrameBuilder *builder);

// The figure's texture, or the checker if that is switched on.
Texture studio_texture(const Studio *studio, const Viewer *viewer, int texture);
