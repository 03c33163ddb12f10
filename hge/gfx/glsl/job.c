#include "hge/gfx/glsl/job.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_WORK = 1 << 26
};

typedef union Allocation {
    union Allocation *next;
    max_align_t alignment;
} Allocation;

void job_fail(Job *job, const char *format, ...)
{
    char text[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    job->request->report(job->request->user, true, job->line, text);
    longjmp(job->way_out, 1);
}

void *job_alloc(Job *job, int count, size_t size)
{
    Allocation *allocation = calloc(1, sizeof *allocation + (size_t)count * size);
    if (!allocation)
        job_fail(job, "out of memory");
    allocation->next = job->allocations;
    job->allocations = allocation;
    return allocation + 1;
}

void job_free(Job *job)
{
    while (job->allocations) {
        Allocation *next = job->allocations->next;
        free(job->allocations);
        job->allocations = next;
    }
}

void job_spend(Job *job, int work)
{
    job->work += work;
    if (job->work > MOST_WORK)
        job_fail(job, "the shader is beyond the limit of what can be compiled");
}
