// A material whose name starts with "baked_" has shading in its vertices' colours, which multiply
// its texture. Unless it has holes, it also promises that it is seen only from the front.
#pragma once

#include "asset/model.h"
#include "core/strings.h"

#define BAKED_PREFIX "baked_"

static inline bool material_is_baked(const SurfaceMaterial *material) {
    return string_starts_with(material->name, BAKED_PREFIX);
}
