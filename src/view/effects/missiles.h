// Projectiles in flight, with their trails and their light.
#pragma once

#include "view/effects/gear.h"
#include "view/effects/showing.h"

void missiles_add_lights(const Showing *showing, Pass *pass);
void missiles_draw_models(const Showing *showing, const Gear *gear);
void missiles_draw_sprites(const Showing *showing);
