// Wavefront OBJ: polygons as text. Its materials are in an MTL file, which mtl.h reads afterwards.
#pragma once

#include "asset/model.h"

// OBJ has no signature: this looks for a line that gives a vertex.
bool obj_recognise(Bytes file);

// Each surface's finish has only its name, and stored.library names the MTL files.
MUST_USE bool obj_parse(Bytes file, Arena *arena, Model *out, Error *error);
