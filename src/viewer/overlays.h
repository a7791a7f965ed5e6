// What is drawn over the figure to explain it. Lines on its surface are part of the 3D picture and
// are hidden behind it; axes, joints and labels go on the canvas, so that they always show.
#pragma once

#include "view/frame_builder.h"
#include "view/ui/canvas.h"
#include "viewer/viewer.h"

// The figure, posed in front of the lens.
typedef struct {
    const Viewer *viewer;
    const Figure *figure;
    Moment moment;
    Pose pose;
    Lens lens;
    FrameBuilder *builder;
    Canvas *canvas;
} Sitting;

void overlays_draw(const Sitting *sitting);
