// NOLINTNEXTLINE(bugprone-reserved-identifier): for dladdr()
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "hge/platform/plug_in.h"

#include "hge/base/buffer.h"
#include "hge/base/file.h"

#include <SDL.h>
#include <string.h>

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#include <dlfcn.h>
#define HAS_DLADDR
#endif

PlugInFunction *hge_plug_in_load(const char *path, const char *function)
{
    void *library = SDL_LoadObject(path);
    void *address = library ? SDL_LoadFunction(library, function) : NULL;
    PlugInFunction *found;
    memcpy(&found, &address, sizeof found);
    return found;
}

PlugInFunction *hge_plug_in_load_beside_hge(const char *name, const char *function)
{
#ifdef HAS_DLADDR
    static const char within_hge = 0;
    Dl_info own;
    const size_t folder =
        dladdr(&within_hge, &own) && own.dli_fname ? hge_folder_length(own.dli_fname) : 0;
    Buffer path = {0};
    PlugInFunction *found = NULL;
    if (folder && hge_buffer_add(&path, own.dli_fname, folder) &&
        hge_buffer_add_string(&path, name))
        found = hge_plug_in_load(path.data, function);
    hge_buffer_free(&path);
    return found;
#else
    return hge_plug_in_load(name, function); // Windows looks where it found hge's own DLL
#endif
}
