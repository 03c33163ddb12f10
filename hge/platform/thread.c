#include "hge/platform/thread.h"

#include "hge/base/memory.h"

#include <SDL.h>
#include <stdatomic.h>

struct Thread {
    SDL_Thread *handle;
    SDL_sem *call;
    int (*work)(void);
    atomic_bool stopping;
};

static int repeat_work(void *own)
{
    Thread *thread = own;
    while (!atomic_load(&thread->stopping))
        SDL_SemWaitTimeout(thread->call, (Uint32)thread->work());
    return 0;
}

Thread *hge_thread_start(const char *name, int (*work)(void))
{
    Thread *thread = NEW(Thread);
    if (!thread)
        return NULL;
    thread->work = work;
    thread->call = SDL_CreateSemaphore(0);
    thread->handle = thread->call ? SDL_CreateThread(repeat_work, name, thread) : NULL;
    if (thread->handle)
        return thread;
    hge_thread_stop(thread);
    return NULL;
}

void hge_thread_wake(Thread *thread)
{
    if (thread && thread->handle)
        SDL_SemPost(thread->call);
}

void hge_thread_stop(Thread *thread)
{
    if (!thread)
        return;
    atomic_store(&thread->stopping, true);
    hge_thread_wake(thread);
    SDL_WaitThread(thread->handle, NULL);
    SDL_DestroySemaphore(thread->call);
    hge_free(thread);
}
