// Reads from a clip of walking how the walker would travel. On the spot, a planted foot slides
// backwards at just the speed at which the body ought to move.
#pragma once

#include "asset/pose.h"

// The ground covered in one loop of a clip of the figure's first part, as the figure is fitted so
// far. Zero where the feet show no clear travel. `heading` is the way that it goes, or zero if that
// is not known. False when memory has run out.
MUST_USE bool gait_measure(const Figure *figure, const Clip *clip, float height, vec3s heading,
                           vec3s *travel);
