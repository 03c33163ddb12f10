#include "hge/base/suggest.h"

#include "hge/base/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST = 96
};

Suggestion hge_suggestion_for(const char *wanted)
{
    size_t length = strlen(wanted);
    return (Suggestion){.wanted = wanted,
                        .distance = length < 3 || length >= LONGEST ? 0 : (length < 8 ? 2 : 3)};
}

// How many letters must be added, dropped, changed or swapped. Letter case is free.
static int edits_between(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = min_int(min_int(above[j], row[j - 1]) + 1,
                             above[j - 1] + ((a[i - 1] | 32) != (b[j - 1] | 32)));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_int(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void hge_suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    int length = (int)strnlen(candidate, LONGEST),
        wanted_length = (int)strnlen(suggestion->wanted, LONGEST);
    if (length == LONGEST || abs(length - wanted_length) >= suggestion->distance ||
        strcmp(candidate, suggestion->wanted) == 0)
        return;
    int distance = edits_between(suggestion->wanted, wanted_length, candidate, length);
    if (distance < suggestion->distance) {
        suggestion->distance = distance;
        snprintf(suggestion->text, sizeof suggestion->text, "; did you mean '%.*s'?", LONGEST,
                 candidate);
    }
}
