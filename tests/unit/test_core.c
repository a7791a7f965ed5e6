#include <float.h>
#include <stdlib.h>

#include "core/json.h"
#include "core/maths.h"
#include "core/random.h"
#include "core/reader.h"
#include "core/strings.h"
#include "platform/files.h"
#include "render/glsl/compile_log.h"
#include "render/handles.h"
#include "support/allocations.h"
#include "support/check.h"
#include "support/scratch.h"

TEST(a_reader_never_passes_its_end) {
    Reader reader = reader_of((Bytes){(const uint8_t *)"\x01\x02\x03\x04\x05", 5});
    assert_int_equal(read_u32(&reader), 0x04030201);
    assert_false(reader.overrun);
    assert_int_equal(read_u16(&reader), 0);
    assert_true(reader.overrun);
    const int64_t sections[][3] = {{-1, 1, 1}, {0, -1, 1}, {6, 0, 1}, {0, 3, 2}, {1, INT64_MAX, 4}};
    Reader whole = reader_of(reader.bytes);
    for (int i = 0; i < COUNT_OF(sections); i++)
        assert_true(reader_section(&whole, sections[i][0], sections[i][1], sections[i][2]).overrun);
    assert_false(reader_section(&whole, 1, 2, 2).overrun);
}

TEST(an_arena_reuses_its_memory_zeroed_and_refuses_an_overflow) {
    Arena arena = {0};
    int *first = ARENA_NEW(&arena, int, 100);
    assert_non_null(first);
    first[99] = 7;
    arena_reset(&arena);
    int *again = ARENA_NEW(&arena, int, 100);
    assert_non_null(again);
    assert_ptr_equal(again, first);
    assert_int_equal(again[99], 0);
    assert_null(arena_alloc(&arena, SIZE_MAX / 2, 4));
    arena_free(&arena);
}

TEST(an_arena_that_is_reset_stays_in_step_with_its_largest_use) {
    Arena arena = {0};
    size_t before = allocated_bytes(), asked = 0, size = 0;
    for (int frame = 0; frame < 200; frame++) {
        arena_reset(&arena);
        size = 400000 + 1000 * (size_t)frame;
        assert_non_null(arena_alloc(&arena, 100, 1));
        assert_non_null(arena_alloc(&arena, size, 1));
        asked += 100 + size;
    }
    assert_true(allocated_bytes() - before - asked < 8 * size);
    arena_free(&arena);
}

TEST(an_error_is_one_printable_line) {
    Error error;
    error_set(&error, "no frame \"%s\"", "a\x1b[2J\nb\xff ї");
    error_set_file(&error, "inner.md2");
    error_set_file(&error, "outer.zip");
    assert_string_equal(error_text(&error).text, "inner.md2: no frame \"a?[2J?b? ї\"");
}

TEST(json_is_valid_whatever_it_is_given) {
    char *text;
    size_t size;
    Json json = {.out = open_memstream(&text, &size)};
    json_begin_array(&json, NULL);
    json_string(&json, NULL, "\"\\\x01\xff");
    json_number(&json, NULL, NAN);
    json_end_array(&json);
    fclose(json.out);
    assert_string_equal(text, "[\"\\\"\\\\\\u0001\\ufffd\", null]\n");
    free(text);
}

TEST(only_whole_finite_numbers_are_numbers) {
    double number;
    assert_true(string_to_number("-1.5e2", &number));
    assert_near(number, -150, 0);
    const char *others[] = {"", "1,5", "1.5m", "nan", "inf", "1e999"};
    for (int i = 0; i < COUNT_OF(others); i++) assert_false(string_to_number(others[i], &number));
}

TEST(a_failed_save_keeps_the_old_file) {
    TestPath path = scratch_write("kept.txt", "old", 3);
    Writer writer = {.failed = true};
    Error error;
    assert_refuses(file_save(path.text, &writer, &error), error, "kept.txt");
    Arena arena = {0};
    Bytes bytes;
    assert_succeeds(file_read(path.text, 3, &arena, &bytes, &error), error);
    assert_string_equal(bytes.data, "old");
    assert_refuses(file_read(path.text, 2, &arena, &bytes, &error), error, "limit");
    arena_free(&arena);
}

