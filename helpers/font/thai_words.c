// Thai has no spaces between its words, so libthai finds them in its dictionary.
#include "helpers/font/line_breaks.h"

#include "hge/base/common.h"

#include <hge/resource.h>

#include <thai/thbrk.h>

#define DICTIONARY "thbrk.tri"

enum {
    UNICODE_TO_TIS_620 = 0x0E00 - 0xA0,
    LONGEST_RUN = 1024 // libthai's time grows faster than a run's length
};

// A bundle has the dictionary beside its program. NULL makes libthai use the system's.
static ThBrk *shipped_breaker(void)
{
    static ThBrk *breaker;
    static bool has_looked;
    char *path =
        !has_looked && hgeResource_Exists(DICTIONARY) ? hgeResource_MakePath(DICTIONARY) : NULL;
    has_looked = true;
    breaker = path ? th_brk_new(path) : breaker;
    hgeResource_Free(path);
    return breaker;
}

void hge_find_thai_words(const uint32_t *characters, int count, char *breaks)
{
    for (int first = 0, length; first < count; first += length) {
        thchar_t letters[LONGEST_RUN + 1];
        int word_starts[LONGEST_RUN];
        length = min_int(count - first, LONGEST_RUN);
        for (int i = 0; i < length; i++)
            letters[i] = (thchar_t)(characters[first + i] - UNICODE_TO_TIS_620);
        letters[length] = 0;
        int found = th_brk_find_breaks(shipped_breaker(), letters, word_starts, LONGEST_RUN);
        for (int i = 0; i < found; i++) {
            if (word_starts[i] > 0 && word_starts[i] < length)
                breaks[first + word_starts[i] - 1] = BREAK_ALLOWED;
        }
        // The last word may have been cut, so the next part starts with it.
        if (first + length < count && found > 0 && word_starts[found - 1] > 0)
            length = word_starts[found - 1];
    }
}
