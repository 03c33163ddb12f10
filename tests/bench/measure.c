// The benchmarks that race no other library. bench.py runs each in a process of its own.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "strings") == 0)
        return !bench_strings();
    if (argc == 2 && strcmp(argv[1], "sound") == 0)
        return !bench_sound();
    if (argc == 4 && strcmp(argv[1], "particles") == 0)
        return !bench_particles(atoi(argv[2]), (float)atof(argv[3]));
    if (argc == 5 && strcmp(argv[1], "scaling") == 0)
        return !bench_scaling(argv[2], atoi(argv[3]), argv[4]);
    if (argc == 4 && strcmp(argv[1], "shader") == 0)
        return !bench_shader(atoi(argv[2]), atoi(argv[3]));
    if (argc == 5 && strcmp(argv[1], "loading") == 0)
        return !bench_loading(argv[2], atoi(argv[3]), argv[4]);
    fputs("usage: measure strings | sound | particles COUNT LIFE | scaling JOB COUNT FOLDER |\n"
          "       loading WAY COUNT FOLDER | shader NUMBER FRAMES\n",
          stderr);
    return 2;
}
