#pragma once

#include <hge/api.h>

// Matches with * and ?, in any letter case. As on Windows, a closing ".*" also matches a name with
// no extension.
bool hge_wildcard_matches(const char *wildcard, const char *name);
