#pragma once

#include <hge/api.h>

// Closes the log file, then empties and opens the one at `path`, unless that is NULL.
// If that one is open already, as at a second Initiate, it goes on as it is.
bool hge_log_open(const char *path);

// Does nothing if there is no log file.
void hge_log_to_file(const char *line);

// Writes a line to the log file, or to stderr if there is none.
void hge_log(const char *format, va_list arguments) HGE_PRINTF(1, 0);
