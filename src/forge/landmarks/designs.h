// The landmarks' shapes and images. Each faces -Z, and its footings go deep, to meet sloping
// ground. game/layout/landmark_sites.c judges the ground by their sizes.
#pragma once

#include "forge/landmarks/baked_mesh.h"

typedef void LandmarkDesign(BakedMesh *mesh);
LandmarkDesign design_waterfall, design_ruin, design_wreck, design_arch;

Brush paint_basalt, paint_ashlar, paint_planks, paint_sailcloth, paint_sandstone;
