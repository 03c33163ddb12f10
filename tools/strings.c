#include "host.h"
#include "tool.h"

#include <stdio.h>
#include <string.h>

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

static int export(const char *table_path, const char *path, const Arguments *arguments)
{
    path = path ? path : kept_printf("%s.csv", without_extension(table_path));
    if (!option(arguments, "force") && path_kind(path) != PATH_MISSING) {
        fprintf(stderr,
                "%s: error: the file exists, and may hold a translator's work; --force writes over "
                "it\n",
                path);
        return EXIT_FAULTS;
    }
    if (!hgeStringTable_Export(table_path, path, option(arguments, "language")))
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

static int run_strings(const Arguments *arguments)
{
    int count = arguments->word_count;
    const char *action = count >= 2 && count <= 3 ? arguments->words[0] : "";
    const char *table_path = *action ? absolute_path(arguments->words[1]) : NULL,
               *last = count == 3 ? arguments->words[2] : NULL;
    if (table_path && last && strcmp(action, "get") == 0)
        return get(table_path, last, option(arguments, "language"));
    if (table_path && strcmp(action, "export") == 0)
        return export(table_path, last, arguments);
    if (table_path && last && strcmp(action, "import") == 0)
        return import(table_path, last, option(arguments, "language"));
    if (table_path && !last && strcmp(action, "pseudo") == 0) {
        if (!hgeStringTable_WritePseudo(table_path))
            return EXIT_FAULTS;
        puts("Run the game with HGE_LANGUAGE=en-XA to see it.");
        return 0;
    }
    return usage_error("strings takes 'get TABLE NAME', 'export TABLE [FILE]', 'import TABLE FILE' "
                       "or 'pseudo TABLE'");
}

const Command strings_command = {
    .name = "strings",
    .summary = "Takes a string table to translators and back",
    .usage = "get TABLE NAME\n"
             "export TABLE [FILE.csv | FILE.po]\n"
             "import TABLE FILE.csv | FILE.po\n"
             "pseudo TABLE",
    .details =
        "get     prints one string.\n"
        "export  writes every language as CSV (with no FILE, beside the table), or one as PO.\n"
        "import  puts an edited file's text back, keeping the table's comments and order.\n"
        "pseudo  makes en-XA, a longer and accented language for testing.",
    .options = {{"language", "TAG", "the one to get, export or import, such as de or pt-BR"},
                ENCODING_OPTION,
                {"force", NULL, "write over an existing export"}},
    .run = run_strings,
};
