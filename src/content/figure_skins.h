// A figure's list of skins, and the .skin files with which an MD3 names its textures.
#pragma once

#include "content/figure_dress.h"

// Adds a name unless it is there, or the list is full. Returns its place, or -1.
int skins_add(Figure *figure, const char *name);

// Fails, listing the skins that there are.
MUST_USE bool skins_refuse(const Figure *figure, const Wardrobe *wardrobe, Error *error);

// Lists the skins that .skin files make, if any, and writes the chosen one's textures into every
// part's surfaces.
MUST_USE bool skins_apply_files(Figure *figure, const Wardrobe *wardrobe, Arena *scratch,
                                Error *error);
