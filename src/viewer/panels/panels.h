// The viewer's panels, one to a file. Each draws itself in `rect` and takes the mouse there.
#pragma once

#include "viewer/panels/desk.h"

// The model's name and counts, the way to its neighbours, and the buttons for the drawer.
void title_panel(Desk *desk, Rect rect);

void clips_panel(Desk *desk, Rect rect);

// Views, skins and overlays.
void tools_panel(Desk *desk, Rect rect);

// Play, step and speed, and a bar to scrub for each track.
void transport_panel(Desk *desk, Rect rect);

void findings_panel(Desk *desk, Rect rect);

// The skin laid flat. Its UV layout has too many lines for the canvas, so that is a pass of its
// own, to be added over the canvas's in the rectangle that skin_panel returns.
Rect skin_panel(Desk *desk, Rect rect);
void skin_panel_add_layout(const Desk *desk, Rect image);

void help_panel(Desk *desk, Rect rect);
