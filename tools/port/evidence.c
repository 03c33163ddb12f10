// What the binaries and sources of a game tell of how it was built and played.
#include "game.h"

#include <string.h>

static bool holds(const Buffer *bytes, const char *text)
{
    const size_t length = strlen(text);
    for (size_t i = 0; i + length <= bytes->length; i++) {
        if (bytes->data[i] == *text && memcmp(bytes->data + i, text, length) == 0)
            return true;
    }
    return false;
}

// The version that the nearest hge.dll was linked to, or 0.
static int version_of_dll(const Port *port)
{
    const File *dll = game_file(&port->game, join_path(port->run_folder, "hge.dll"));
    dll = dll ? dll : game_search(&port->game, "hge.dll", port->program.entry);
    Buffer bytes = {0};
    int version = 0;
    if (dll && read_file(dll->path, &bytes))
        version = holds(&bytes, "d3d9.dll") ? 9 : (holds(&bytes, "d3d8.dll") ? 8 : 0);
    hge_buffer_free(&bytes);
    return version;
}

// The version that the project or a source sets, or 0.
static int version_defined(const Port *port)
{
    for (int version = 8; version <= 9; version++) {
        if (list_has(&port->program.settings.defines, kept_printf("HGE_DIRECTX_VER=%d", version)))
            return version;
    }
    for (int i = 0; i < port->program.reached.count; i++) {
        for (const Token *token = reached_source(port, i)->tokens; token->kind; token++) {
            if (reads(token, "define HGE_DIRECTX_VER") && is_among(token[2].text, "8 9"))
                return *token[2].text - '0';
        }
    }
    return 0;
}

bool is_for_direct3d9(const Port *port)
{
    int version = version_of_dll(port);
    version = version ? version : version_defined(port);
    return version ? version == 9
                   : mentions(port, "hgeU32 hgeColor32 hgeKeyCode_t hgeBlendMode hgeConstString "
                                    "HSHADER HGEK_NO_KEY");
}

static bool has_debug_library(const File *program)
{
    static const char *const signs[] = {
        "dbgheap.c",    "debug_heap.cpp", "ucrtbased.dll", "MSVCRTD.dll",   "MSVCR71D.dll",
        "MSVCR80D.dll", "MSVCR90D.dll",   "MSVCR100D.dll", "MSVCR110D.dll", "MSVCR120D.dll"};
    Buffer bytes = {0};
    bool found = false;
    read_file(program->path, &bytes);
    for (int i = 0; i < COUNT_OF(signs); i++)
        found |= holds(&bytes, signs[i]);
    hge_buffer_free(&bytes);
    return found;
}

bool was_played_as_debug_build(const Port *port)
{
    const char *name = lower_case(kept_printf("%s.exe", port->program.name));
    int found = 0;
    for (const File *file = port->game.files;
         file && file < port->game.files + port->game.file_count; file++) {
        if (strcmp(file_name(file->key), name) != 0)
            continue;
        if (!has_debug_library(file))
            return false;
        found++;
    }
    return found && !port->game.wants_release;
}
