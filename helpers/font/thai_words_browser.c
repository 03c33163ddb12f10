// Thai has no spaces between its words. A browser has a dictionary of them.
#include "helpers/font/line_breaks.h"

#include "hge/base/browser.h"

void hge_find_thai_words(const uint32_t *characters, int count, char *breaks)
{
    hge_browser_find_words(characters, count, breaks, BREAK_ALLOWED);
}
