// "Did you mean": the nearest of some names to one that was not found.
#pragma once

#include <hge/api.h>

// In one file. Each looks at every name, so thousands would take minutes.
enum {
    MOST_SUGGESTIONS = 100
};

typedef struct Suggestion {
    const char *wanted;
    int distance;
    char text[128]; // "; did you mean 'name'?", or "" while nothing is near enough
} Suggestion;

Suggestion hge_suggestion_for(const char *wanted);
void hge_suggestion_consider(Suggestion *suggestion, const char *candidate);
