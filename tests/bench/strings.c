// Finding a string by the index, beside walking the list as HGE does.
#include "bench.h"

#include <hge/helpers.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRINGS = 10000,
    ROUNDS = 15
};

static char names[STRINGS][32];

static const char *walk_to(const hgeStringTable *table, const char *name)
{
    const hgeNamedString *entry = hgeStringTable_GetFirst(table);
    while (entry && strcmp(entry->name, name) != 0)
        entry = entry->next;
    return entry ? entry->string : NULL;
}

// Nanoseconds a look-up, in a scattered order; 0 if one fails.
static double time_finding(const char *(*find)(const hgeStringTable *, const char *),
                           const hgeStringTable *table, int count)
{
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        for (int i = 0; i < count; i++) {
            if (!find(table, names[i * 7919 % STRINGS]))
                return 0;
        }
        times[round] = (bench_now() - start) * 1e9 / count;
    }
    return bench_median(times, ROUNDS);
}

static char *make_table(int count, size_t *size)
{
    char *text = NULL;
    FILE *file = open_memstream(&text, size);
    fputs("[HGESTRINGTABLE]\n", file);
    for (int i = 0; i < count; i++) {
        char name[sizeof *names];
        snprintf(name, sizeof name, "dialogue.chapter%d.line%d", i / 100, i % 100);
        fprintf(file, "%s = \"This is what is said in line %d.\"\n", name, i);
        if (i < STRINGS)
            memcpy(names[i], name, sizeof name);
    }
    fclose(file);
    return text;
}

// In milliseconds.
static double time_loading(int count)
{
    size_t size = 0;
    char *text = make_table(count, &size);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        hgeStringTable *table = hgeStringTable_LoadMemory(text, size, NULL, NULL);
        times[round] = (bench_now() - start) * 1000;
        hgeStringTable_Destroy(table);
    }
    free(text);
    return bench_median(times, ROUNDS);
}

bool bench_strings(void)
{
    if (!bench_wanted("strings"))
        return true;
    size_t size = 0;
    char *text = make_table(STRINGS, &size);
    hgeStringTable *table = hgeStringTable_LoadMemory(text, size, NULL, NULL);
    double indexed = time_finding(hgeStringTable_GetString, table, STRINGS),
           walked = time_finding(walk_to, table, 200);
    printf(
        "strings: one among %d takes %.0f ns, %.0f times as fast as walking the list (%.0f ns)\n",
        STRINGS, indexed, walked / indexed, walked);
    double small = time_loading(20000), large = time_loading(200000);
    printf("  200,000 load in %.0f ms, which is %.1f times the %.1f ms of 20,000\n\n", large,
           large / small, small);
    hgeStringTable_Destroy(table);
    free(text);
    return indexed > 0;
}
