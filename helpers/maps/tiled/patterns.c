// Tiled's patterns are Qt's, and those are PCRE2's.
#include "helpers/maps/tiled/patterns.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>

enum {
    MOST_STEPS = 100000 // for one name
};

static double captured_number(pcre2_match_data *match, uint32_t group)
{
    PCRE2_UCHAR digits[16];
    PCRE2_SIZE size = sizeof digits;
    return pcre2_substring_copy_bynumber(match, group, digits, &size) == 0
               ? (double)strtoll((const char *)digits, NULL, 10)
               : 0;
}

void hge_match_names(Reading *reading, const Node *pattern, char *const *names, PatternFunc found,
                     void *user)
{
    int error;
    PCRE2_SIZE offset;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern->text, PCRE2_ZERO_TERMINATED, PCRE2_UTF,
                                     &error, &offset, NULL);
    if (!code) {
        PCRE2_UCHAR cause[200];
        pcre2_get_error_message(error, cause, sizeof cause);
        hge_refuse(reading, pattern, "the pattern has a mistake: %s", (const char *)cause);
        return;
    }
    uint32_t groups = 0;
    pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups);
    pcre2_match_data *match = pcre2_match_data_create_from_pattern(code, NULL);
    pcre2_match_context *context = pcre2_match_context_create(NULL);
    if (groups != 2)
        hge_refuse(reading, pattern,
                   "the pattern must capture two numbers, x and y, but captures %u", groups);
    else if (!match || !context)
        hge_refuse(reading, pattern, "out of memory");
    else
        pcre2_set_match_limit(context, MOST_STEPS);
    for (; *names && !reading->failed; names++) {
        int result =
            pcre2_match(code, (PCRE2_SPTR)*names, PCRE2_ZERO_TERMINATED, 0, 0, match, context);
        if (result > 0)
            found(*names, captured_number(match, 1), captured_number(match, 2), user);
        else if (result == PCRE2_ERROR_MATCHLIMIT)
            hge_refuse(reading, pattern, "the pattern passes the limit of %d steps on '%s'",
                       MOST_STEPS, *names);
    }
    pcre2_match_context_free(context);
    pcre2_match_data_free(match);
    pcre2_code_free(code);
}
