// Files that someone has copied into a data folder, where nothing will ever look for them.
#pragma once

#include "asset/world_config.h"
#include "content/layers.h"

// Adds a note for each, which says where it should go.
void strays_note(const Layers *layers, const WorldConfig *config, Warnings *notes);
