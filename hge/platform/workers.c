#include "hge/platform/workers.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/environment.h"

#include <SDL.h>
#include <stdatomic.h>

enum {
    MAX_THREADS = 256,
    MOST_USEFUL_THREADS = 16, // a screen has too few bands to keep more busy
};

typedef struct Share {
    atomic_int next;
    int end;
} Share;

static struct {
    SDL_Thread *helpers[MAX_THREADS];
    int helper_count;
    SDL_sem *wake, *done;
    WorkerJob job; // NULL tells the helpers to end
    Share shares[MAX_THREADS];
} pool;

// A thread does its own share first: that is the part of the picture that its cache holds.
static void take_jobs(int worker)
{
    const int workers = hge_workers_count();
    for (int i = 0; i < workers; i++) {
        Share *share = &pool.shares[(worker + i) % workers];
        for (int index; (index = atomic_fetch_add(&share->next, 1)) < share->end;)
            pool.job(index, worker);
    }
}

static int help(void *own_slot)
{
    const int worker = (int)((SDL_Thread **)own_slot - pool.helpers) + 1;
    while (SDL_SemWait(pool.wake) == 0 && pool.job) {
        take_jobs(worker);
        SDL_SemPost(pool.done);
    }
    return 0;
}

bool hge_workers_start(void)
{
    int threads = min_int(SDL_GetCPUCount(), MOST_USEFUL_THREADS);
    if (!hge_env_number("HGE_THREADS", 1, MAX_THREADS, &threads))
        return false;
    pool.wake = SDL_CreateSemaphore(0);
    pool.done = SDL_CreateSemaphore(0);
    while (pool.wake && pool.done && pool.helper_count + 1 < threads) {
        SDL_Thread *helper =
            SDL_CreateThread(help, "hge renderer", &pool.helpers[pool.helper_count]);
        if (!helper)
            break;
        pool.helpers[pool.helper_count++] = helper;
    }
    if (hge_workers_count() == threads || !hge_env_text("HGE_THREADS"))
        return true;
    hge_error("cannot start the %d threads that HGE_THREADS asks for: %s", threads, SDL_GetError());
    hge_workers_stop();
    return false;
}

void hge_workers_stop(void)
{
    pool.job = NULL;
    for (int i = 0; i < pool.helper_count; i++)
        SDL_SemPost(pool.wake);
    while (pool.helper_count)
        SDL_WaitThread(pool.helpers[--pool.helper_count], NULL);
    SDL_DestroySemaphore(pool.wake);
    SDL_DestroySemaphore(pool.done);
    pool.wake = pool.done = NULL;
}

int hge_workers_count(void)
{
    return pool.helper_count + 1;
}

void hge_workers_run(WorkerJob job, int count)
{
    pool.job = job;
    const int workers = hge_workers_count();
    for (int i = 0; i < workers; i++) {
        atomic_store(&pool.shares[i].next, count * i / workers);
        pool.shares[i].end = count * (i + 1) / workers;
    }
    int woken = min_int(pool.helper_count, count - 1);
    for (int i = 0; i < woken; i++)
        SDL_SemPost(pool.wake);
    take_jobs(0);
    // A helper that has not woken yet has nothing left to do: take its call back.
    while (woken > 0 && SDL_SemTryWait(pool.wake) == 0)
        woken--;
    for (int i = 0; i < woken; i++)
        SDL_SemWait(pool.done);
}
