// Reporting faults. Whichever function knows the cause reports it; callers only pass failure up.
#pragma once

#include <hge/diagnostics.h>

typedef struct Place {
    const char *file;
    int line, column;
} Place;

void hge_report(hgeSeverity severity, Place place, const char *format, va_list arguments)
    HGE_PRINTF(3, 0);

void hge_error(const char *format, ...) HGE_PRINTF(1, 2);
void hge_error_in(const char *file, const char *format, ...) HGE_PRINTF(2, 3);
void hge_error_at(Place place, const char *format, ...) HGE_PRINTF(2, 3);
void hge_warning_at(Place place, const char *format, ...) HGE_PRINTF(2, 3);

// For mistakes that a game would repeat in every frame: always sets the error message, but tells
// the sink only if `*told` is still false.
void hge_error_once(bool *told, const char *format, ...) HGE_PRINTF(2, 3);

// Whether a pointer that a game passed is there. If not, reports that `what` is NULL.
bool hge_require(const void *pointer, const char *what);

// What this thread's faults come to between hge_attempt_begin() and hge_attempt_end(). A loader
// may go on past an error, and this tells its caller that it did:
//
//     Attempt attempt = {0};
//     hge_attempt_begin(&attempt);
//     Thing *fresh = load(name);
//     if (hge_attempt_end(&attempt))
//         use(fresh);
//
// Attempts nest, and each must be ended before its function returns.
typedef struct Attempt {
    // Faults are told to nobody, and outer attempts do not count them. For probing.
    bool quiet;
    // The line of a script that asks for the work. A fault with no file is reported there.
    Place origin;
    int errors; // so far, with those of inner attempts that are not quiet
    struct Attempt *outer;
} Attempt;

void hge_attempt_begin(Attempt *attempt);

// Returns whether there was no error.
bool hge_attempt_end(Attempt *attempt);

// The whole text of this thread's latest error, or "".
const char *hge_last_error(void);

// NULL is stderr.
void hge_set_sink(hgeDiagnosticSink sink, void *user);
