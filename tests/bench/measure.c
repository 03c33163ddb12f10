// The benchmarks that draw no scene. bench.py runs each in a process of its own.
#include "bench.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "";
    if (strcmp(name, "strings") == 0)
        return !bench_strings();
    if (strcmp(name, "sound") == 0)
        return !bench_sound();
    fputs("usage: measure strings | sound\n", stderr);
    return 2;
}
