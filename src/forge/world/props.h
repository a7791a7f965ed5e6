// The props' meshes and textures.
#pragma once

#include "forge/world/canvas.h"
#include "forge/world/prop_mesh.h"

// Normals are bent outwards from the whole crown, not taken from each triangle, so that a tree is
// lit as one soft mass.
typedef void PropShape(PropMesh *mesh);
PropShape shape_pine, shape_birch, shape_maple, shape_cherry, shape_bush, shape_heather, shape_snag;
PropShape shape_boulder, shape_stone, shape_beacon;

// The context of paint_leaves and paint_spray.
typedef struct {
    vec3s deep, tip;
} LeafColors;

// Foliage is painted pale, since the game tints each plant, and dark where it lies deep in the
// crown. The alpha of cut-outs falls towards their tips, so that a rising cutoff draws them in
// gradually.
Brush paint_needles, paint_bough, paint_leaves, paint_spray;
Brush paint_bark, paint_birch_bark, paint_driftwood;
Brush paint_granite, paint_masonry, paint_whitewash;
