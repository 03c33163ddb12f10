#include "hge/base/common.h"
#include "hge/base/language_tag.h"
#include "hge/base/environment.h"

#include <hge/system.h>

#include <SDL.h>
#include <string.h>

static char preferred[LANGUAGE_LIST_SIZE], first[LANGUAGE_TAG_SIZE];

static void take_systems_languages(void)
{
    // In the order that gettext has them. SDL leaves out the LC_ ones.
    static const char *const variables[] = {"HGE_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES",
                                            "LANG"};
    const char *value = NULL;
    for (int i = 0; i < COUNT_OF(variables) && !value; i++)
        value = hge_env_text(variables[i]);
    *preferred = '\0';
    hge_add_languages(preferred, value ? value : "");
    SDL_Locale *locales = value ? NULL : SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        char name[LANGUAGE_TAG_SIZE];
        SDL_snprintf(name, sizeof name, "%s%s%s", locale->language, locale->country ? "-" : "",
                     locale->country ? locale->country : "");
        hge_add_languages(preferred, name);
    }
    SDL_free(locales);
    if (!*preferred)
        hge_add_languages(preferred, "en");
}

bool hgeSystem_SetLanguage(const char *tag)
{
    // A review chooses the language, whatever the game's own settings say.
    if (!tag || hge_env_text("HGE_REVIEW"))
        take_systems_languages();
    else if (!hge_check_language_list(tag, preferred))
        return false;
    const char *list = preferred;
    return hge_next_language(&list, first);
}

const char *hgeSystem_GetPreferredLanguages(void)
{
    if (!*preferred)
        hgeSystem_SetLanguage(NULL);
    return preferred;
}

const char *hgeSystem_GetLanguage(void)
{
    hgeSystem_GetPreferredLanguages();
    return first;
}
