#include "platform/pool.h"
#include "support/check.h"

enum { JOBS = 500 };

static void count_index(void *context, int index, int thread) {
    ((int *)context)[index]++;
}

static void count_task(void *task, int thread) {
    ++*(int *)task;
}

TEST(a_pool_runs_each_job_once) {
    Pool *pool = pool_create(4);
    int runs[JOBS] = {0};
    for (int count = 0; count <= JOBS; count += 50) pool_run(pool, count, count_index, runs);
    for (int i = 0; i < JOBS; i++) assert_int_equal(runs[i], 10 - i / 50);
    pool_destroy(pool);
}

TEST(each_task_is_handed_back_done_even_with_a_loop_between) {
    Pool *workers = pool_create(4);
    int runs[POOL_MAX_TASKS] = {0};
    for (int round = 1; round <= 50; round++) {
        for (int i = 0; i < POOL_MAX_TASKS; i++) pool_submit(workers, count_task, &runs[i]);
        int loop[JOBS] = {0};
        pool_run(workers, JOBS, count_index, loop);
        assert_int_equal(loop[JOBS - 1], 1);
        int collected = 0;
        for (const int *task; (task = pool_collect(workers, true)); collected++)
            assert_int_equal(*task, round);
        assert_int_equal(collected, POOL_MAX_TASKS);
    }
    pool_submit(workers, count_task, runs);
    pool_destroy(workers);
}

TEST(a_loop_that_is_left_to_the_workers_is_whole_once_ended) {
    for (int threads = 1; threads <= 3; threads++) {
        Pool *pool = pool_create(threads);
        int runs[JOBS] = {0};
        for (int round = 1; round <= 20; round++) {
            pool_begin(pool, JOBS, (round - 5) * 40, count_index, runs);
            pool_end(pool);
            pool_end(pool);
            for (int i = 0; i < JOBS; i++) assert_int_equal(runs[i], round);
        }
        pool_destroy(pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pool_runs_each_job_once),
        cmocka_unit_test(each_task_is_handed_back_done_even_with_a_loop_between),
        cmocka_unit_test(a_loop_that_is_left_to_the_workers_is_whole_once_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
