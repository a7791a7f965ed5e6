#include "core/pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    Pool *pool;
    pthread_t handle;
    int number;
} Worker;

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t started, finished;
    PoolJob *job;
    void *context;
    int count;
    atomic_int next;
    int busy; // workers inside the current loop
    unsigned round;
    bool open, closing; // a worker that wakes after the loop has closed stays out of it
    int threads;
    Worker workers[POOL_MAX_THREADS];
};

static void take_jobs(Pool *pool, int thread) {
    for (int index; (index = atomic_fetch_add(&pool->next, 1)) < pool->count;)
        pool->job(pool->context, index, thread);
}

static void *work(void *argument) {
    Worker *worker = argument;
    Pool *pool = worker->pool;
    unsigned round = 0;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        if (!pool->open || pool->round == round) {
            pthread_cond_wait(&pool->started, &pool->lock);
            continue;
        }
        round = pool->round;
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        take_jobs(pool, worker->number);
        pthread_mutex_lock(&pool->lock);
        if (--pool->busy == 0) pthread_cond_signal(&pool->finished);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

int pool_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Pool *pool_create(int threads) {
    Pool *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->started, NULL);
    pthread_cond_init(&pool->finished, NULL);
    if (threads <= 0) threads = pool_cores();
    for (pool->threads = 1; pool->threads < threads && pool->threads < POOL_MAX_THREADS;) {
        Worker *worker = &pool->workers[pool->threads];
        *worker = (Worker){.pool = pool, .number = pool->threads};
        if (pthread_create(&worker->handle, NULL, work, worker) != 0) break;
        pool->threads++;
    }
    return pool;
}

void pool_destroy(Pool *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->started);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 1; i < pool->threads; i++) pthread_join(pool->workers[i].handle, NULL);
    pthread_cond_destroy(&pool->started);
    pthread_cond_destroy(&pool->finished);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int pool_threads(const Pool *pool) {
    return pool->threads;
}

void pool_run(Pool *pool, int count, PoolJob *job, void *context) {
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->context = context;
    pool->count = count;
    atomic_store(&pool->next, 0);
    pool->round++;
    pool->open = true;
    pthread_mutex_unlock(&pool->lock);
    if (count > 1) pthread_cond_broadcast(&pool->started);

    take_jobs(pool, 0);

    pthread_mutex_lock(&pool->lock);
    pool->open = false;
    while (pool->busy) pthread_cond_wait(&pool->finished, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}
