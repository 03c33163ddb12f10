#include "hge/base/callbacks.h"

#include "hge/base/error.h"
#include "hge/base/memory.h"

typedef struct Job {
    void (*run)(void *object);
    void *object;
} Job;

typedef ARRAY(Job) Jobs;

static _Thread_local int depth;
static _Thread_local Jobs jobs;

void hge_callback_begin(void)
{
    depth++;
}

void hge_callback_end(void)
{
    depth--;
}

bool hge_in_callback(void)
{
    return depth > 0;
}

bool hge_put_off(void (*job)(void *object), void *object)
{
    if (!depth)
        return false;
    // With no memory the job is lost, which only leaks. A report would call the sink again.
    Attempt noting = {.quiet = true};
    hge_attempt_begin(&noting);
    (void)ARRAY_PUSH(jobs, (Job){job, object});
    hge_attempt_end(&noting);
    return true;
}

void hge_do_put_off(void)
{
    if (depth)
        return;
    Jobs due = jobs;
    jobs = (Jobs){0};
    for (int i = 0; i < due.count; i++)
        due.items[i].run(due.items[i].object);
    ARRAY_FREE(due);
}
