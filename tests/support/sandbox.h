// A test's own folder: sandbox_posix.c or sandbox_windows.c.
#pragma once

#include <stdbool.h>

// Makes it the working directory and the user's data folder. Gives its path, or NULL.
const char *make_sandbox(void);
bool remove_sandbox(void);
