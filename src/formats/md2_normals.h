// The 162 directions that an MD2 vertex can name as its normal.
#pragma once

#include "core/maths.h"

// The direction need not be of unit length. Both are in the file's axes.
uint8_t md2_normal_nearest(vec3s direction);
vec3s md2_normal(uint8_t index);
