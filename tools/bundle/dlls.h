// The DLLs that a Windows program or DLL names, read from its import table.
#pragma once

#include "text.h"

// Adds their names to `names`, and sets `*processor` to the one that the file is for.
bool read_imports(const char *path, List *names, const char **processor);

// Whether every Windows has it.
bool is_system_dll(const char *name);
