// The island as designed, before and after the weather: a horned mountain in the north, ridges that
// run down from it to a sandy bay in the south, cliffs in the west and stacks out at sea.
// Places are metres from the middle of the map, and heights are metres above the sea.
#pragma once

#include "core/maths.h"

// Mountains, lowlands, beaches and sea bed: what the rain works on.
float landform_bedrock(vec2s at);

// What the sea then makes of ground at `height`: cliffs, ledges, stacks and skerries.
float landform_carved(vec2s at, float height);

// Breaks steep ground, which the rain has left round, into crags. `slope` is rise over run.
float landform_broken(vec2s at, float height, float slope);
