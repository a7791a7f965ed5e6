// Model files, told apart by their bytes. The formats are listed in model_format.h.
#pragma once

#include "asset/model.h"

// A format that we know but do not read (glTF, FBX, .blend) is refused with how to convert it.
MUST_USE bool model_file_parse(Bytes file, Arena *arena, Model *out, Error *error);

typedef struct {
    char text[2 * NAME_SIZE];
} FormatNames;

// "MD2, MD3 or OBJ", for messages.
FormatNames model_format_names(void);

// Whether the bytes start like any model, even one that we do not read.
bool model_file_recognise(Bytes file);

// Whether a name has the extension of a model that we read.
bool model_file_named(const char *name);

// Whether a name has the extension of a model that must be converted first.
bool model_file_named_foreign(const char *name);
