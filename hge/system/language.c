#include "hge/system/language.h"

#include "hge/base/common.h"
#include "hge/base/language_tag.h"
#include "hge/base/environment.h"
#include "hge/base/file.h"
#include "hge/base/text.h"
#include "hge/system/replay.h"
#include "hge/system/replay_format.h"

#include <hge/system.h>

#include <SDL.h>
#include <string.h>

static char preferred[LANGUAGE_LIST_SIZE], first[LANGUAGE_TAG_SIZE];

// A game may ask for its language before Initiate starts the replay, or reports what is wrong with
// it. So the file is read here too.
static bool find_recorded_languages(char list[LANGUAGE_LIST_SIZE])
{
    const char *path = hge_env_text("HGE_REPLAY");
    if (!path || hge_env_text("HGE_LANGUAGE"))
        return false;
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    size_t size = 0;
    char *data = hge_file_read(path, path, MAX_TEXT_SIZE, &size);
    char *text = data ? hge_text_decode(path, data, size, false, NULL) : NULL;
    Cues cues = {0};
    Arena texts = {0};
    const bool parsed = text && hge_replay_parse(path, text, &cues, &texts);
    hge_attempt_end(&quiet);
    for (int i = 0; parsed && i < cues.count && !*list; i++) {
        if (cues.items[i].raw.kind == RAW_LANGUAGE)
            hge_add_languages(list, cues.items[i].raw.text);
    }
    hge_arena_free(&texts);
    ARRAY_FREE(cues);
    hge_free(text);
    hge_free(data);
    return *list != '\0';
}

static void find_systems_languages(char list[LANGUAGE_LIST_SIZE])
{
    *list = '\0';
    if (find_recorded_languages(list))
        return;
    // In the order that gettext has them. SDL leaves out the LC_ ones.
    static const char *const variables[] = {"HGE_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES",
                                            "LANG"};
    const char *value = NULL;
    for (int i = 0; i < COUNT_OF(variables) && !value; i++)
        value = hge_env_text(variables[i]);
    hge_add_languages(list, value ? value : "");
    SDL_Locale *locales = value ? NULL : SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        char name[LANGUAGE_TAG_SIZE];
        SDL_snprintf(name, sizeof name, "%s%s%s", locale->language, locale->country ? "-" : "",
                     locale->country ? locale->country : "");
        hge_add_languages(list, name);
    }
    SDL_free(locales);
    if (!*list)
        hge_add_languages(list, "en");
}

void hge_record_systems_languages(void)
{
    char list[LANGUAGE_LIST_SIZE];
    find_systems_languages(list);
    hge_record(&(RawEvent){.kind = RAW_LANGUAGE, .text = list});
}

bool hgeSystem_SetLanguage(const char *tag)
{
    // A review chooses the language, whatever the game's own settings say.
    if (!tag || hge_env_text("HGE_REVIEW"))
        find_systems_languages(preferred);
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
