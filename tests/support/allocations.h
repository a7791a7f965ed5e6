// Watches what our code asks of arenas and of malloc, and refuses it on demand. The unit tests are
// linked so that those calls come here first; the product has no hook for it.
#pragma once

#include "core/arena.h"
#include "core/error.h"

// A load that keeps its result in `arena`. If it succeeds, it should check that result.
typedef bool Attempt(const void *context, Arena *arena, Error *error);

// Runs an attempt with its first allocation failing, then with its second, and so on, and at last
// with none. Each run must succeed or say that memory ran out, and the last must succeed. ASan
// reports any leak. Returns how many were refused.
int fail_each_allocation(Attempt *attempt, const void *context);

// All the bytes asked for since the program began, freed or not.
size_t allocated_bytes(void);
