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

static char names[STRINGS][40];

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

static char *make_table(size_t *size)
{
    char *text = NULL;
    FILE *file = open_memstream(&text, size);
    fputs("[HGESTRINGTABLE]\n", file);
    for (int i = 0; i < STRINGS; i++) {
        snprintf(names[i], sizeof *names, "dialogue.chapter%d.line%d", i / 100, i % 100);
        fprintf(file, "%s = \"This is what is said in line %d.\"\n", names[i], i);
    }
    fclose(file);
    return text;
}

bool bench_strings(void)
{
    size_t size = 0;
    char *text = make_table(&size);
    hgeStringTable *table = hgeStringTable_LoadMemory(text, size, NULL, NULL);
    double indexed = time_finding(hgeStringTable_GetString, table, STRINGS),
           walked = time_finding(walk_to, table, 200);
    printf("{\"ours\": %.1f, \"peer\": %.1f}\n", indexed, walked);
    hgeStringTable_Destroy(table);
    free(text);
    return indexed > 0;
}
