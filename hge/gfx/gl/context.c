#include "hge/gfx/gl/context.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/platform/window.h"

#include <string.h>

GlContext hge_gl;

#ifdef __linux__
static bool look_for_render_node(const char *name, void *found)
{
    *(bool *)found |= strncmp(name, "renderD", 7) == 0;
    return true;
}
#endif

// Asking GL itself would load a software driver, at a cost of 50 MB and a fifth of a second.
static bool may_have_gpu(void)
{
#ifdef __linux__
    bool found = hge_file_kind("/dev/nvidiactl") != FILE_MISSING ||
                 hge_file_kind("/dev/dxg") != FILE_MISSING;
    hge_folder_list("/dev/dri", look_for_render_node, &found);
    return found;
#else
    return true;
#endif
}

static bool is_software(const char *name)
{
    static const char *const marks[] = {"llvmpipe", "softpipe",    "SwiftShader",
                                        "Software", "GDI Generic", "Basic Render"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (strstr(name, marks[i]))
            return true;
    }
    return false;
}

static bool try_context(bool es)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // scenes are drawn on surfaces of our own
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 5);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 5);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 5);
    gl.is_es = es;
    gl.handle = hge_window_open(true) ? SDL_GL_CreateContext(hge_window()) : NULL;
    if (!gl.handle) {
        snprintf(gl.name, sizeof gl.name, "%s", SDL_GetError());
        hge_window_close();
    }
    return gl.handle != NULL;
}

// The context's version promises every function; a null address is not how a lack would show.
static void load_function(void *pointer, const char *name)
{
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(pointer, &address, sizeof address);
}

bool hge_gl_open_context(bool required)
{
    if (!required && !may_have_gpu())
        return false;
    if (!try_context(false) && !try_context(true)) {
        if (required)
            hge_error("the GL renderer needs OpenGL 3.3 or OpenGL ES 3.0: %s", gl.name);
        return false;
    }
#define LOAD_FUNCTION(Result, name, parameters) load_function(&gl.name, "gl" #name);
    GL_FUNCTIONS(LOAD_FUNCTION)
    const char *device = (const char *)gl.GetString(GL_RENDERER);
    snprintf(gl.name, sizeof gl.name, "gl (%s%s)", gl.is_es ? "ES, " : "",
             device ? device : "unknown");
    if (required || !is_software(gl.name))
        return true;
    hge_gl_close_context();
    return false;
}

void hge_gl_close_context(void)
{
    SDL_GL_DeleteContext(gl.handle);
    gl.handle = NULL;
    hge_window_close();
}
