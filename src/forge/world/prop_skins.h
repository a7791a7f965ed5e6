// The props' textures. Foliage is painted pale, since the game tints each plant, and dark where it
// lies deep in the crown. The alpha of cut-outs falls towards their tips, so that a rising cutoff
// draws them in gradually.
#pragma once

#include "forge/world/canvas.h"

Brush skin_needles, skin_bough, skin_leaves, skin_spray;
Brush skin_bark, skin_birch_bark, skin_driftwood;
Brush skin_granite, skin_masonry, skin_whitewash;
