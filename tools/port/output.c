#include "output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define RECORD_NAME ".hge-port"
#define RECORD_HEADER "hge port 1\n"

static List names, hashes;

static const char *hash_of(const Buffer *content)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < content->length; i++)
        hash = (hash ^ (unsigned char)content->data[i]) * 0x100000001B3;
    return kept_printf("%016" PRIx64, hash);
}

static const char *path_of(const Port *port, const char *name)
{
    return kept_printf("%s/%s", port->out, name);
}

// NULL if there is no such file.
static const char *hash_on_disk(const Port *port, const char *name)
{
    Buffer content = {0};
    const char *path = path_of(port, name);
    const char *hash =
        path_kind(path) == PATH_FILE && read_file(path, &content) ? hash_of(&content) : NULL;
    hge_buffer_free(&content);
    return hash;
}

static const char **recorded_hash(const char *name)
{
    int i = 0;
    for (name = keep(name, NULL); i < names.count && names.items[i] != name;)
        i++;
    if (i == names.count) {
        list_add(&names, name);
        list_add(&hashes, "");
    }
    return &hashes.items[i];
}

bool open_output(const Port *port, bool force)
{
    const char *record = path_of(port, RECORD_NAME);
    List present = {0};
    Buffer text = {0};
    if (path_kind(port->out) != PATH_MISSING && !list_folder(port->out, &present))
        return false;
    bool usable = !present.count || force;
    list_free(&present);
    if (path_kind(record) == PATH_FILE && read_file(record, &text) && text.length &&
        starts_with(text.data, RECORD_HEADER)) {
        usable = true;
        for (char *line = strtok(text.data + strlen(RECORD_HEADER), "\n"); line;
             line = strtok(NULL, "\n")) {
            const char *name = strlen(line) > 17 ? line + 17 : "",
                       *hash = kept_printf("%.16s", line);
            *recorded_hash(name) = hash;
            const char *now =
                force || starts_with(name, "files/") ? NULL : hash_on_disk(port, name);
            if (now && now != hash)
                usable = fail(short_path(path_of(port, name)),
                              "this has been edited; --force writes over it");
        }
    } else if (!usable) {
        fail(short_path(port->out),
             "the folder is not empty, and is no earlier port; --force writes into it");
    }
    hge_buffer_free(&text);
    return usable && make_folders(port->out) && finish_output(port);
}

bool output_file(const Port *port, const char *name, const Buffer *content, bool executable)
{
    const char *hash = hash_of(content);
    if (hash != hash_on_disk(port, name) &&
        !(executable ? write_program : write_file)(path_of(port, name), content->data,
                                                   content->length))
        return false;
    *recorded_hash(name) = hash;
    return true;
}

bool finish_output(const Port *port)
{
    Buffer text = {0};
    hge_buffer_printf(&text, RECORD_HEADER);
    for (int i = 0; i < names.count; i++) {
        if (*hashes.items[i])
            hge_buffer_printf(&text, "%s %s\n", hashes.items[i], names.items[i]);
    }
    bool written = write_file(path_of(port, RECORD_NAME), text.data, text.length);
    hge_buffer_free(&text);
    return written;
}

static bool is_for_building(const char *key)
{
    const char *dot = strrchr(key, '.');
    if (has_extension(key, ".obj"))
        return strstr(key, "debug/") || strstr(key, "release/");
    return is_code(key) ||
           (dot &&
            is_among(
                dot,
                ".a .aps .bsc .cmake .dll .exe .exp .filters .idb .ilk .ipch .lib .ncb .o .opensdf "
                ".pch .pdb .sbr .sdf .sln .suo .tlog .user .vcproj .vcxproj"));
}

// It starts as a copy rather than as links, so that no way of writing can reach the original.
bool write_overlay(const Port *port)
{
    Game outside;
    if (port->data_outside && !game_open(&outside, port->data_outside, port->game.code_page))
        return false;
    const Game *game = port->data_outside ? &outside : &port->game;
    bool written = make_folders(path_of(port, kept_printf("files/%s", port->run_folder)));
    for (int i = 0; written && i < game->file_count; i++) {
        const File *file = &game->files[i];
        const char *name = kept_printf("files/%s", file->name);
        const char *now = hash_on_disk(port, name);
        if (file->is_added || is_for_building(file->key) || (now && now != *recorded_hash(name)))
            continue;
        Buffer content = {0};
        written = read_file(file->path, &content) && output_file(port, name, &content, false);
        hge_buffer_free(&content);
        progress("Copying", i + 1, game->file_count);
    }
    progress_end();
    return finish_output(port) && written;
}
