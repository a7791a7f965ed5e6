// The game's recent events, drawn from their ages: sparks, smoke, scorch marks, tracers and
// flashes.
#pragma once

#include "view/effects/showing.h"

void happenings_add_lights(const Showing *showing, Pass *pass);
void happenings_draw(const Showing *showing);
