#include "hge/base/wildcard.h"

#include "hge/base/utf8.h"

#include <string.h>

bool hge_wildcard_matches(const char *wildcard, const char *name)
{
    const char *after_star = NULL, *star_end = NULL;
    while (*name) {
        if (*wildcard == '*') {
            after_star = ++wildcard;
            star_end = name;
            continue;
        }
        uint32_t wanted = *wildcard ? hge_utf8_next(&wildcard) : 0, found = hge_utf8_next(&name);
        if (wanted == '?' || hge_fold_case(wanted) == hge_fold_case(found))
            continue;
        if (!after_star)
            return false;
        hge_utf8_next(&star_end);
        wildcard = after_star;
        name = star_end;
    }
    wildcard += strspn(wildcard, "*");
    return !*wildcard || strcmp(wildcard, ".*") == 0;
}
