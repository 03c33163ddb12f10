// Linked with an example's own objects, in place of hgeSystem_Start(). It notes when each frame
// begins and ends, and prints that as JSON. BENCH_WINDOW=1920x1080 sizes the window.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_FRAMES = 20000
};

static hgeFrameFunc example_frame;
static double began[MOST_FRAMES], ended[MOST_FRAMES], cpu_at_first;
static int frames;

bool __real_hgeSystem_Start(hgeFrameFunc frame, void *user);

static bool timed_frame(void *user)
{
    began[frames] = bench_now();
    const bool over = example_frame(user);
    ended[frames] = bench_now();
    if (frames == 0)
        cpu_at_first = bench_cpu_time();
    return ++frames == MOST_FRAMES || over;
}

static void print_times(const char *name, const double *times)
{
    printf("\"%s\": [", name);
    for (int i = 0; i < frames; i++)
        printf("%s%.6f", i ? ", " : "", times[i]);
    printf("], ");
}

bool __wrap_hgeSystem_Start(hgeFrameFunc frame, void *user)
{
    example_frame = frame;
    char *size = getenv("BENCH_WINDOW");
    int width = size ? (int)strtol(size, &size, 10) : 0;
    if (width && !hgeSystem_SetWindowSize(width, *size ? atoi(size + 1) : 0))
        return false;
    const bool ran = __real_hgeSystem_Start(timed_frame, user);
    const double cpu = bench_cpu_time() - cpu_at_first;
    int height;
    hgeSystem_GetWindowSize(&width, &height);
    printf("{\"width\": %d, \"height\": %d, ", width, height);
    print_times("began", began);
    print_times("ended", ended);
    printf("\"cpu\": %.6f, \"peak_kib\": %.0f}\n", cpu, bench_peak_kib());
    return ran;
}
