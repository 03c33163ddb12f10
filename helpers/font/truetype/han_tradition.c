#include "helpers/font/truetype/installed.h"

#include "hge/base/utf8.h"

static bool starts_with_subtag(const char *tag, const char *subtag)
{
    const char *rest = hge_after_prefix(tag, subtag);
    return rest && strchr("-_", *rest); // or the zero at the end
}

static bool has_subtag(const char *tag, const char *subtag)
{
    for (; *tag; tag++) {
        if (strchr("-_", *tag) && starts_with_subtag(tag + 1, subtag))
            return true;
    }
    return false;
}

const char *hge_han_tradition(const char *language)
{
    if (starts_with_subtag(language, "ja"))
        return "ja";
    if (starts_with_subtag(language, "ko"))
        return "ko";
    bool is_cantonese = starts_with_subtag(language, "yue");
    if (!is_cantonese && !starts_with_subtag(language, "zh"))
        return NULL;
    if (has_subtag(language, "hans"))
        return "zh-cn";
    if (is_cantonese || has_subtag(language, "hk") || has_subtag(language, "mo"))
        return "zh-hk";
    return has_subtag(language, "hant") || has_subtag(language, "tw") ? "zh-tw" : "zh-cn";
}
