// Windows' own calls take UTF-16. These give text to free with hge_free(), or NULL.
#pragma once

#include <wchar.h>

wchar_t *hge_to_utf16(const char *text);
char *hge_from_utf16(const wchar_t *text);
