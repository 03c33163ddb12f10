// What the parts of the hge command share.
#pragma once

#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    EXIT_FAULTS = 1, // in the files
    EXIT_USAGE = 2
};

typedef struct Options {
    char **words; // what is no option, in order
    int word_count;
    const char *language;
    bool json, strict, force;
} Options;

int run_check(const Options *options);
int run_strings(const Options *options);
int run_view(const Options *options);

int usage_error(const char *format, ...) HGE_PRINTF(1, 2);

// The library finds relative names beside the executable, but a command's are in the working
// directory. The result lasts until the command ends.
const char *absolute_path(const char *path);

// From now on each diagnostic is printed once, with its path as the user would type it.
void report_start(bool json, bool to_stdout);
void report_finish(void);
int report_count(hgeSeverity severity);
