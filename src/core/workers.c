#include "core/workers.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

#include "core/pool.h"

typedef struct {
    void *tasks[WORKERS_MAX_TASKS];
    int first, count;
} Queue;

struct Workers {
    WorkerJob *job;
    pthread_mutex_t lock;
    pthread_cond_t submitted, finished;
    Queue waiting, done;
    int out; // submitted and not yet collected
    Arena owner_scratch;
    bool closing;
    int thread_count;
    pthread_t threads[WORKERS_MAX_THREADS];
};

static void queue_push(Queue *queue, void *task) {
    queue->tasks[(queue->first + queue->count++) % WORKERS_MAX_TASKS] = task;
}

static void *queue_pop(Queue *queue) {
    void *task = queue->tasks[queue->first];
    queue->first = (queue->first + 1) % WORKERS_MAX_TASKS;
    queue->count--;
    return task;
}

// Called and left with the lock held.
static void do_next_task(Workers *workers, Arena *scratch) {
    void *task = queue_pop(&workers->waiting);
    pthread_mutex_unlock(&workers->lock);
    arena_reset(scratch);
    workers->job(task, scratch);
    pthread_mutex_lock(&workers->lock);
    queue_push(&workers->done, task);
    pthread_cond_signal(&workers->finished);
}

static void *work(void *context) {
    Workers *workers = context;
    Arena scratch = {0};
    pthread_mutex_lock(&workers->lock);
    while (!workers->closing) {
        if (workers->waiting.count)
            do_next_task(workers, &scratch);
        else
            pthread_cond_wait(&workers->submitted, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
    arena_free(&scratch);
    return NULL;
}

Workers *workers_create(int cores, WorkerJob *job) {
    Workers *workers = malloc(sizeof *workers);
    if (!workers) return NULL;
    *workers = (Workers){.job = job,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .submitted = PTHREAD_COND_INITIALIZER,
                         .finished = PTHREAD_COND_INITIALIZER};
    int wanted = (cores ? cores : pool_cores()) - 1;
    do {
        if (pthread_create(&workers->threads[workers->thread_count], NULL, work, workers)) break;
    } while (++workers->thread_count < wanted && workers->thread_count < WORKERS_MAX_THREADS);
    if (workers->thread_count) return workers;
    free(workers);
    return NULL;
}

void workers_destroy(Workers *workers) {
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->submitted);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++) pthread_join(workers->threads[i], NULL);
    arena_free(&workers->owner_scratch);
    free(workers);
}

void workers_submit(Workers *workers, void *task) {
    assert(workers->out < WORKERS_MAX_TASKS);
    pthread_mutex_lock(&workers->lock);
    workers->out++;
    queue_push(&workers->waiting, task);
    pthread_cond_signal(&workers->submitted);
    pthread_mutex_unlock(&workers->lock);
}

void *workers_collect(Workers *workers, bool wait) {
    pthread_mutex_lock(&workers->lock);
    while (wait && workers->out && !workers->done.count) {
        if (workers->waiting.count)
            do_next_task(workers, &workers->owner_scratch);
        else
            pthread_cond_wait(&workers->finished, &workers->lock);
    }
    void *task = workers->done.count ? queue_pop(&workers->done) : NULL;
    workers->out -= task != NULL;
    pthread_mutex_unlock(&workers->lock);
    return task;
}
