// Without libthai's dictionary, a line of Thai breaks at whichever letter fills it.
#include "helpers/font/line_breaks.h"

// NOLINTNEXTLINE(readability-non-const-parameter)
void hge_find_thai_words(const uint32_t *characters, int count, char *breaks)
{
    (void)characters, (void)count, (void)breaks;
}
