// Faults that are kept, to be reported later and on another thread.
#pragma once

#include "hge/base/error.h"

// All zero is empty.
typedef struct Faults {
    struct KeptFault *first, *last;
    Place origin; // the line of a script that asked for the work; its file is owned
} Faults;

// Takes the origin of this thread's present attempts.
void hge_faults_note_origin(Faults *faults);

// Calls `step`, and keeps what it reports. The caller's own attempts see none of it.
bool hge_faults_keep(Faults *faults, bool (*step)(void *user), void *user);

// Reports them in order.
void hge_faults_tell(const Faults *faults);
void hge_faults_free(Faults *faults);
