// Conversion between encodings: code_pages_iconv.c or code_pages_windows.c. Names are iconv's.
#pragma once

#include "hge/base/buffer.h"

bool hge_code_page_exists(const char *name);

// Adds as much as can be converted to `out`. Returns whether that was all.
bool hge_code_page_convert(const char *from, const char *to, const char *bytes, size_t size,
                           Buffer *out);
