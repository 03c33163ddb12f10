#include "helpers/documents/reading.h"

#include "hge/base/buffer.h"
#include "hge/base/file.h"
#include "hge/base/utf8.h"

#include <string.h>

void hge_reading_free(Reading *reading)
{
    hge_arena_free(&reading->nodes);
    ARRAY_FREE(reading->files);
    hge_map_free(&reading->mentioned);
}

bool hge_refuse(Reading *reading, const Node *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hge_report(HGE_ERROR, node ? node->place : (Place){0}, format, arguments);
    va_end(arguments);
    reading->failed = true;
    return false;
}

void hge_remember(Reading *reading, Map *map, const char *key, const void *value)
{
    const char *copy = hge_arena_copy_text(&reading->nodes, key, strlen(key));
    reading->failed |= !copy || !hge_map_put(map, copy, (void *)value);
}

void hge_mention(Reading *reading, const Node *node, const char *format, ...)
{
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (hge_map_get(&reading->mentioned, message))
        return;
    hge_remember(reading, &reading->mentioned, message, reading);
    hge_warning_at(node->place, "%s", message);
}

void *hge_scratch_array(Reading *reading, int count, size_t size)
{
    void *memory = hge_arena_alloc(&reading->nodes, (size_t)count * size);
    reading->failed |= !memory;
    return memory;
}

void *hge_keep_array(Reading *reading, int count, size_t size)
{
    void *memory = hge_arena_alloc(reading->kept, (size_t)count * size);
    reading->failed |= !memory;
    return memory;
}

const char *hge_keep_string(Reading *reading, const char *text)
{
    const char *copy = *text ? hge_arena_copy_text(reading->kept, text, strlen(text)) : "";
    reading->failed |= !copy;
    return copy ? copy : "";
}

const char *hge_keep_printf(Reading *reading, const char *format, ...)
{
    char room[200];
    Buffer text = BUFFER_ON(room);
    va_list arguments;
    va_start(arguments, format);
    reading->failed |= !hge_buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *kept = hge_keep_string(reading, text.length ? text.data : "");
    hge_buffer_free(&text);
    return kept;
}

const char *hge_keep_path(Reading *reading, const Node *node, const char *name)
{
    bool stands_alone = !*name || *name == '/' || *name == '\\' || name[1] == ':';
    Buffer path = {0};
    hge_buffer_add(&path, node->place.file, stands_alone ? 0 : hge_folder_length(node->place.file));
    reading->failed |= !hge_buffer_add_string(&path, name);
    const char *kept = hge_keep_string(reading, hge_buffer_text(&path));
    hge_buffer_free(&path);
    return kept;
}

bool hge_need_file(Reading *reading, const Node *named_by, const char *filename)
{
    reading->failed |= !ARRAY_PUSH(reading->files, filename);
    return !named_by || hgeResource_Exists(filename) ||
           hge_refuse(reading, named_by, "there is no file '%s'", filename);
}

bool hge_name_ends_in(const char *name, const char *ending)
{
    size_t length = strlen(name), wanted = strlen(ending);
    return length >= wanted && hge_after_prefix(name + length - wanted, ending);
}

void hge_unwatch_files(Watched *watched, const void *user)
{
    hgeResource_Unwatch(user);
    hge_map_free(&watched->names);
    hge_arena_free(&watched->memory);
}

void hge_watch_files(Watched *watched, const Reading *reading, bool loaded, hgeReloadFunc reload,
                     void *user)
{
    if (loaded)
        hge_unwatch_files(watched, user);
    for (int i = 0; hgeResource_IsReloadEnabled() && i < reading->files.count; i++) {
        const char *name = reading->files.items[i];
        char *kept = hge_map_get(&watched->names, name)
                         ? NULL
                         : hge_arena_copy_text(&watched->memory, name, strlen(name));
        if (kept && hge_map_put(&watched->names, kept, kept))
            hgeResource_Watch(name, reload, user);
    }
}
