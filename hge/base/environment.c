#include "hge/base/environment.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/number.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"

const char *hge_env_text(const char *name)
{
    const char *text = hge_os_variable(name);
    return text && *text ? text : NULL;
}

bool hge_env_number(const char *name, int low, int high, int *value)
{
    const char *text = hge_env_text(name), *at = text;
    if (!text || (hge_parse_int(&at, low, high, value) && !*at))
        return true;
    hge_error("%s=%s: expected a whole number from %d to %d", name, text, low, high);
    return false;
}

bool hge_env_switch(const char *name, bool *value)
{
    static const char *const words[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    const char *text = hge_env_text(name);
    for (int i = 0; text && i < COUNT_OF(words); i++) {
        if (hge_equal_ignoring_case(text, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    if (text)
        hge_error("%s=%s: expected 1 or 0", name, text);
    return !text;
}

bool hge_env_is_on(const char *name)
{
    bool on = false;
    return hge_env_switch(name, &on) && on;
}
