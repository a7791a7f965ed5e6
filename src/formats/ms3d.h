// MilkShape's MS3D: triangles in groups, and a skeleton with keys on one unnamed timeline.
#pragma once

#include "asset/model.h"

MUST_USE bool ms3d_parse(Bytes file, Arena *arena, Model *out, Error *error);
