#include "hge/base/error.h"

#include "hge/base/callbacks.h"
#include "hge/base/faults.h"
#include "hge/base/log.h"
#include "hge/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MESSAGE_SIZE = 2048,
    ORIGIN_SIZE = 512,
    TEXT_SIZE = MESSAGE_SIZE + ORIGIN_SIZE
};

typedef struct KeptFault {
    struct KeptFault *next;
    hgeSeverity severity;
    Place place, origin;
    char message[]; // and after it, the names of those two files
} KeptFault;

static _Thread_local Faults *keeper;
static _Thread_local char last_error[TEXT_SIZE];
static _Thread_local Attempt *innermost;
static hgeDiagnosticSink sink;
static void *sink_user;

const char *hge_last_error(void)
{
    return last_error;
}

void hge_set_sink(hgeDiagnosticSink new_sink, void *user)
{
    sink = new_sink;
    sink_user = user;
}

static void describe(const hgeDiagnostic *fault, char text[TEXT_SIZE])
{
    char position[32] = "", origin[ORIGIN_SIZE] = "";
    if (fault->line && fault->column)
        snprintf(position, sizeof position, ":%d:%d", fault->line, fault->column);
    else if (fault->line)
        snprintf(position, sizeof position, ":%d", fault->line);
    if (fault->origin_file)
        snprintf(origin, sizeof origin, " (loaded for %.400s:%d:%d)", fault->origin_file,
                 fault->origin_line, fault->origin_column);
    snprintf(text, TEXT_SIZE, "%.900s%s: %s: %.1100s%s", fault->file ? fault->file : "hge",
             position, fault->severity == HGE_ERROR ? "error" : "warning", fault->message, origin);
}

static Place present_origin(void)
{
    const Attempt *attempt = innermost;
    while (attempt && !attempt->origin.file)
        attempt = attempt->outer;
    return attempt ? attempt->origin : (Place){0};
}

// Returns false if a quiet attempt keeps the fault to itself.
static bool count_in_attempts(hgeSeverity severity)
{
    for (Attempt *attempt = innermost; attempt; attempt = attempt->outer) {
        attempt->errors += severity == HGE_ERROR;
        if (attempt->quiet)
            return false;
    }
    return true;
}

static const char *append(char **end, const char *text)
{
    if (!text)
        return NULL;
    const char *copy = memcpy(*end, text, strlen(text) + 1);
    *end += strlen(text) + 1;
    return copy;
}

// Not with hge_alloc(), whose own failure would come back here.
static void keep(hgeSeverity severity, Place place, Place origin, const char *message)
{
    const size_t size = strlen(message) + (place.file ? strlen(place.file) : 0) +
                        (origin.file ? strlen(origin.file) : 0) + 3;
    KeptFault *fault = malloc(sizeof *fault + size);
    if (!fault)
        return;
    *fault = (KeptFault){NULL, severity, place, origin};
    char *end = fault->message;
    append(&end, message);
    fault->place.file = append(&end, place.file);
    fault->origin.file = append(&end, origin.file);
    *(keeper->last ? &keeper->last->next : &keeper->first) = fault;
    keeper->last = fault;
}

HGE_PRINTF(4, 0)
static void report(hgeSeverity severity, Place place, bool tell, const char *format,
                   va_list arguments)
{
    char message[MESSAGE_SIZE], text[TEXT_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    const Place asker = present_origin(), origin = place.file && !place.line ? asker : (Place){0};
    place = place.file ? place : asker;
    hgeDiagnostic fault = {severity, place.file,  place.line,  place.column, message,
                           text,     origin.file, origin.line, origin.column};
    describe(&fault, text);
    if (severity == HGE_ERROR)
        snprintf(last_error, sizeof last_error, "%s", text);
    if (!count_in_attempts(severity) || !tell)
        return;
    if (keeper) {
        keep(severity, place, origin, message);
        return;
    }
    hge_log_to_file(text);
    hge_callback_begin();
    if (sink)
        sink(&fault, sink_user);
    else
        fprintf(stderr, "%s\n", text);
    hge_callback_end();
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

void hge_attempt_begin(Attempt *attempt)
{
    attempt->errors = 0;
    attempt->outer = innermost;
    innermost = attempt;
}

bool hge_attempt_end(Attempt *attempt)
{
    innermost = attempt->outer;
    return attempt->errors == 0;
}

void hge_faults_note_origin(Faults *faults)
{
    faults->origin = present_origin();
    faults->origin.file = faults->origin.file ? hge_copy_string(faults->origin.file) : NULL;
}

bool hge_faults_keep(Faults *faults, bool (*step)(void *user), void *user)
{
    Attempt *outer_attempt = innermost, own = {.origin = faults->origin};
    Faults *outer_keeper = keeper;
    innermost = &own;
    keeper = faults;
    const bool result = step(user);
    innermost = outer_attempt;
    keeper = outer_keeper;
    return result;
}

HGE_PRINTF(3, 4)
static void report_now(hgeSeverity severity, Place place, const char *format, ...)
{
    REPORT_ARGUMENTS(severity, place, true);
}

void hge_faults_tell(const Faults *faults)
{
    for (const KeptFault *fault = faults->first; fault; fault = fault->next) {
        Attempt asked = {.origin = fault->origin};
        hge_attempt_begin(&asked);
        report_now(fault->severity, fault->place, "%s", fault->message);
        hge_attempt_end(&asked);
    }
}

void hge_faults_free(Faults *faults)
{
    for (KeptFault *fault; (fault = faults->first); free(fault))
        faults->first = fault->next;
    hge_free((char *)faults->origin.file);
    *faults = (Faults){0};
}
