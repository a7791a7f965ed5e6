// The thread pool. It runs a parallel for-loop, in which the caller works too, or tasks in the
// background while the caller gets on with its frame. Idle threads sleep. One thread owns a pool.
#pragma once

#include "core/base.h"

enum { POOL_MAX_THREADS = 64, POOL_MAX_TASKS = 32 };
enum { POOL_ALL_CORES = 0, POOL_ONE_WORKER = 2 };

typedef struct Pool Pool;

// `thread` is below pool_threads(), and no two run with the same one at once. The owner's is 0.
typedef void PoolJob(void *context, int index, int thread);
typedef void PoolTask(void *context, int thread);

// The owner counts among the `threads`. NULL when memory has run out.
Pool *pool_create(int threads);
// Waits for the tasks that have started, and drops the rest. Takes NULL.
void pool_destroy(Pool *pool);
int pool_threads(const Pool *pool);

// Starts jobs 0 to count - 1 in order, and returns when all are done.
void pool_run(Pool *pool, int count, PoolJob *job, void *context);

// The same in two steps. The first returns once `started` of the jobs have been, and leaves the
// rest to the workers. The second lends a hand until all are done, and does nothing if they were.
void pool_begin(Pool *pool, int count, int started, PoolJob *job, void *context);
void pool_end(Pool *pool);

// Tasks start in order; with no worker, here and now. At most POOL_MAX_TASKS may be out at once.
void pool_submit(Pool *pool, PoolTask *task, void *context);
// A finished task's context, or NULL. With `wait`, it lends a hand, and is NULL only when no task
// is out.
void *pool_collect(Pool *pool, bool wait);
