// A build without PCRE2.
#include "helpers/maps/tiled/patterns.h"

void hge_match_names(Reading *reading, const Node *pattern, char *const *names, PatternFunc found,
                     void *user)
{
    (void)names, (void)found, (void)user;
    hge_refuse(reading, pattern, "a world's patterns need PCRE2, and hge was built without it");
}
