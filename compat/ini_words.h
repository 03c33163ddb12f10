// Windows reads every word in an ini file as 0, where hge reads "true" as 1. Include this after
// bridge.h or shim.h.
#pragma once

inline bool ini_holds_a_word(const char *section, const char *name)
{
    char *text = hge_c::hgeIni_GetString(section, name, "");
    const bool is_word = text && (*text | 32) >= 'a' && (*text | 32) <= 'z';
    hge_c::hgeResource_Free(text);
    return is_word;
}
