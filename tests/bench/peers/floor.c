// What a GPU needs for a scene when the CPU has no work: whole quads that were uploaded once and
// never move, in one instanced draw.
#include "contender.h"

#include <SDL.h>
#include <SDL_opengl.h>

// Looks a function up as it is called, which a frame does only three times.
#define GL(type, name) ((PFNGL##type##PROC)SDL_GL_GetProcAddress("gl" #name))

typedef void(APIENTRYP PFNGLCLEARPROC)(GLbitfield);
typedef void(APIENTRYP PFNGLCLEARCOLORPROC)(GLfloat, GLfloat, GLfloat, GLfloat);
typedef void(APIENTRYP PFNGLENABLEPROC)(GLenum);
typedef void(APIENTRYP PFNGLBLENDFUNCPROC)(GLenum, GLenum);
typedef void(APIENTRYP PFNGLTEXPARAMETERIPROC)(GLenum, GLenum, GLint);
typedef void(APIENTRYP PFNGLREADPIXELSPROC)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);

typedef struct Instance {
    Point corner, across, down;
    uint16_t texels[4]; // left, top, right, bottom
    uint32_t color;
    uint8_t layer, covers, unused[2];
} Instance;

static const char vertex_source[] =
    "#version 330 core\n"
    "layout(location = 0) in vec2 corner;\n"
    "layout(location = 1) in vec4 sides;\n"
    "layout(location = 2) in vec4 texels;\n"
    "layout(location = 3) in vec4 color;\n"
    "layout(location = 4) in vec2 style;\n"
    "uniform sampler2DArray image;\n"
    "out vec2 place;\n"
    "flat out vec4 tint;\n"
    "flat out vec2 layer_and_cover;\n"
    "void main() {\n"
    "    vec2 at = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    vec2 pixel = corner + at.x * sides.xy + at.y * sides.zw;\n"
    "    gl_Position = vec4(pixel / vec2(640, 360) - 1, 0, 1);\n"
    "    place = mix(texels.xy, texels.zw, at) / vec2(textureSize(image, 0).xy);\n"
    "    tint = color.bgra;\n"
    "    layer_and_cover = style;\n"
    "}\n";

static const char fragment_source[] =
    "#version 330 core\n"
    "uniform sampler2DArray image;\n"
    "in vec2 place;\n"
    "flat in vec4 tint;\n"
    "flat in vec2 layer_and_cover;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec4 color = texture(image, vec3(place, layer_and_cover.x)) * tint;\n"
    "    result = vec4(color.rgb, layer_and_cover.y) * color.a;\n"
    "}\n";

static SDL_Window *window;
static SDL_GLContext context;
static int uploaded;

static void attach_shader(GLuint program, GLenum kind, const char *source)
{
    const GLuint shader = GL(CREATESHADER, CreateShader)(kind);
    GL(SHADERSOURCE, ShaderSource)(shader, 1, &source, NULL);
    GL(COMPILESHADER, CompileShader)(shader);
    GL(ATTACHSHADER, AttachShader)(program, shader);
}

