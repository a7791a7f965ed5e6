// Health and ammunition, turning above a pool of light, under a beam that is seen from afar.
#pragma once

#include "view/effects/gear.h"
#include "view/effects/showing.h"

void pickups_draw_models(const Showing *showing, const Gear *gear);
void pickups_draw_sprites(const Showing *showing);
