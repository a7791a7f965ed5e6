#include "core/random.h"
#include "render/soft/clip.h"
#include "support/check.h"

enum { SIDE_MASKS = 16 };

static ClipVertex vertex_at(float x, float y, float z, float w) {
    return (ClipVertex){.position = {{x, y, z, w}}, .color = {{x, y, z, w}}, .uv = {{x, y}}};
}

// One in four is beyond the near plane, the far plane or the eye.
static ClipVertex any_vertex(Random *random) {
    bool tame = random_below(random, 4);
    float w = random_between(random, tame ? 1 : -2, 3);
    float z = tame ? w / 2 : random_between(random, -1, 4);
    float x = random_between(random, -3, 3);
    return vertex_at(x, random_between(random, -3, 3), z, w);
}

static Polygon any_triangle(Random *random, unsigned *mask) {
    Polygon triangle = {.count = 3};
    *mask = 0;
    for (int i = 0; i < 3; i++) {
        triangle.vertices[i] = any_vertex(random);
        *mask |= clip_code(triangle.vertices[i].position, GUARD_NONE);
    }
    return triangle;
}

static bool has_vertex(const Polygon *polygon, ClipVertex wanted) {
    for (int i = 0; i < polygon->count; i++)
        if (glms_vec4_eqv(polygon->vertices[i].position, wanted.position)) return true;
    return false;
}

TEST(each_edge_has_its_code) {
    const vec4s points[] = {{{-3, 0, 1, 2}}, {{3, 0, 1, 2}}, {{0, -3, 1, 2}},
                            {{0, 3, 1, 2}},  {{0, 0, 3, 2}}, {{0, 0, -1, 2}}};
    for (int i = 0; i < COUNT_OF(points); i++)
        assert_int_equal(clip_code(points[i], GUARD_NONE), 1 << i);
    assert_int_equal(clip_code(vec4_of(2, -2, 0, 2), GUARD_NONE), 0);
    assert_int_equal(clip_code(vec4_of(3, 3, 1, 2), vec2_of(2, 1)), EDGE_TOP);
}

TEST(clipping_by_mask_equals_clipping_by_every_edge) {
    Random random = {1};
    int seen[SIDE_MASKS] = {0};
    for (int trial = 0; trial < 5000; trial++) {
        unsigned mask;
        Polygon by_mask = any_triangle(&random, &mask), by_all = by_mask;
        seen[mask % SIDE_MASKS]++;
        clip_polygon(&by_mask, mask, GUARD_NONE);
        clip_polygon(&by_all, EDGE_ALL, GUARD_NONE);
        assert_int_equal(by_mask.count, by_all.count);
        for (int i = 0; i < by_all.count; i++)
            assert_true(has_vertex(&by_mask, by_all.vertices[i]));
    }
    for (int mask = 0; mask < SIDE_MASKS; mask++) assert_in_range(seen[mask], 10, 5000);
}

TEST(what_is_left_is_in_view_and_carries_its_attributes) {
    Random random = {2};
    for (int trial = 0; trial < 2000; trial++) {
        unsigned mask;
        Polygon polygon = any_triangle(&random, &mask);
        clip_polygon(&polygon, mask, GUARD_NONE);
        for (int i = 0; i < polygon.count; i++) {
            ClipVertex vertex = polygon.vertices[i];
            vec4s eased = glms_vec4_add(vertex.position, vec4_of(0, 0, 1e-5F, 2e-5F));
            assert_int_equal(clip_code(eased, GUARD_NONE), 0);
            assert_near(glms_vec4_distance(vertex.color, vertex.position), 0, 1e-5);
            assert_near(vertex.uv.y, vertex.position.y, 1e-5);
        }
    }
}

TEST(neighbours_cut_their_shared_side_at_the_same_point) {
    ClipVertex inside = vertex_at(0.1F, 0.3F, 0.5F, 1.1F), outside = vertex_at(7.7F, 0.2F, 1, 2.3F);
    Polygon upper = {3, {inside, outside, vertex_at(0, 0.9F, 0.5F, 1)}};
    Polygon lower = {3, {outside, inside, vertex_at(0, -0.9F, 0.5F, 1)}};
    clip_polygon(&upper, EDGE_RIGHT, GUARD_NONE);
    clip_polygon(&lower, EDGE_RIGHT, GUARD_NONE);
    assert_near(upper.vertices[1].position.x, upper.vertices[1].position.w, 1e-6);
    assert_true(has_vertex(&lower, upper.vertices[1]));
}

TEST(a_line_keeps_the_part_in_view) {
    ClipVertex through[] = {vertex_at(-3, 0, 0.5F, 1), vertex_at(5, 0, 0.5F, 1)};
    assert_true(clip_line(through, GUARD_NONE));
    assert_near(through[0].uv.x, -1, 1e-6);
    assert_near(through[1].uv.x, 1, 1e-6);
    ClipVertex past_a_corner[] = {vertex_at(0, 3, 0.5F, 1), vertex_at(3, 0, 0.5F, 1)};
    assert_false(clip_line(past_a_corner, GUARD_NONE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_edge_has_its_code),
        cmocka_unit_test(clipping_by_mask_equals_clipping_by_every_edge),
        cmocka_unit_test(what_is_left_is_in_view_and_carries_its_attributes),
        cmocka_unit_test(neighbours_cut_their_shared_side_at_the_same_point),
        cmocka_unit_test(a_line_keeps_the_part_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
