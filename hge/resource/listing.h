#pragma once

#include "hge/base/file.h"

// The sorted names of one kind in a folder that match a wildcard, as hgeResource_EnumFiles()
// gives them. `folder` ends in a slash.
char **hge_list_matching(const char *folder, const char *wildcard, FileKind kind);
