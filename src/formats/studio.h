// 3D Studio's 3DS: meshes and materials in nested chunks. Positions are stored already placed in
// the scene, so the keyframer is left unread and the model stands still.
#pragma once

#include "asset/model.h"

bool studio_recognise(Bytes file);

MUST_USE bool studio_parse(Bytes file, Arena *arena, Model *out, Error *error);
