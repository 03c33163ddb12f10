// One compilation's memory, and its way out on failure.
#pragma once

#include "hge/base/common.h"
#include "hge/gfx/glsl/compiler.h"

#include <setjmp.h>

typedef struct Job {
    const CompileRequest *request;
    jmp_buf way_out;
    union Allocation *allocations;
    int line;     // of the source, as far as it is known
    int64_t work; // so far, in rough steps
} Job;

// Reports an error at the present line, and leaves through `way_out`.
_Noreturn void job_fail(Job *job, const char *format, ...) HGE_PRINTF(2, 3);

// Zeroed memory, which lasts until job_free().
void *job_alloc(Job *job, int count, size_t size);
void job_free(Job *job);

// Fails once unrolling and inlining have taken too long.
void job_spend(Job *job, int work);
