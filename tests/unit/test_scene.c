#include "core/random.h"
#include "scene/scene.h"
#include "support/check.h"

static Scene scene;

static void assert_at(int node, double x, double y, double z) {
    assert_near(scene.nodes[node].origin.x, x, 1e-4);
    assert_near(scene.nodes[node].origin.y, y, 1e-4);
    assert_near(scene.nodes[node].origin.z, z, 1e-4);
}

static int add_at(int parent, double x, double y, double z) {
    int node = scene_add(&scene, parent);
    scene.nodes[node].position = (Position){x, y, z};
    return node;
}

static int count_below(int node) {
    int count = 0;
    for (int child = scene.nodes[node].first_child; child != NO_NODE;
         child = scene.nodes[child].next_sibling) {
        assert_int_equal(scene.nodes[child].parent, node);
        count += 1 + count_below(child);
    }
    return count;
}

TEST(a_child_is_carried_and_turned_by_its_parents) {
    scene_clear(&scene);
    int body = add_at(SCENE_ROOT, 10, 0, 0), head = add_at(body, 0, 2, 0);
    int nose = add_at(head, 0, 0, -2);
    scene.nodes[body].angles.yaw = PI / 2;
    scene.nodes[head].angles.pitch = PI / 6;
    scene.nodes[nose].angles.roll = 0.25F;
    scene_update_tree(&scene, SCENE_ROOT, 0);
    assert_at(nose, 10 + sqrt(3), 3, 0);
    Angles angles = scene_placement(&scene, &scene, nose, 1).angles;
    assert_near(angles.yaw, PI / 2, 1e-5);
    assert_near(angles.pitch, PI / 6, 1e-5);
    assert_near(angles.roll, 0.25, 1e-5);
}

TEST(motion_is_the_same_in_one_step_as_in_many) {
    for (int steps = 1; steps <= 64; steps *= 8) {
        scene_clear(&scene);
        int node = add_at(SCENE_ROOT, 1, 0, 0);
        scene.nodes[node].velocity = vec3_of(2, 10, -1);
        scene.nodes[node].acceleration.y = -8;
        scene.nodes[node].spin.yaw = 0.5F;
        scene.nodes[node].spin_acceleration.roll = 0.25F;
        for (int i = 0; i < steps; i++) scene_update_tree(&scene, SCENE_ROOT, 2 / (float)steps);
        assert_at(node, 5, 4, -2);
        assert_near(scene.nodes[node].angles.yaw, 1, 1e-5);
        assert_near(scene.nodes[node].angles.roll, 0.5, 1e-5);
    }
}

TEST(updating_one_node_leaves_its_children_and_siblings) {
    scene_clear(&scene);
    int parent = add_at(SCENE_ROOT, 1, 0, 0), child = add_at(parent, 0, 1, 0);
    int sibling = add_at(SCENE_ROOT, 7, 0, 0);
    scene_update_node(&scene, parent, 0);
    assert_at(parent, 1, 0, 0);
    assert_at(child, 0, 0, 0);
    scene_update_tree(&scene, parent, 0);
    assert_at(child, 1, 1, 0);
    assert_at(sibling, 0, 0, 0);
}

TEST(a_new_parent_takes_the_whole_branch_but_no_loop_is_made) {
    scene_clear(&scene);
    int left = add_at(SCENE_ROOT, -5, 0, 0), right = add_at(SCENE_ROOT, 5, 0, 0);
    int arm = add_at(left, 0, 1, 0), hand = add_at(arm, 0, 0, 1);
    assert_true(scene_set_parent(&scene, arm, right));
    assert_false(scene_set_parent(&scene, right, hand));
    assert_false(scene_set_parent(&scene, arm, arm));
    assert_false(scene_set_parent(&scene, SCENE_ROOT, left));
    scene_update_tree(&scene, SCENE_ROOT, 0);
    assert_at(hand, 5, 1, 1);
    assert_int_equal(count_below(left), 0);
}

TEST(no_node_is_lost_whatever_is_added_moved_and_removed) {
    Random random = {1};
    scene_clear(&scene);
    for (int i = 0; i < 3000; i++) {
        int picked[2] = {SCENE_ROOT, SCENE_ROOT};
        for (int which = 0; which < 2; which++)
            while (scene.nodes[picked[which]].first_child && random_below(&random, 4))
                picked[which] = scene.nodes[picked[which]].first_child;
        int before = count_below(SCENE_ROOT), change = 0, lot = random_below(&random, 8);
        if (lot == 0 && picked[0] != SCENE_ROOT) {
            change = -1 - count_below(picked[0]);
            scene_remove(&scene, picked[0]);
        } else if (lot < 3) {
            scene_set_parent(&scene, picked[0], picked[1]);
        } else {
            change = scene_add(&scene, picked[0]) != NO_NODE;
        }
        assert_int_equal(count_below(SCENE_ROOT), before + change);
    }
    scene_remove(&scene, SCENE_ROOT);
    for (int i = 1; i < SCENE_MAX_NODES; i++) assert_true(scene_add(&scene, SCENE_ROOT) != NO_NODE);
    assert_int_equal(scene_add(&scene, SCENE_ROOT), NO_NODE);
}

TEST(blending_turns_the_short_way_and_keeps_millimetres_far_out) {
    static Scene before;
    scene_clear(&scene);
    int node = add_at(SCENE_ROOT, 50000.001, 0, 0);
    scene.nodes[node].angles.yaw = PI - 0.1F;
    scene.nodes[node].spin.yaw = 0.4F;
    scene.nodes[node].velocity.x = 0.002F;
    scene_update_node(&scene, node, 0);
    before = scene;
    scene_update_node(&scene, node, 1);
    Placement half = scene_placement(&before, &scene, node, 0.5F);
    assert_near(half.position.x, 50000.002, 1e-6);
    assert_near(angle_between(PI + 0.1F, half.angles.yaw), 0, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_is_carried_and_turned_by_its_parents),
        cmocka_unit_test(motion_is_the_same_in_one_step_as_in_many),
        cmocka_unit_test(updating_one_node_leaves_its_children_and_siblings),
        cmocka_unit_test(a_new_parent_takes_the_whole_branch_but_no_loop_is_made),
        cmocka_unit_test(no_node_is_lost_whatever_is_added_moved_and_removed),
        cmocka_unit_test(blending_turns_the_short_way_and_keeps_millimetres_far_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