static void make_textures(const Scene *scene)
{
    const int width = scene->texture_width, height = scene->texture_height;
    const GLenum array = GL_TEXTURE_2D_ARRAY, format = GL_BGRA, type = GL_UNSIGNED_BYTE;
    const PFNGLTEXIMAGE3DPROC allocate = GL(TEXIMAGE3D, TexImage3D);
    const PFNGLTEXSUBIMAGE3DPROC fill = GL(TEXSUBIMAGE3D, TexSubImage3D);
    allocate(array, 0, GL_RGBA8, width, height, scene->texture_count, 0, format, type, NULL);
    fill(array, 0, 0, 0, 0, width, height, scene->texture_count, format, type, scene->texels);
    GL(TEXPARAMETERI, TexParameteri)(array, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    GL(TEXPARAMETERI, TexParameteri)(array, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    GL(TEXPARAMETERI, TexParameteri)(array, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void describe(GLuint index, GLint count, GLenum type, bool normalized, const void *offset)
{
    const PFNGLVERTEXATTRIBPOINTERPROC point = GL(VERTEXATTRIBPOINTER, VertexAttribPointer);
    point(index, count, type, normalized, sizeof(Instance), offset);
    GL(VERTEXATTRIBDIVISOR, VertexAttribDivisor)(index, 1);
    GL(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray)(index);
}

static void make_buffer(void)
{
    GLuint array, buffer;
    GL(GENVERTEXARRAYS, GenVertexArrays)(1, &array);
    GL(BINDVERTEXARRAY, BindVertexArray)(array);
    GL(GENBUFFERS, GenBuffers)(1, &buffer);
    GL(BINDBUFFER, BindBuffer)(GL_ARRAY_BUFFER, buffer);
    // NOLINTBEGIN(performance-no-int-to-ptr): GL takes offsets so
    describe(0, 2, GL_FLOAT, false, (void *)offsetof(Instance, corner));
    describe(1, 4, GL_FLOAT, false, (void *)offsetof(Instance, across));
    describe(2, 4, GL_UNSIGNED_SHORT, false, (void *)offsetof(Instance, texels));
    describe(3, 4, GL_UNSIGNED_BYTE, true, (void *)offsetof(Instance, color));
    describe(4, 2, GL_UNSIGNED_BYTE, false, (void *)offsetof(Instance, layer));
    // NOLINTEND(performance-no-int-to-ptr)
}

const char *contender_open(const Scene *scene, const char *way)
{
    (void)way;
    if (scene->round || scene->unfiltered || SDL_VideoInit("offscreen") != 0)
        return NULL;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    window = SDL_CreateWindow("", 0, 0, scene->width, scene->height, SDL_WINDOW_OPENGL);
    context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context)
        return NULL;
    const GLuint program = GL(CREATEPROGRAM, CreateProgram)();
    attach_shader(program, GL_VERTEX_SHADER, vertex_source);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_source);
    GL(LINKPROGRAM, LinkProgram)(program);
    GL(USEPROGRAM, UseProgram)(program);
    make_textures(scene);
    make_buffer();
    GL(ENABLE, Enable)(GL_BLEND);
    GL(BLENDFUNC, BlendFunc)(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const float red = (uint8_t)(BACKGROUND >> 16), green = (uint8_t)(BACKGROUND >> 8);
    GL(CLEARCOLOR, ClearColor)(red / 255, green / 255, (float)(uint8_t)BACKGROUND / 255, 1);
    return "floor";
}

static void upload(const Scene *scene)
{
    Instance *instances = SDL_calloc((size_t)scene->count, sizeof *instances);
    uploaded = instances ? scene->count : 0;
    for (int i = 0; i < uploaded; i++) {
        const Actor *actor = actor_move(scene, i);
        Point at[4], texels[4];
        actor_get_corners(scene, actor, at, texels);
        instances[i] = (Instance){.corner = at[0],
                                  .across = {at[1].x - at[0].x, at[1].y - at[0].y},
                                  .down = {at[3].x - at[0].x, at[3].y - at[0].y},
                                  .texels = {(uint16_t)texels[0].x, (uint16_t)texels[0].y,
                                             (uint16_t)texels[2].x, (uint16_t)texels[2].y},
                                  .color = actor->color,
                                  .layer = (uint8_t)scene->pictures[actor->picture].texture,
                                  .covers = !actor->additive};
    }
    const GLsizeiptr size = (GLsizeiptr)sizeof *instances * uploaded;
    GL(BUFFERDATA, BufferData)(GL_ARRAY_BUFFER, size, instances, GL_STATIC_DRAW);
    SDL_free(instances);
}

static void read_corner(int width, int height, uint32_t *pixels)
{
    GL(READPIXELS, ReadPixels)(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
}

void contender_draw(const Scene *scene)
{
    if (!uploaded)
        upload(scene);
    GL(CLEAR, Clear)(GL_COLOR_BUFFER_BIT);
    GL(DRAWARRAYSINSTANCED, DrawArraysInstanced)(GL_TRIANGLE_STRIP, 0, 4, uploaded);
    read_corner(1, 1, &(uint32_t){0});
}

bool contender_read(const Scene *scene, uint32_t *pixels)
{
    read_corner(scene->width, scene->height, pixels);
    return true;
}

void contender_close(void)
{
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_VideoQuit();
}
