#include "host.h"
#include "review/review.h"
#include "tool.h"

#include <stdio.h>
#include <string.h>

static int get(const char *table_path, const char *name, const char *language)
{
    hgeStringTable *table = hgeStringTable_CreateEx(
        table_path, &(hgeStringTableOptions){.language = language ? language : ""});
    const hgeNamedString *entry = hgeStringTable_GetEntry(table, name);
    if (entry)
        puts(entry->string);
    else if (table)
        fprintf(stderr, "hge: error: the table has no string '%s'\n", name);
    int status = entry ? 0 : EXIT_FAULTS;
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

static const char *plural_s(int count)
{
    return count == 1 ? "" : "s";
}

static void print_column(const char *heading, const char *use, void *user)
{
    (void)user;
    printf("The column '%s' is %s%s\n", heading, use ? "taken as " : "not read", use ? use : "");
}

static int import(const char *table_path, const char *path, const Arguments *arguments)
{
    const hgeImportOptions options = {.language = option(arguments, "language"),
                                      .overwrite = option(arguments, "force") != NULL,
                                      .on_column = print_column};
    hgeImportResult result;
    if (!hgeStringTable_ImportEx(table_path, absolute_path(path), &options, &result)) {
        fputs("Nothing was changed.\n", stderr);
        return EXIT_FAULTS;
    }
    printf("%d string%s changed\n", result.changed, plural_s(result.changed));
    if (result.confirmed)
        printf("%d translation%s confirmed\n", result.confirmed, plural_s(result.confirmed));
    if (result.conflicts)
        printf("%d conflict%s: the table's text was kept; --force takes the file's\n",
               result.conflicts, plural_s(result.conflicts));
    return 0;
}

static int confirm(const char *table_path, const char *name, const char *language)
{
    const int count = hgeStringTable_Confirm(table_path, name, language);
    if (count >= 0)
        printf("%d translation%s confirmed\n", count, plural_s(count));
    return count < 0 ? EXIT_FAULTS : 0;
}

static int run_strings(const Arguments *arguments)
{
    int count = arguments->word_count;
    if (count && strcmp(arguments->words[0], "review") == 0)
        return run_review(arguments);
    const char *action = count >= 2 && count <= 3 ? arguments->words[0] : "";
    const char *table_path = *action ? absolute_path(arguments->words[1]) : NULL,
               *last = count == 3 ? arguments->words[2] : NULL;
    if (table_path && last && strcmp(action, "get") == 0)
        return get(table_path, last, option(arguments, "language"));
    if (table_path && strcmp(action, "export") == 0)
        return export(table_path, last, arguments);
    if (table_path && last && strcmp(action, "import") == 0)
        return import(table_path, last, arguments);
    if (table_path && strcmp(action, "confirm") == 0)
        return confirm(table_path, last, option(arguments, "language"));
    if (table_path && !last && strcmp(action, "pseudo") == 0) {
        if (!hgeStringTable_WritePseudo(table_path))
            return EXIT_FAULTS;
        puts("Run the game with HGE_LANGUAGE=en-XA to see it.");
        return 0;
    }
    return usage_error(
        "strings takes 'get TABLE NAME', 'export TABLE [FILE]', 'import TABLE FILE', "
        "'confirm TABLE [NAME]', 'pseudo TABLE' or 'review TABLE ...'");
}

const Command strings_command = {
    .name = "strings",
    .summary = "Takes a string table to translators and back",
    .usage = "get TABLE NAME\n"
             "export TABLE [FILE.xlsx | FILE.csv | FILE.po]\n"
             "import TABLE FILE.xlsx | FILE.csv | FILE.po\n"
             "confirm TABLE [NAME]\n"
             "pseudo TABLE\n"
             "review TABLE --replay FILE --out DIR -- GAME [ARGUMENT...]",
    .details = "get     prints one string.\n"
               "export  writes every language as a sheet (with no FILE, CSV beside the table), or "
               "one as PO.\n"
               "import  takes what the translator changed, and lists what both of you changed.\n"
               "confirm says that outdated translations are still right.\n"
               "pseudo  makes en-XA, a longer and accented language for testing.\n"
               "review  plays a game in each language, and shows every string as it was drawn.",
    .options = {{"language", "TAG",
                 "the one to get, export, import, confirm or review, such as de or pt-BR"},
                ENCODING_OPTION,
                {"force", NULL,
                 "write over an existing file, or over the table's side of a conflict"},
                {"replay", "FILE", "what the player does in a review; HGE_RECORD makes one"},
                {"out", "DIR", "for a review's index.html and screenshots"}},
    .run = run_strings,
};
