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

// Counts this thread's errors, so that a caller can tell whether a loader went on past any.
unsigned hge_error_count(void);

// Says which line of a script this thread is loading for, or with no file that it no longer is.
// A fault that has no file is then put there, and one that has no line mentions it.
void hge_set_error_origin(Place place);

// While this thread is muted, its faults are counted but not told.
void hge_mute(bool muted);
