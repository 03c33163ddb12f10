// Printing diagnostics, as text or as JSON.
#include "tool.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char working_folder[4096];
static FILE *output;
static bool as_json;
static int counts[2];
static void *kept; // a tree of strings

static int compare(const void *a, const void *b)
{
    return strcmp(a, b);
}

// Gives the one lasting copy of a text. It exits if there is no memory.
static const char *keep(const char *text, bool *is_new)
{
    char *copy = strdup(text);
    char *const *node = copy ? tsearch(copy, &kept, compare) : NULL;
    if (!node) {
        perror("hge");
        exit(EXIT_FAULTS);
    }
    *is_new = *node == copy;
    if (!*is_new)
        free(copy);
    return *node;
}

const char *absolute_path(const char *path)
{
    char full[2 * sizeof working_folder];
    snprintf(full, sizeof full, "%s%s%s", *path == '/' ? "" : working_folder,
             *path == '/' ? "" : "/", path);
    for (size_t length = strlen(full); length > 1 && full[length - 1] == '/';)
        full[--length] = '\0';
    return keep(full, &(bool){false});
}

static void print_json_string(const char *text)
{
    fputc('"', output);
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int length = *at < 0xC2 || *at > 0xF4 ? 1 : (*at < 0xE0 ? 2 : (*at < 0xF0 ? 3 : 4));
        for (int i = 1; i < length; i++)
            length = (at[i] & 0xC0) == 0x80 ? length : 1;
        if (length == 1 && (*at < ' ' || *at > '~' || *at == '"' || *at == '\\'))
            fprintf(output, "\\u%04x", *at);
        else
            fwrite(at, 1, (size_t)length, output);
        at += length;
    }
    fputc('"', output);
}

static void print_json(const hgeDiagnostic *fault, const char *file, const char *severity)
{
    fprintf(output, "%s\n  {\"file\": ", counts[0] + counts[1] ? "," : "");
    print_json_string(file);
    fprintf(output,
            ", \"line\": %d, \"column\": %d, \"severity\": \"%s\", \"message\": ", fault->line,
            fault->column, severity);
    print_json_string(fault->message);
    fputc('}', output);
}

static void print(const hgeDiagnostic *fault, void *unused)
{
    (void)unused;
    char *path =
        fault->file && hgeResource_Exists(fault->file) ? hgeResource_MakePath(fault->file) : NULL;
    const char *file = path ? path : (fault->file ? fault->file : "hge");
    size_t length = strlen(working_folder);
    file += strncmp(file, working_folder, length) == 0 && file[length] == '/' ? length + 1 : 0;
    const char *severity = fault->severity == HGE_ERROR ? "error" : "warning";
    char place[32] = "", line[8192];
    if (fault->line)
        snprintf(place, sizeof place, ":%d:%d", fault->line, fault->column ? fault->column : 1);
    snprintf(line, sizeof line, "%s%s: %s: %s", file, place, severity, fault->message);
    // A file is met again through each script that names it.
    bool is_new;
    keep(line, &is_new);
    if (is_new && as_json)
        print_json(fault, file, severity);
    else if (is_new)
        fprintf(output, "%s\n", line);
    counts[fault->severity] += is_new;
    hgeResource_Free(path);
}

void report_start(bool json, bool to_stdout)
{
    if (!getcwd(working_folder, sizeof working_folder))
        working_folder[0] = '\0';
    output = to_stdout ? stdout : stderr;
    as_json = json;
    if (json)
        fputc('[', output);
    hgeSystem_SetDiagnosticSink(print, NULL);
}

void report_finish(void)
{
    if (as_json)
        fputs("\n]\n", output);
}

int report_count(hgeSeverity severity)
{
    return counts[severity];
}
