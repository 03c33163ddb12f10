#include "hge/gfx/gl/context.h"

#include "hge/base/browser.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/platform/window.h"

#include <string.h>

enum {
    MOST_QUEUED_FRAMES = 4
};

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
    return !IN_BROWSER || hge_browser_has_gpu();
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

// Only a context that asks for it is told of a reset, and some drivers refuse to be asked.
static void *create_context(void)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    void *handle = SDL_GL_CreateContext(hge_window());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION);
    return handle ? handle : SDL_GL_CreateContext(hge_window());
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
    gl.handle = hge_window_open(true) ? create_context() : NULL;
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

static void load_reset_status(void)
{
    static const char *const names[][2] = {{"GL_ARB_robustness", "glGetGraphicsResetStatusARB"},
                                           {"GL_EXT_robustness", "glGetGraphicsResetStatusEXT"},
                                           {"GL_KHR_robustness", "glGetGraphicsResetStatusKHR"}};
    gl.GetGraphicsResetStatus = NULL;
    for (int i = 0; i < COUNT_OF(names) && !gl.GetGraphicsResetStatus; i++) {
        if (SDL_GL_ExtensionSupported(names[i][0]))
            load_function(&gl.GetGraphicsResetStatus, names[i][1]);
    }
}

static int limit_of(GLenum name, int least, int most)
{
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return clamp_int(value, least, most);
}

static void study_context(void)
{
#define LOAD_FUNCTION(Result, name, parameters) load_function(&gl.name, "gl" #name);
    GL_FUNCTIONS(LOAD_FUNCTION)
    load_reset_status();
    gl.is_lost = gl.refuses_our_programs = false;
    // The least values are those that these versions of GL promise.
    const int largest = limit_of(GL_MAX_TEXTURE_SIZE, 1024, HGE_MAX_IMAGE_SIDE);
    gl.limits = (RendererLimits){limit_of(GL_MAX_RENDERBUFFER_SIZE, 1024, largest),
                                 limit_of(GL_SUBPIXEL_BITS, 4, SUBPIXEL_BITS)};
    const char *device = (const char *)gl.GetString(GL_RENDERER);
    snprintf(gl.name, sizeof gl.name, "gl (%s%s)", gl.is_es ? "ES, " : "",
             device ? device : "unknown");
}

bool hge_gl_renew_context(void)
{
    if (IN_BROWSER)
        hge_browser_wait_for_gl();
    SDL_GL_DeleteContext(gl.handle);
    gl.handle = create_context();
    if (gl.handle)
        study_context();
    return gl.handle != NULL;
}

GLenum hge_gl_take_error(void)
{
    enum {
        CONTEXT_LOST = 0x0507,
        CONTEXT_LOST_WEBGL = 0x9242
    };
    const GLenum error = gl.GetError();
    gl.is_lost |= error == CONTEXT_LOST || error == CONTEXT_LOST_WEBGL;
    return error;
}

RendererHealth hge_gl_check_health(void)
{
    static unsigned frames;
    if (!hge_window_is_shown() && ++frames % MOST_QUEUED_FRAMES == 0)
        gl.Finish(); // with no swap to wait for, a driver would queue frames without end
    if (IN_BROWSER)  // where glGetError() waits for another process
        gl.is_lost |= hge_browser_gl_is_lost();
    else
        hge_gl_take_error();
    gl.is_lost |= gl.GetGraphicsResetStatus && gl.GetGraphicsResetStatus() != GL_NO_ERROR;
    return gl.is_lost ? RENDERER_LOST
                      : (gl.refuses_our_programs ? RENDERER_BROKEN : RENDERER_WORKS);
}

bool hge_gl_open_context(bool required)
{
    if (!required && !may_have_gpu())
        return false;
    if ((IN_BROWSER || !try_context(false)) && !try_context(true)) {
        if (required)
            hge_error("the GL renderer needs OpenGL 3.3 or OpenGL ES 3.0: %s", gl.name);
        return false;
    }
    study_context();
    if (required || IN_BROWSER || !is_software(gl.name))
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
