// bench [NAME...] runs the named benchmarks or scenes, or all of them.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char **names;
static bool any_wanted;

double bench_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

bool bench_wanted(const char *name)
{
    bool wanted = !names[0];
    for (char **asked = names; *asked; asked++)
        wanted |= strcmp(*asked, name) == 0;
    any_wanted |= wanted;
    return wanted;
}

int main(int argc, char **argv)
{
    (void)argc;
    names = argv + 1;
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool ran = bench_sprites() && bench_strings() && bench_sound();
    if (!any_wanted)
        fprintf(stderr, "no benchmark has that name; docs/performance.md lists them\n");
    return ran && any_wanted ? 0 : 1;
}
