// Numbers with a language's separators.
#include "helpers/languages/languages.h"

#include "helpers/languages/cldr.h"

#include <string.h>

bool hge_add_localized_number(Buffer *out, const char *decimal, const char *language)
{
    static const char digits[] = "0123456789";
    const char *whole = decimal + (*decimal == '-' || *decimal == '+');
    const size_t count = strspn(whole, digits);
    const char *rest = whole + count;
    if (!count || (*rest && (*rest != '.' || !rest[1] || rest[1 + strspn(rest + 1, digits)])))
        return hge_buffer_add_string(out, decimal);

    char format[LANGUAGE_TAG_SIZE] = ".;,;3;1";
    hge_cldr_find_for_tag(hge_cldr_numbers, language, format);
    const size_t mark_length = strcspn(format, ";");
    const char *separator = format + mark_length + 1;
    const size_t separator_length = strcspn(separator, ";");
    // India groups by two above the thousands, and Spain and Poland leave 1000 whole.
    const size_t higher_group = (size_t)(separator[separator_length + 1] - '0'),
                 fewest_before = (size_t)(separator[separator_length + 3] - '0');

    hge_buffer_add(out, decimal, (size_t)(whole - decimal));
    for (size_t i = 0; i < count; i++) {
        const size_t left = count - i;
        if (i && count >= 3 + fewest_before && left >= 3 && (left - 3) % higher_group == 0)
            hge_buffer_add(out, separator, separator_length);
        hge_buffer_add_char(out, whole[i]);
    }
    if (*rest++ && hge_buffer_add(out, format, mark_length))
        hge_buffer_add_string(out, rest);
    return !out->failed;
}
