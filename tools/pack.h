#pragma once

#include "text.h"

// Writes a ZIP file of `names`, which are relative to `folder`. `password` may be NULL.
bool write_pack(const char *path, const char *folder, const List *names, const char *password);
