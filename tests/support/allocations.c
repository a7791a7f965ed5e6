#include "support/allocations.h"

#include <stdatomic.h>

#include "support/check.h"

static atomic_long until_failure; // the allocation that brings it to 0 fails
static atomic_size_t bytes;

static bool granted(size_t size) {
    bytes += size;
    return --until_failure != 0;
}

// The linker's --wrap sends each call of f to __wrap_f, and __real_f to f.
#define WRAP(name, parameters, arguments, size)                                                    \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return granted(size) ? __real_##name arguments : NULL;                                     \
    }

WRAP(malloc, (size_t size), (size), size)
WRAP(calloc, (size_t count, size_t size), (count, size), (count * size))
WRAP(realloc, (void *old, size_t size), (old, size), size)
WRAP(arena_alloc, (Arena * arena, size_t count, size_t size), (arena, count, size), (count * size))
WRAP(arena_alloc_unset, (Arena * arena, size_t count, size_t size), (arena, count, size),
     (count * size))
WRAP(arena_copy, (Arena * arena, const void *data, size_t size), (arena, data, size), size)

int fail_each_allocation(Attempt *attempt, const void *context) {
    for (int failing = 1, refused = 0;; failing++) {
        Arena arena = {0};
        Error error = {0};
        until_failure = failing;
        bool done = attempt(context, &arena, &error);
        bool reached = atomic_exchange(&until_failure, 0) <= 0;
        arena_free(&arena);
        if (!done && !(reached && strstr(error.reason, "memory")))
            fail_msg("with allocation %d failing: %s", failing, error_text(&error).text);
        if (!reached) return refused;
        refused += !done;
    }
}

size_t allocated_bytes(void) {
    return bytes;
}
