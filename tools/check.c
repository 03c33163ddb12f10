#include "tool.h"

#include <stdio.h>

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

int run_check(const Options *options)
{
    if (options->word_count == 0)
        return usage_error("check needs a file or a folder");
    if (!hgeSystem_Initiate(&(hgeConfig){.width = 1, .height = 1, .headless = true}))
        return EXIT_FAULTS;
    int files = 0;
    for (int i = 0; i < options->word_count; i++)
        files += hgeCheck_Path(absolute_path(options->words[i]));
    int errors = report_count(HGE_ERROR), warnings = report_count(HGE_WARNING);
    fflush(stdout);
    if (!options->json)
        fprintf(stderr, "%d file%s: %d error%s, %d warning%s\n", files, plural(files), errors,
                plural(errors), warnings, plural(warnings));
    return errors || (warnings && options->strict) ? EXIT_FAULTS : 0;
}
