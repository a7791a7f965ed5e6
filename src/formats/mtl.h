// The materials of an OBJ: colours, shine, opacity, the diffuse texture and its mask.
#pragma once

#include "asset/model.h"

// Fills in the finish of each surface that the file has a material for.
MUST_USE bool mtl_apply(Bytes file, Model *model, Error *error);
