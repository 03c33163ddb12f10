#include "host.h"
#include "tool.h"

#include <stdio.h>

static int run_check(const Arguments *arguments)
{
    if (arguments->word_count == 0)
        return usage_error("check needs a file or a folder");
    if (!hgeSystem_Initiate(&(hgeConfig){.width = 1, .height = 1, .headless = true}))
        return EXIT_FAULTS;
    int files = 0;
    for (int i = 0; i < arguments->word_count; i++)
        files += hgeCheck_PathEx(absolute_path(arguments->words[i]), option(arguments, "password"));
    int errors = report_count(HGE_ERROR), warnings = report_count(HGE_WARNING);
    fflush(stdout);
    if (!option(arguments, "json"))
        fprintf(stderr, "%d file%s: %d error%s, %d warning%s\n", files, plural(files), errors,
                plural(errors), warnings, plural(warnings));
    return errors || (warnings && option(arguments, "strict")) ? EXIT_FAULTS : 0;
}

const Command check_command = {
    .name = "check",
    .summary = "Finds mistakes in a game's files",
    .usage = "PATH...",
    .details = "Checks files, or all under a folder. Exits with 1 if there are errors.",
    .options = {{"json", NULL, "print the faults as JSON"},
                {"strict", NULL, "exit with 1 for warnings too"},
                {"password", "TEXT", "the password of the packs"},
                ENCODING_OPTION},
    .run = run_check,
};
