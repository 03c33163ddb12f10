// What the functions that queue a load have in common.
#pragma once

#include "hge/base/error.h"
#include "hge/base/memory.h"

#include <hge/loader.h>

#include <stddef.h>
#include <string.h>

static inline void *new_job(size_t size, size_t name_at, const char *name, void *result,
                            size_t result_size)
{
    if (result)
        memset(result, 0, result_size);
    if (!result || !name) {
        hge_error("%s is NULL", result ? "the file name" : "the place for the result");
        return NULL;
    }
    char *job = hge_alloc(1, size + strlen(name) + 1);
    if (job)
        memcpy(job + name_at, name, strlen(name) + 1);
    return job;
}

// Checks the game's arguments, zeroes its result, and gives a `Type` whose last member,
// `char filename[]`, holds the name. NULL on failure.
#define NEW_JOB(Type, name, result)                                                                \
    ((Type *)new_job(sizeof(Type), offsetof(Type, filename), name, result,                         \
                     sizeof(__typeof__(*(result)))))
