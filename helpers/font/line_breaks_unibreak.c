#include "helpers/font/line_breaks.h"

#include <linebreak.h>

void hge_find_unicode_breaks(const uint32_t *characters, int count, char *allowed)
{
    static bool has_index; // without which older versions search all of Unicode for each character
    if (!has_index)
        init_linebreak();
    has_index = true;
    set_linebreaks_utf32(characters, (size_t)count, NULL, allowed);
    for (int i = 0; i < count; i++)
        allowed[i] = (char)(allowed[i] <= LINEBREAK_ALLOWBREAK);
}