TEST(a_path_from_any_system_is_known_to_be_absolute) {
    const char *absolute[] = {"/home/a", "C:/a", "d:\\a", "\\\\server\\a"};
    const char *relative[] = {"", "a/b", "C:", "C:a", "sky:/a"};
    for (int i = 0; i < COUNT_OF(absolute); i++) assert_true(path_is_absolute(absolute[i]));
    for (int i = 0; i < COUNT_OF(relative); i++) assert_false(path_is_absolute(relative[i]));
}

static void release_nothing(void *object) {
}

TEST(a_stale_handle_finds_nothing) {
    HandleTable table = {0};
    int first, second;
    uint32_t stale = handles_add(&table, &first);
    assert_ptr_equal(handles_remove(&table, stale), &first);
    uint32_t fresh = handles_add(&table, &second);
    assert_null(handles_find(&table, stale));
    assert_ptr_equal(handles_find(&table, fresh), &second);
    handles_free(&table, release_nothing);
}

static void assert_within_a_last_place(float got, double want) {
    assert_near(got, want, fabs(want) * FLT_EPSILON + 1e-12);
}

TEST(our_trigonometry_agrees_with_libm) {
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        float angle = random_between(&random, -1, 1) * (i % 2 ? 7 : 10000);
        assert_within_a_last_place(trig_sin(angle), sin((double)angle));
        assert_within_a_last_place(trig_cos(angle), cos((double)angle));
        float x = random_between(&random, -9, 9);
        assert_within_a_last_place(trig_atan2(angle, x), atan2((double)angle, (double)x));
    }
    assert_true(trig_sin(0) == 0 && trig_cos(0) == 1 && isnan(trig_sin(INFINITY)));
    assert_true(trig_atan2(0, 0) == 0 && trig_atan2(0, -1) == PI && trig_atan2(-2, 0) == -PI / 2);
}

TEST(a_shaders_first_error_is_found_in_each_makers_log) {
    static const struct {
        const char *log, *reason;
        int line;
    } LOGS[] = {
        {"0:7(2): warning: unused\n0:12(5): error: `a' undeclared\n0:13(1): error: b\n",
         "error: `a' undeclared", 12},
        {"0(12) : error C1008: undefined variable\n", "error C1008: undefined variable", 12},
        {"ERROR: 0:12: 'a' : undeclared\r\nERROR: 0:13: '' : syntax error\r\n", "'a' : undeclared",
         12},
        {"Shader failed to compile with the following errors:\nERROR: 0:12: error(#143) a\n",
         "error(#143) a", 12},
        {"Link info\n---------\nerror: 2 outputs\n", "error: 2 outputs", 0},
        {"", "", 0},
    };
    for (int i = 0; i < COUNT_OF(LOGS); i++) {
        char log[REASON_SIZE];
        string_copy(log, sizeof log, LOGS[i].log);
        CompileError first = compile_log_first_error(log);
        assert_string_equal(first.reason, LOGS[i].reason);
        assert_int_equal(first.line, LOGS[i].line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reader_never_passes_its_end),
        cmocka_unit_test(an_arena_reuses_its_memory_zeroed_and_refuses_an_overflow),
        cmocka_unit_test(an_arena_that_is_reset_stays_in_step_with_its_largest_use),
        cmocka_unit_test(an_error_is_one_printable_line),
        cmocka_unit_test(json_is_valid_whatever_it_is_given),
        cmocka_unit_test(only_whole_finite_numbers_are_numbers),
        cmocka_unit_test(a_failed_save_keeps_the_old_file),
        cmocka_unit_test(a_path_from_any_system_is_known_to_be_absolute),
        cmocka_unit_test(a_shaders_first_error_is_found_in_each_makers_log),
        cmocka_unit_test(a_stale_handle_finds_nothing),
        cmocka_unit_test(our_trigonometry_agrees_with_libm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
