// String functions that bear what Microsoft's bore: overlap, and the pointers that games never set.
// Those held some old address on Windows. Here they are zeroed, so null reads as empty text.
#include "shim.h"

namespace
{

const char *readable(const char *text)
{
    return text || !shim::settings().tolerant ? text : "";
}

} // namespace

extern "C" {

void *__wrap_memcpy(void *to, const void *from, size_t size)
{
    return memmove(to, from, size);
}

size_t __wrap_strlen(const char *text)
{
    return strlen(readable(text));
}

char *__wrap_strcpy(char *to, const char *from)
{
    return static_cast<char *>(memmove(to, readable(from), __wrap_strlen(from) + 1));
}

char *__wrap_strcat(char *to, const char *from)
{
    __wrap_strcpy(to + strlen(to), from);
    return to;
}

int __wrap_strcmp(const char *first, const char *second)
{
    const int order = strcmp(readable(first), readable(second));
    return (order > 0) - (order < 0); // games compare it with 1 and -1
}

int __wrap_strncmp(const char *first, const char *second, size_t most)
{
    return strncmp(readable(first), readable(second), most);
}

int __wrap_strcasecmp(const char *first, const char *second)
{
    return strcasecmp(readable(first), readable(second));
}

int __wrap_atoi(const char *text)
{
    return int(strtol(readable(text), nullptr, 10));
}

double __wrap_atof(const char *text)
{
    return strtod(readable(text), nullptr);
}

} // extern "C"
