// From the names that games use to paths on the disk.
#pragma once

#include <hge/api.h>

bool hge_path_is_absolute(const char *path);

// `name` under `folder` (or alone, if absolute), spelled as on the disk as far as it exists.
// Free it with hge_free().
char *hge_path_resolve(const char *folder, const char *name);

const char *hge_executable_name(void);

// Each ends in a slash. The resource folder is NULL if none is set.
const char *hge_executable_folder(void);
const char *hge_resource_folder(void);

// Whether the game has set a path function.
bool hge_paths_are_redirected(void);
