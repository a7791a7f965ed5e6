// Small pictures made of facets. Each is drawn to fit a square, in shades of one colour.
#pragma once

#include "view/ui/theme.h"

// The first four are in the order of PickupKind.
typedef enum { ICON_HEALTH, ICON_BULLETS, ICON_SHELLS, ICON_BOMBS, ICON_FLAME, ICON_WARDEN } Icon;

void icon_draw(Canvas *canvas, Icon icon, vec2s middle, float size, Rgba color);

// The same over a dark shadow, for one that lies straight on the world.
void icon_draw_raised(Canvas *canvas, Icon icon, vec2s middle, float size, Rgba color);
