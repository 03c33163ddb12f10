#include "tool.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int get(const char *table_path, const char *name, const char *language)
{
    hgeStringTable *table = hgeStringTable_CreateEx(
        table_path, &(hgeStringTableOptions){.language = language ? language : ""});
    const char *value = hgeStringTable_GetString(table, name);
    if (value)
        puts(value);
    else if (table)
        fprintf(stderr, "hge: error: the table has no string '%s'\n", name);
    int status = value ? 0 : EXIT_FAULTS;
    hgeStringTable_Destroy(table);
    return status;
}

static int export(const char *table_path, const char *path, const Options *options)
{
    char beside[4200];
    const char *extension = strrchr(strrchr(table_path, '/'), '.');
    snprintf(beside, sizeof beside, "%.*s.csv",
             (int)(extension ? (size_t)(extension - table_path) : strlen(table_path)), table_path);
    path = path ? path : beside;
    if (!options->force && access(path, F_OK) == 0) {
        fprintf(stderr,
                "%s: error: the file exists, and may hold a translator's work; --force writes over "
                "it\n",
                path);
        return EXIT_FAULTS;
    }
    if (!hgeStringTable_Export(table_path, path, options->language))
        return EXIT_FAULTS;
    printf("Wrote %s\n", path);
    return 0;
}

static int import(const char *table_path, const char *path, const char *language)
{
    int changes = hgeStringTable_Import(table_path, absolute_path(path), language);
    if (changes < 0)
        fputs("Nothing was changed.\n", stderr);
    else
        printf("%d string%s changed\n", changes, changes == 1 ? "" : "s");
    return changes < 0 ? EXIT_FAULTS : 0;
}

int run_strings(const Options *options)
{
    int count = options->word_count;
    const char *action = count >= 2 && count <= 3 ? options->words[0] : "";
    const char *table_path = *action ? absolute_path(options->words[1]) : NULL,
               *last = count == 3 ? options->words[2] : NULL;
    if (table_path && last && strcmp(action, "get") == 0)
        return get(table_path, last, options->language);
    if (table_path && strcmp(action, "export") == 0)
        return export(table_path, last, options);
    if (table_path && last && strcmp(action, "import") == 0)
        return import(table_path, last, options->language);
    if (table_path && !last && strcmp(action, "pseudo") == 0) {
        if (!hgeStringTable_WritePseudo(table_path))
            return EXIT_FAULTS;
        puts("Run the game with HGE_LANGUAGE=en-XA to see it.");
        return 0;
    }
    return usage_error("strings takes 'get TABLE NAME', 'export TABLE [FILE]', 'import TABLE FILE' "
                       "or 'pseudo TABLE'");
}
