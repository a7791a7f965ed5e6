// Quake II's MD2: one surface, and keyframes of byte-sized positions. Normals are computed afresh,
// since the stored ones are coarse and often missing.
#pragma once

#include "asset/model.h"

MUST_USE bool md2_parse(Bytes file, Arena *arena, Model *out, Error *error);
