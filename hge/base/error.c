#include "hge/base/error.h"

#include "hge/base/log.h"

#include <stdio.h>
#include <string.h>

enum {
    MESSAGE_SIZE = 2048
};

static _Thread_local char last_error[MESSAGE_SIZE];
static _Thread_local unsigned error_count;
static _Thread_local bool is_muted;
static _Thread_local Place origin;
static hgeDiagnosticSink sink;
static void *sink_user;

const char *hgeSystem_GetErrorMessage(void)
{
    return last_error;
}

void hgeSystem_SetDiagnosticSink(hgeDiagnosticSink new_sink, void *user)
{
    sink = new_sink;
    sink_user = user;
}

static void describe(const hgeDiagnostic *fault, char text[MESSAGE_SIZE])
{
    char position[32] = "";
    if (fault->line && fault->column)
        snprintf(position, sizeof position, ":%d:%d", fault->line, fault->column);
    else if (fault->line)
        snprintf(position, sizeof position, ":%d", fault->line);
    snprintf(text, MESSAGE_SIZE, "%.900s%s: %s: %.1100s", fault->file ? fault->file : "hge",
             position, fault->severity == HGE_ERROR ? "error" : "warning", fault->message);
}

HGE_PRINTF(4, 0)
static void report(hgeSeverity severity, Place place, bool tell, const char *format,
                   va_list arguments)
{
    char message[MESSAGE_SIZE], text[MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    if (origin.file && !place.file) {
        place = origin;
    } else if (origin.file && !place.line) {
        size_t length = strlen(message); // tools/report.c knows this wording
        snprintf(message + length, sizeof message - length, " (loaded for %s:%d:%d)", origin.file,
                 origin.line, origin.column);
    }
    hgeDiagnostic fault = {severity, place.file, place.line, place.column, message, text};
    describe(&fault, text);
    if (severity == HGE_ERROR)
        snprintf(last_error, sizeof last_error, "%s", text);
    error_count += severity == HGE_ERROR;
    if (!tell || is_muted)
        return;
    hge_log_to_file(text);
    if (sink)
        sink(&fault, sink_user);
    else
        fprintf(stderr, "%s\n", text);
}

void hge_report(hgeSeverity severity, Place place, const char *format, va_list arguments)
{
    report(severity, place, true, format, arguments);
}

#define REPORT_ARGUMENTS(severity, place, tell)                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    report(severity, place, tell, format, arguments);                                              \
    va_end(arguments)

void hge_error(const char *format, ...)
{
    REPORT_ARGUMENTS(HGE_ERROR, (Place){0}, true);
}

void hge_error_in(const char *file, const char *format, ...)
{
    REPORT_ARGUMENTS(HGE_ERROR, (Place){.file = file}, true);
}

void hge_error_at(Place place, const char *format, ...)
{
    REPORT_ARGUMENTS(HGE_ERROR, place, true);
}

void hge_warning_at(Place place, const char *format, ...)
{
    REPORT_ARGUMENTS(HGE_WARNING, place, true);
}

void hge_error_once(bool *told, const char *format, ...)
{
    REPORT_ARGUMENTS(HGE_ERROR, (Place){0}, !*told);
    *told = true;
}

bool hge_require(const void *pointer, const char *what)
{
    if (!pointer)
        hge_error("%s is NULL", what);
    return pointer != NULL;
}

unsigned hge_error_count(void)
{
    return error_count;
}

void hge_set_error_origin(Place place)
{
    origin = place;
}

void hge_mute(bool muted)
{
    is_muted = muted;
}
