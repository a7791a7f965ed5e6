// The points that a picture of a figure must take in.
#pragma once

#include "viewer/orbit.h"
#include "viewer/timeline.h"

// Every vertex that shows at the timeline's present moment and, with `whole_clip`, at some others
// spread over its clips. Empty when memory has run out.
Cloud framing_cloud(const Figure *figure, const Timeline *timeline, bool whole_clip, Arena *arena);

// Aims at the cloud and moves to where it fits.
void framing_fit(Orbit *orbit, Cloud cloud, float aspect);

// The same for a camera that will go all the way round.
void framing_fit_all_round(Orbit *orbit, Cloud cloud, float aspect);
