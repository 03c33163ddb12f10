#include "hge/base/common.h"
#include "hge/base/language_tag.h"
#include "hge/base/environment.h"

#include <hge/system.h>

#include <SDL.h>
#include <string.h>

static char language[LANGUAGE_TAG_SIZE];

static void take_systems_language(void)
{
    // In the order that gettext has them. SDL leaves out the LC_ ones.
    static const char *const variables[] = {"HGE_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES",
                                            "LANG"};
    char name[LANGUAGE_TAG_SIZE] = "";
    for (int i = 0; i < COUNT_OF(variables) && !*name; i++) {
        const char *value = hge_env_text(variables[i]);
        if (value)
            SDL_snprintf(name, sizeof name, "%.*s", (int)strcspn(value, ".:@"), value);
    }
    SDL_Locale *locales = *name ? NULL : SDL_GetPreferredLocales();
    if (locales && locales->language)
        SDL_snprintf(name, sizeof name, "%s%s%s", locales->language, locales->country ? "-" : "",
                     locales->country ? locales->country : "");
    SDL_free(locales);
    if (!hge_language_tag(name, language))
        hge_language_tag("en", language);
}

bool hgeSystem_SetLanguage(const char *tag)
{
    if (!tag)
        take_systems_language();
    return !tag || hge_check_language_tag(tag, language);
}

const char *hgeSystem_GetLanguage(void)
{
    if (!*language)
        take_systems_language();
    return language;
}
