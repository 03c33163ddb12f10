// Resources and ini files.
#include "bridge.h"
#include "ini_words.h"

#include <stdio.h>
#include <string.h>

namespace
{

// HGE returns its own buffer, so a result lasts until the next one replaces it.
char *keep(char *&slot, char *result)
{
    static char nothing[1];
    hge_c::hgeResource_Free(slot);
    slot = result;
    return result ? result : nothing;
}

struct Enumeration {
    char **names, **next;
};

char *enumerate(Enumeration &list, char **(*start)(const char *), const char *wildcard)
{
    if (wildcard) {
        char **names = start(wildcard);
        hge_c::hgeResource_Free(list.names);
        list.names = list.next = names;
    }
    return list.next && *list.next ? *list.next++ : 0;
}

} // namespace

void *HGE::Resource_Load(const char *filename, DWORD *size)
{
    size_t length = 0;
    void *data = hge_c::hgeResource_Load(filename, &length);
    if (size)
        *size = static_cast<DWORD>(length);
    return data;
}

char *HGE::Resource_MakePath(const char *filename)
{
    // Games append to what they are given, as far as MAX_PATH.
    static char path[4096];
    char *made = hge_c::hgeResource_MakePath(filename);
    snprintf(path, sizeof path, "%s", made ? made : "");
    hge_c::hgeResource_Free(made);
    return path;
}

char *HGE::Resource_EnumFiles(const char *wildcard)
{
    static Enumeration files;
    return enumerate(files, hge_c::hgeResource_EnumFiles, wildcard);
}

char *HGE::Resource_EnumFolders(const char *wildcard)
{
    static Enumeration folders;
    return enumerate(folders, hge_c::hgeResource_EnumFolders, wildcard);
}

char *HGE::Ini_GetString(const char *section, const char *name, const char *fallback)
{
    static char *value;
    return keep(value, hge_c::hgeIni_GetString(section, name, fallback));
}

void HGE::Ini_SetString(const char *section, const char *name, const char *value)
{
    if (System_GetState(HGE_INIFILE))
        hge_c::hgeIni_SetString(section, name, value);
}

void HGE::Ini_SetInt(const char *section, const char *name, int value)
{
    if (System_GetState(HGE_INIFILE))
        hge_c::hgeIni_SetInt(section, name, value);
}

// With HGE's six decimals, whatever the locale's mark.
void HGE::Ini_SetFloat(const char *section, const char *name, float value)
{
    char local[64], text[sizeof local];
    int length = snprintf(local, sizeof local, "%f", static_cast<double>(value));
    int whole = static_cast<int>(strspn(local, "-0123456789"));
    snprintf(text, sizeof text, "%.*s.%s", whole, local,
             local + (length > 6 ? length - 6 : length));
    Ini_SetString(section, name, text);
}

int HGE::Ini_GetInt(const char *section, const char *name, int fallback)
{
    return ini_holds_a_word(section, name) ? 0 : hge_c::hgeIni_GetInt(section, name, fallback);
}

float HGE::Ini_GetFloat(const char *section, const char *name, float fallback)
{
    return ini_holds_a_word(section, name) ? 0 : hge_c::hgeIni_GetFloat(section, name, fallback);
}

void HGE::Resource_Free(void *data)
{
    hge_c::hgeResource_Free(data);
}

bool HGE::Resource_AttachPack(const char *filename, const char *password)
{
    return hge_c::hgeResource_AttachPack(filename, password);
}

void HGE::Resource_RemovePack(const char *filename)
{
    hge_c::hgeResource_RemovePack(filename);
}

void HGE::Resource_RemoveAllPacks()
{
    hge_c::hgeResource_RemoveAllPacks();
}
