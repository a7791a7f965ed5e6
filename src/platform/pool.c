#include "platform/pool.h"

#include <assert.h>
#include <stdatomic.h>

#include "platform/os.h"

typedef struct {
    Pool *pool;
    OsThread *thread;
    int number;
} PoolWorker;

typedef struct {
    PoolTask *run;
    void *context;
} QueuedTask;

typedef struct {
    QueuedTask tasks[POOL_MAX_TASKS];
    int first, count;
} TaskQueue;

struct Pool {
    OsMutex *lock;
    OsCondition *started, *finished;
    int threads;
    PoolWorker workers[POOL_MAX_THREADS];
    bool closing;

    PoolJob *job;
    void *context;
    int count;
    atomic_int next;
    int busy; // workers inside the current loop
    unsigned round;
    bool open; // a worker that wakes after the loop has closed stays out of it

    TaskQueue waiting, done;
    int tasks_out; // submitted and not yet collected
};

static void queue_push(TaskQueue *queue, QueuedTask task) {
    queue->tasks[(queue->first + queue->count++) % POOL_MAX_TASKS] = task;
}

static QueuedTask queue_pop(TaskQueue *queue) {
    QueuedTask task = queue->tasks[queue->first];
    queue->first = (queue->first + 1) % POOL_MAX_TASKS;
    queue->count--;
    return task;
}

// This and the next are called and left with the lock held.
static void run_task(Pool *pool, int thread) {
    QueuedTask task = queue_pop(&pool->waiting);
    os_unlock(pool->lock);
    task.run(task.context, thread);
    os_lock(pool->lock);
    queue_push(&pool->done, task);
    os_wake_one(pool->finished);
}

static void run_jobs(Pool *pool, int thread, int until) {
    pool->busy++;
    os_unlock(pool->lock);
    for (int index; atomic_load(&pool->next) < until &&
                    (index = atomic_fetch_add(&pool->next, 1)) < pool->count;)
        pool->job(pool->context, index, thread);
    os_lock(pool->lock);
    if (--pool->busy == 0) os_wake_one(pool->finished);
}

static void work(void *context) {
    const PoolWorker *worker = context;
    Pool *pool = worker->pool;
    os_lock(pool->lock);
    for (unsigned round = 0; !pool->closing;) {
        if (pool->open && pool->round != round) {
            round = pool->round;
            run_jobs(pool, worker->number, pool->count);
        } else if (pool->waiting.count) {
            run_task(pool, worker->number);
        } else {
            os_wait(pool->started, pool->lock);
        }
    }
    os_unlock(pool->lock);
}

Pool *pool_create(int threads) {
    Pool *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    pool->lock = os_mutex_create();
    pool->started = os_condition_create();
    pool->finished = os_condition_create();
    if (!pool->lock || !pool->started || !pool->finished) {
        pool_destroy(pool);
        return NULL;
    }
    if (threads == POOL_ALL_CORES) threads = os_cores();
    for (pool->threads = 1; pool->threads < threads && pool->threads < POOL_MAX_THREADS;
         pool->threads++) {
        PoolWorker *worker = &pool->workers[pool->threads];
        *worker = (PoolWorker){.pool = pool, .number = pool->threads};
        worker->thread = os_thread_create(work, worker);
        if (!worker->thread) break;
    }
    return pool;
}

void pool_destroy(Pool *pool) {
    if (!pool) return;
    if (pool->threads > 1) {
        os_lock(pool->lock);
        pool->closing = true;
        os_wake_all(pool->started);
        os_unlock(pool->lock);
    }
    for (int i = 1; i < pool->threads; i++) os_thread_join(pool->workers[i].thread);
    os_condition_destroy(pool->started);
    os_condition_destroy(pool->finished);
    os_mutex_destroy(pool->lock);
    free(pool);
}

int pool_threads(const Pool *pool) {
    return pool->threads;
}

void pool_begin(Pool *pool, int count, int started, PoolJob *job, void *context) {
    os_lock(pool->lock);
    pool->job = job;
    pool->context = context;
    pool->count = count;
    atomic_store(&pool->next, 0);
    pool->round++;
    pool->open = true;
    os_unlock(pool->lock);
    if (count > 1 || started < count) os_wake_all(pool->started);
    os_lock(pool->lock);
    run_jobs(pool, 0, pool->threads > 1 ? started : count);
    os_unlock(pool->lock);
}

void pool_end(Pool *pool) {
    os_lock(pool->lock);
    run_jobs(pool, 0, pool->count);
    pool->open = false;
    while (pool->busy) os_wait(pool->finished, pool->lock);
    os_unlock(pool->lock);
}

void pool_run(Pool *pool, int count, PoolJob *job, void *context) {
    pool_begin(pool, count, count, job, context);
    pool_end(pool);
}

void pool_submit(Pool *pool, PoolTask *task, void *context) {
    assert(pool->tasks_out < POOL_MAX_TASKS);
    os_lock(pool->lock);
    pool->tasks_out++;
    queue_push(&pool->waiting, (QueuedTask){task, context});
    if (pool->threads == 1) run_task(pool, 0);
    os_wake_one(pool->started);
    os_unlock(pool->lock);
}

void *pool_collect(Pool *pool, bool wait) {
    os_lock(pool->lock);
    while (wait && pool->tasks_out && !pool->done.count) {
        if (pool->waiting.count)
            run_task(pool, 0);
        else
            os_wait(pool->finished, pool->lock);
    }
    void *context = NULL;
    if (pool->done.count) {
        context = queue_pop(&pool->done).context;
        pool->tasks_out--;
    }
    os_unlock(pool->lock);
    return context;
}
