// Lays the viewer's window out: panels around the edges, and the stage in what they leave.
#pragma once

#include "viewer/panels/desk.h"

// Call after canvas_begin and before the 3D picture is drawn. Sets the viewer's stage.
void screen_arrange(Viewer *viewer, const Canvas *canvas, int width, int height);

// Draws the panels over the 3D picture, lets the mouse work them, and ends the canvas.
void screen_draw(Desk *desk, const Input *input);
