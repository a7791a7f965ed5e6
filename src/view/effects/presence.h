// What goes with each character, whatever model it wears: a shadow, and a warning of its attack.
#pragma once

#include "view/effects/showing.h"

void presence_draw_shadows(const Showing *showing);
void presence_draw_warnings(const Showing *showing);
