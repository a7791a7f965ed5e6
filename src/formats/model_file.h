// Model files, told apart by their bytes: MD2, MD3, MS3D, 3DS and OBJ. A new format is one reader
// and one row in the table of model_file.c.
#pragma once

#include "asset/model.h"

// A format that we know but do not read (glTF, FBX, .blend) is refused with how to convert it.
MUST_USE bool model_file_parse(Bytes file, Arena *arena, Model *out, Error *error);

// Whether the bytes start like any model, even one that we do not read.
bool model_file_recognise(Bytes file);

// Whether a name has the extension of a model that we read.
bool model_file_named(const char *name);

// Whether a name has the extension of a model that must be converted first.
bool model_file_named_foreign(const char *name);
