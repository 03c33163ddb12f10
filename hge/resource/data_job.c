// Reading a whole file in the background.
#include "hge/base/later.h"

#include <hge/resource.h>

typedef struct DataJob {
    void *data, **result;
    size_t size, *size_result;
    char filename[];
} DataJob;

static bool work(void *user)
{
    DataJob *job = user;
    job->data = hgeResource_Load(job->filename, &job->size);
    return true;
}

static bool finish(void *user)
{
    DataJob *job = user;
    *job->result = job->data;
    if (job->size_result)
        *job->size_result = job->size;
    job->data = NULL;
    return *job->result != NULL;
}

static void destroy(void *user)
{
    DataJob *job = user;
    hge_free(job->data);
    hge_free(job);
}

bool hgeResource_LoadLater(hgeLoader *loader, const char *filename, void **result, size_t *size)
{
    static const hgeLoadSteps steps = {.work = work, .finish = finish, .destroy = destroy};
    DataJob *job = NEW_JOB(DataJob, filename, result);
    if (size)
        *size = 0;
    if (!job)
        return false;
    job->result = result;
    job->size_result = size;
    return hgeLoader_Add(loader, filename, &steps, job);
}
