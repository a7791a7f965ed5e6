// The sky that the data folders give when none is named.
#pragma once

#include "content/layers.h"
#include "content/sky/names.h"

// From the top layer down, the first whole sky of the user's in sky/ or at the top of a layer, or
// else the shipped one. Single faces met on the way replace their counterparts.
MUST_USE bool sky_find_in_layers(const Layers *layers, Arena *arena, SkyFiles *out, Warnings *notes,
                                 Error *error);
