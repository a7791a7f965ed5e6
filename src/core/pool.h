// A parallel for-loop. The caller works too; between loops the other threads sleep.
#pragma once

#include "core/base.h"

enum { POOL_MAX_THREADS = 64 };

typedef struct Pool Pool;

// `thread` is below pool_threads(), and no two jobs run with the same one at once.
typedef void PoolJob(void *context, int index, int thread);

// How many cores this program may use.
int pool_cores(void);

// 0 asks for a thread for each core. NULL when memory has run out.
Pool *pool_create(int threads);
void pool_destroy(Pool *pool);
int pool_threads(const Pool *pool);

// Starts jobs 0 to count - 1 in order, and returns when all are done. One caller at a time.
void pool_run(Pool *pool, int count, PoolJob *job, void *context);
