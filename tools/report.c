// Printing diagnostics, as text or as JSON.
#include "host.h"
#include "tool.h"

#include <stdio.h>
#include <string.h>

static FILE *output;
static bool as_json;
static int counts[2];

HGE_PRINTF(3, 0)
static void print_own(const char *file, const char *severity, const char *format, va_list arguments)
{
    progress_end();
    fprintf(stderr, "%s: %s: ", file ? file : "hge", severity);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

bool fail(const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_own(file, "error", format, arguments);
    va_end(arguments);
    return false;
}

void warn(const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_own(file, "warning", format, arguments);
    va_end(arguments);
}

static void print_json(const hgeDiagnostic *fault, const char *file, const char *severity,
                       const char *message)
{
    fprintf(output,
            "%s\n  {\"file\": %s, \"line\": %d, \"column\": %d, \"severity\": \"%s\", "
            "\"message\": %s}",
            counts[0] + counts[1] ? "," : "", json_quoted(file), fault->line, fault->column,
            severity, json_quoted(message));
}

static void print(const hgeDiagnostic *fault, void *unused)
{
    (void)unused;
    char *path =
        fault->file && hgeResource_Exists(fault->file) ? hgeResource_MakePath(fault->file) : NULL;
    const char *file = short_path(path ? path : (fault->file ? fault->file : "hge"));
    const char *severity = fault->severity == HGE_ERROR ? "error" : "warning";
    char place[32] = "", line[8192];
    if (fault->line)
        snprintf(place, sizeof place, ":%d:%d", fault->line, fault->column ? fault->column : 1);
    snprintf(line, sizeof line, "%s%s: %s: %s", file, place, severity, fault->message);
    // A file is met again through each script that names it.
    bool is_new;
    keep(line, &is_new);
    char message[8192];
    snprintf(message, sizeof message, "%s", fault->message);
    if (fault->origin_file)
        snprintf(message, sizeof message, "%s (loaded for %s:%d:%d)", fault->message,
                 fault->origin_file, fault->origin_line, fault->origin_column);
    progress_end();
    if (is_new && as_json)
        print_json(fault, file, severity, message);
    else if (is_new)
        fprintf(output, "%s%s: %s: %s\n", file, place, severity, message);
    counts[fault->severity] += is_new;
    hgeResource_Free(path);
}

void report_start(bool json, bool to_stdout)
{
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
