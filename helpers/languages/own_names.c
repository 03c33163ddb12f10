// What languages call themselves, for a player to choose among.
#include "helpers/languages/languages.h"

#include "helpers/languages/cldr.h"
#include "hge/base/common.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *tag, *name;
} own_names[] = {
    {"ar", "العربية"},
    {"bg", "Български"},
    {"ca", "Català"},
    {"cs", "Čeština"},
    {"da", "Dansk"},
    {"de", "Deutsch"},
    {"el", "Ελληνικά"},
    {"en", "English"},
    {"es", "Español"},
    {"es-419", "Español (Latinoamérica)"},
    {"fa", "فارسی"},
    {"fi", "Suomi"},
    {"fr", "Français"},
    {"he", "עברית"},
    {"hi", "हिन्दी"},
    {"hr", "Hrvatski"},
    {"hu", "Magyar"},
    {"id", "Indonesia"},
    {"it", "Italiano"},
    {"ja", "日本語"},
    {"ko", "한국어"},
    {"nb", "Norsk bokmål"},
    {"nl", "Nederlands"},
    {"no", "Norsk"},
    {"pl", "Polski"},
    {"pt", "Português"},
    {"pt-BR", "Português (Brasil)"},
    {"ro", "Română"},
    {"ru", "Русский"},
    {"sk", "Slovenčina"},
    {"sr", "Српски"},
    {"sv", "Svenska"},
    {"th", "ไทย"},
    {"tr", "Türkçe"},
    {"uk", "Українська"},
    {"vi", "Tiếng Việt"},
    {"zh", "中文"},
    {"zh-Hans", "简体中文"},
    {"zh-Hant", "繁體中文"},
};

static const char *listed_name(const char *tag)
{
    for (int i = 0; i < COUNT_OF(own_names); i++) {
        if (strcmp(own_names[i].tag, tag) == 0)
            return own_names[i].name;
    }
    return NULL;
}

void hge_language_own_name(const char *tag, char *name, size_t size)
{
    const char *exact = listed_name(tag), *rest = strchr(tag, '-');
    const char *general = listed_name(hge_locale_of(tag).language);
    if (!exact && general && rest)
        snprintf(name, size, "%s (%s)", general, rest + 1);
    else
        snprintf(name, size, "%s", exact ? exact : tag);
}
