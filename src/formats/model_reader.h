// What the readers of binary models have in common.
#pragma once

#include "asset/model.h"
#include "core/reader.h"

vec3s read_vec3(Reader *reader);

// `count` records at `offset`, or an error that names them. With none, the offset may be anything.
MUST_USE bool model_section(const Reader *file, int64_t offset, int64_t count, int64_t record_size,
                            const char *things, Reader *out, Error *error);
