// cmocka, with the headers that it needs first, and the assertions that our tests share.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "core/error.h"

// A failed assertion never returns, which cmocka does not tell the analyser.
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef fail_msg
#define assert_true(holds) ((holds) ? (void)0 : __builtin_trap())
#define assert_non_null(pointer) assert_true(pointer)
#define fail_msg(...) (print_error(__VA_ARGS__), __builtin_trap())
#endif

#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_near(got, want, tolerance)                                                          \
    do {                                                                                           \
        double got_ = (got), want_ = (want);                                                       \
        if (!(fabs(got_ - want_) <= (tolerance)))                                                  \
            fail_msg("%s is %.9g, not %.9g", #got, got_, want_);                                   \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) fail_msg("\"%s\" lacks \"%s\"", text, part);                      \
    } while (0)

// `call` takes `&error`; its message is shown if it fails.
#define assert_succeeds(call, error)                                                               \
    do {                                                                                           \
        if (!(call)) fail_msg("%s", error_text(&(error)).text);                                    \
    } while (0)

#define assert_refuses(call, error, part)                                                          \
    do {                                                                                           \
        assert_false(call);                                                                        \
        ErrorText said_ = error_text(&(error));                                                    \
        assert_contains(said_.text, part);                                                         \
    } while (0)
