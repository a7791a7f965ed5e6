// Threads that do one kind of task in the background, while their owner gets on with its frame.
// Idle workers sleep. All of these are for the owner's thread.
#pragma once

#include "core/arena.h"

enum { WORKERS_MAX_TASKS = 32, WORKERS_MAX_THREADS = 8 };

typedef struct Workers Workers;

// `scratch` is the thread's own, and starts each task empty.
typedef void WorkerJob(void *task, Arena *scratch);

// One thread fewer than `cores` (0 for all there are), but at least one. NULL on failure.
Workers *workers_create(int cores, WorkerJob *job);

// Waits for the tasks that have started, and drops the rest. Takes NULL.
void workers_destroy(Workers *workers);

// Tasks start in order. At most WORKERS_MAX_TASKS may be out at once.
void workers_submit(Workers *workers, void *task);

// A finished task, or NULL. With `wait`, it lends a hand, and is NULL only when none is out.
void *workers_collect(Workers *workers, bool wait);
