#include "host.h"
#include "tool.h"

#include <stdio.h>
#include <time.h>

static double next_time; // 0 between jobs
static bool line_is_open;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void progress(const char *job, int done, int total)
{
    bool terminal = errors_go_to_terminal();
    double now = seconds_now(), pause = terminal ? 0.1 : 2;
    if (next_time == 0)
        next_time = now + pause;
    if (now < next_time)
        return;
    next_time = now + pause;
    fprintf(stderr, "%s%s: %d of %d%s", terminal ? "\r\033[K" : "", job, done, total,
            terminal ? "" : "\n");
    line_is_open = terminal;
}

void progress_end(void)
{
    if (line_is_open)
        fputs("\r\033[K", stderr);
    line_is_open = false;
    next_time = 0;
}
