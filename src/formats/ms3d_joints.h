// The part of an MS3D that holds its timing and its joints.
#pragma once

#include "asset/model.h"
#include "core/reader.h"

// Gives the model its joints, parents first, and its frames and clip. `numbers` receives, for each
// joint in the file's order, its number in the model.
MUST_USE bool ms3d_read_joints(Reader *file, Arena *arena, Model *model,
                               int numbers[MODEL_MAX_JOINTS], Error *error);
