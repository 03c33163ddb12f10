#include "embedded.h"

#include <string.h>

const Embedded *find_embedded(const char *name)
{
    const Embedded *file = embedded_files;
    while (strcmp(file->name, name) != 0)
        file++;
    return file;
}

const char *fill_embedded(const char *name, const char *const *values)
{
    Buffer text = {0};
    for (const char *at = find_embedded(name)->data; *at;) {
        const char *const *pair = values;
        while (*pair && !(*at == '@' && starts_with(at, kept_printf("@%s@", *pair))))
            pair += 2;
        hge_buffer_add(&text, *pair ? pair[1] : at, *pair ? strlen(pair[1]) : 1);
        at += *pair ? strlen(*pair) + 2 : 1;
    }
    const char *filled = keep(text.data ? text.data : "", NULL);
    hge_buffer_free(&text);
    return filled;
}
