// A pool of threads that sleep between jobs.
#pragma once

#include <hge/api.h>

// Starts as many as HGE_THREADS asks for, or one a core. The caller's thread counts as one.
bool hge_workers_start(void);
void hge_workers_stop(void);
int hge_workers_count(void);

// `worker` numbers the thread, from 0.
typedef void (*WorkerJob)(int index, int worker);

// Does jobs 0 to count - 1, in any order and on any thread, and waits for them all.
void hge_workers_run(WorkerJob job, int count);
