#include "core/pool.h"
#include "core/workers.h"
#include "support/check.h"

enum { JOBS = 500 };

static void count_index(void *context, int index, int thread) {
    ((int *)context)[index]++;
}

static void count_task(void *task, Arena *scratch) {
    ++*(int *)task;
}

TEST(a_pool_runs_each_job_once) {
    Pool *pool = pool_create(4);
    int runs[JOBS] = {0};
    for (int count = 0; count <= JOBS; count += 50) pool_run(pool, count, count_index, runs);
    for (int i = 0; i < JOBS; i++) assert_int_equal(runs[i], 10 - i / 50);
    pool_destroy(pool);
}

TEST(workers_hand_back_each_task_done) {
    Workers *workers = workers_create(4, count_task);
    int runs[WORKERS_MAX_TASKS] = {0};
    for (int round = 1; round <= 50; round++) {
        for (int i = 0; i < WORKERS_MAX_TASKS; i++) workers_submit(workers, &runs[i]);
        int collected = 0;
        for (const int *task; (task = workers_collect(workers, true)); collected++)
            assert_int_equal(*task, round);
        assert_int_equal(collected, WORKERS_MAX_TASKS);
    }
    workers_submit(workers, runs);
    workers_destroy(workers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pool_runs_each_job_once),
        cmocka_unit_test(workers_hand_back_each_task_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
