// The hge command: its options and its parts.
#include "tool.h"

#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: hge check [--json] [--strict] PATH...\n"
    "       hge strings get TABLE NAME\n"
    "       hge strings export TABLE [FILE.csv | FILE.po] [--force]\n"
    "       hge strings import TABLE FILE.csv | FILE.po\n"
    "       hge strings pseudo TABLE\n"
    "       hge view FILE\n"
    "\n"
    "check    Finds mistakes in files, or in all under a folder. Exits with 1 if there are "
    "errors,\n"
    "         or with --strict warnings.\n"
    "strings  get     prints one string.\n"
    "         export  writes every language as CSV (with no FILE, beside the table), or one as "
    "PO.\n"
    "         import  puts an edited file's text back, keeping the table's comments and order.\n"
    "         pseudo  makes en-XA, a longer and accented language for testing.\n"
    "view     Shows a table, font, image, particle preset or script, and follows it as it is "
    "saved.\n"
    "\n"
    "  --language TAG   the language to get, view, export or import, such as de or pt-BR\n"
    "  --encoding NAME  of files that are not UTF-8 and declare nothing, such as windows-1252\n"
    "  --force          write over an existing export\n"
    "  --help, --version\n";

int usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("hge: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\nTry 'hge --help'.\n", stderr);
    va_end(arguments);
    return EXIT_USAGE;
}

static bool is_option(const char *argument, const char *name)
{
    size_t length = strlen(name);
    return strncmp(argument, name, length) == 0 && (!argument[length] || argument[length] == '=');
}

// After "=" or as the next argument; "" if there is none.
static const char *take_value(char ***argument)
{
    const char *equals = strchr(**argument, '=');
    return equals ? equals + 1 : ((*argument)[1] ? *++*argument : "");
}

// Gives an exit status, or -1 to go on.
static int read_options(char **argument, Options *options)
{
    for (bool only_words = false; *argument; argument++) {
        if (only_words || **argument != '-') {
            options->words[options->word_count++] = *argument;
        } else if (strcmp(*argument, "--") == 0) {
            only_words = true;
        } else if (is_option(*argument, "--help") || is_option(*argument, "-h")) {
            return fputs(help, stdout) < 0;
        } else if (is_option(*argument, "--version")) {
            return puts("hge " HGE_PROJECT_VERSION) < 0;
        } else if (is_option(*argument, "--language")) {
            if (!hgeSystem_SetLanguage(options->language = take_value(&argument)))
                return EXIT_USAGE;
        } else if (is_option(*argument, "--encoding")) {
            if (!hgeResource_SetDefaultEncoding(take_value(&argument)))
                return EXIT_USAGE;
        } else if (is_option(*argument, "--json")) {
            options->json = true;
        } else if (is_option(*argument, "--strict")) {
            options->strict = true;
        } else if (is_option(*argument, "--force")) {
            options->force = true;
        } else {
            return usage_error("there is no option %s", *argument);
        }
    }
    return -1;
}

int main(int argc, char **argv)
{
    (void)argc;
    Options options = {.words = argv};
    int status = read_options(argv + 1, &options);
    if (status >= 0)
        return status;
    if (options.word_count == 0) {
        fputs(help, stderr);
        return EXIT_USAGE;
    }
    const char *command = *options.words++;
    options.word_count--;
    bool checking = strcmp(command, "check") == 0;
    if (!checking && strcmp(command, "strings") != 0 && strcmp(command, "view") != 0)
        return usage_error("there is no command '%s'", command);
    report_start(options.json && checking, checking);
    status = checking ? run_check(&options)
                      : (strcmp(command, "view") == 0 ? run_view(&options) : run_strings(&options));
    report_finish();
    hgeSystem_Shutdown();
    return status;
}
