// Where a line may end: line_breaks_unibreak.c or, without that library, line_breaks_plain.c.
#pragma once

#include <hge/api.h>

// Sets `allowed[i]` to whether a line may end after `characters[i]`.
void hge_find_line_breaks(const uint32_t *characters, int count, char *allowed);
