#include "hge/gfx/gl/lit.h"

#include "hge/base/error.h"
#include "hge/gfx/gl/program.h"
#include "hge/gfx/gl/textures.h"

#include "lit.frag.h"
#include "lit.vert.h"

enum {
    LIGHTS_UNIT = CHANNEL_COUNT,
    ATLAS_UNIT,
    LIGHT_TEXELS = sizeof(LitLight) / sizeof(float[4])
};

// A depth texture that only grows, on a framebuffer.
typedef struct DepthStore {
    GLuint framebuffer, texture;
    int width, height;
} DepthStore;

typedef struct LitObjects {
    bool tried, tried_cut_outs;
    GLuint program, depth_program, cut_out_program;
    GLuint array, depth_array, cut_out_array, buffer, lights;
    DepthStore atlas, depths;
} LitObjects;

static LitObjects lit;

static void add_defines(Buffer *text)
{
#define DEFINE_INT(name) hge_buffer_printf(text, "#define " #name " %d\n", (int)(name))
#define DEFINE_FIELD(name)                                                                         \
    hge_buffer_printf(text, "#define AT_" #name " %d\n",                                           \
                      (int)(offsetof(LitLight, name) / sizeof(float)))
    DEFINE_INT(CHANNEL_BASE);
    DEFINE_INT(CHANNEL_METALLIC);
    DEFINE_INT(CHANNEL_ROUGHNESS);
    DEFINE_INT(CHANNEL_NORMAL);
    DEFINE_INT(CHANNEL_SPECULAR);
    DEFINE_INT(CHANNEL_OCCLUSION);
    DEFINE_INT(CHANNEL_EMISSION);
    DEFINE_INT(CHANNEL_OPACITY);
    DEFINE_INT(CHANNEL_COUNT);
    DEFINE_INT(HGE_LIGHT_SPOT);
    DEFINE_INT(HGE_LIGHT_SKY);
    DEFINE_INT(SHADOW_MAP_NONE);
    DEFINE_INT(SHADOW_MAP_FLAT);
    DEFINE_INT(SHADOW_MAP_CUBE);
    DEFINE_INT(TABLE_SHIFT);
    DEFINE_INT(TABLE_FIRST_BITS);
    hge_gl_define_float(text, "WALL_STEPS", WALL_STEPS);
    hge_gl_define_float(text, "CONE_STEPS", CONE_STEPS);
    hge_gl_define_float(text, "NEAREST_BIAS", (float)NEAREST_BIAS);
    hge_gl_define_float(text, "LEAST_ROUGHNESS", LEAST_ROUGHNESS);
    hge_gl_define_float(text, "SHADOW_BIAS", SHADOW_BIAS);
    hge_gl_define_float(text, "DEEPEST_RECEIVER", DEEPEST_RECEIVER);
    DEFINE_FIELD(position);
    DEFINE_FIELD(direction);
    DEFINE_FIELD(color);
    DEFINE_FIELD(near);
    DEFINE_FIELD(cone_edge);
    DEFINE_FIELD(map_right);
    DEFINE_FIELD(map_up);
    DEFINE_FIELD(map_left);
    DEFINE_FIELD(depth_offset);
    DEFINE_FIELD(intensities);
    DEFINE_FIELD(cone);
    DEFINE_FIELD(walls);
    hge_buffer_add_string(text, "#define DEPTH_ONLY 0\n");
}

static GLuint build_program(bool cuts_out)
{
    Buffer defines = {0};
    add_defines(&defines);
    hge_buffer_printf(&defines, "#define CUTS_OUT %d\n", cuts_out);
    const ProgramSource source = {defines.data, lit_vert, lit_frag, NULL, NULL, NULL};
    const GLuint program = defines.failed ? 0 : hge_gl_build_program(&source);
    hge_buffer_free(&defines);
    return program;
}

static GLuint create_plain_texture(int unit)
{
    GLuint texture;
    gl.GenTextures(1, &texture);
    gl.ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

// The first attribute is two integers, and the others are floats that follow it without gaps.
// One of size 0 is left out.
static GLuint create_array(const int *sizes, int count, size_t stride)
{
    GLuint array;
    gl.GenVertexArrays(1, &array);
    gl.BindVertexArray(array);
    gl.BindBuffer(GL_ARRAY_BUFFER, lit.buffer);
    size_t offset = 0;
    for (int i = 0; i < count; offset += (size_t)sizes[i++] * sizeof(float)) {
        if (!sizes[i])
            continue;
        gl.EnableVertexAttribArray((GLuint)i);
        gl.VertexAttribPointer((GLuint)i, sizes[i], i ? GL_FLOAT : GL_INT, GL_FALSE,
                               (GLsizei)stride, gl_offset(offset));
    }
    return array;
}

static GLint uniform(const char *name)
{
    return gl.GetUniformLocation(lit.program, name);
}

static bool prepare(void)
{
    if (lit.tried)
        return lit.program && lit.depth_program;
    lit.tried = true;
    lit.program = build_program(false);
    lit.depth_program = hge_gl_build_program(
        &(ProgramSource){"#define DEPTH_ONLY 1\n", lit_vert, "void main() {}\n", NULL, NULL, NULL});
    if (!lit.program || !lit.depth_program)
        return false;
    gl.UseProgram(lit.program);
    gl.Uniform1iv(uniform("maps"), CHANNEL_COUNT,
                  (const GLint[CHANNEL_COUNT]){0, 1, 2, 3, 4, 5, 6, 7});
    gl.Uniform1i(uniform("lights"), LIGHTS_UNIT);
    gl.Uniform1i(uniform("atlas"), ATLAS_UNIT);
    gl.GenBuffers(1, &lit.buffer);
    static const int sizes[] = {2, 2, 3, 3, 2, 4, 3, 3, 4}, depth_sizes[] = {2, 1};
    lit.array = create_array(sizes, COUNT_OF(sizes), sizeof(LitVertex));
    lit.depth_array = create_array(depth_sizes, COUNT_OF(depth_sizes), sizeof(DepthVertex));
    lit.lights = create_plain_texture(LIGHTS_UNIT);
    return true;
}

static bool prepare_cut_outs(void)
{
    if (!lit.tried_cut_outs) {
        static const int sizes[] = {2, 2, 0, 0, 2, 0, 0, 0, 4};
        lit.cut_out_program = build_program(true);
        lit.cut_out_array = create_array(sizes, COUNT_OF(sizes), sizeof(CutOutVertex));
    }
    lit.tried_cut_outs = true;
    return lit.cut_out_program;
}

static bool bind_store(DepthStore *store, int width, int height)
{
    if (!store->framebuffer) {
        gl.GenFramebuffers(1, &store->framebuffer);
        store->texture = create_plain_texture(ATLAS_UNIT);
    }
    gl.BindFramebuffer(GL_FRAMEBUFFER, store->framebuffer);
    gl.ActiveTexture(GL_TEXTURE0 + ATLAS_UNIT);
    bool has_room = width <= store->width && height <= store->height;
    if (!has_room) {
        int wider = max_int(width, store->width), higher = max_int(height, store->height);
        hge_gl_take_error();
        gl.BindTexture(GL_TEXTURE_2D, store->texture);
        gl.TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, wider, higher, 0, GL_DEPTH_COMPONENT,
                      GL_FLOAT, NULL);
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, store->texture,
                                0);
        has_room = hge_gl_take_error() == GL_NO_ERROR;
        store->width = has_room ? wider : 0;
        store->height = has_room ? higher : 0;
    }
    gl.BindTexture(GL_TEXTURE_2D, 0);
    static bool told;
    if (!has_room)
        hge_error_once(&told, "the GPU has no room for %dx%d depths", width, height);
    return has_room;
}

static void start_pass(GLuint program, int width, int height, Box clip, bool clears)
{
    gl.Viewport(0, 0, width, height);
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
    gl.DepthMask(GL_TRUE);
    if (clears)
        gl.Clear(GL_DEPTH_BUFFER_BIT);
    gl.UseProgram(program);
    gl.Uniform2fv(gl.GetUniformLocation(program, "half_target"), 1,
                  (const GLfloat[]){(float)width * SUBPIXELS / 2, (float)height * SUBPIXELS / 2});
    gl.BindBuffer(GL_ARRAY_BUFFER, lit.buffer);
}

static void draw_cut_outs(const DepthList *list)
{
    start_pass(lit.cut_out_program, list->width, list->height,
               (Box){0, 0, list->width, list->height}, false);
    gl.Uniform1i(gl.GetUniformLocation(lit.cut_out_program, "nearest"), list->nearest);
    gl.BindVertexArray(lit.cut_out_array);
    const CutOutVertex *vertices = list->cut_outs.items;
    gl.BufferData(GL_ARRAY_BUFFER, list->cut_outs.count * (GLsizeiptr)sizeof *vertices, vertices,
                  GL_STREAM_DRAW);
    for (int first = 0, end = 0; first < list->cut_outs.count; first = end) {
        while (end < list->cut_outs.count && vertices[end].map == vertices[first].map)
            end += 3;
        hge_gl_bind_texture(CHANNEL_BASE, vertices[first].map);
        gl.DrawArrays(GL_TRIANGLES, first, end - first);
    }
}

bool hge_gl_run_depths(const DepthList *list)
{
    if (!prepare() || !bind_store(&lit.atlas, list->width, list->height))
        return false;
    gl.DrawBuffers(1, &(const GLenum){GL_NONE});
    gl.ReadBuffer(GL_NONE);
    start_pass(lit.depth_program, list->width, list->height, (Box){0, 0, list->width, list->height},
               list->starts);
    gl.Enable(GL_DEPTH_TEST);
    gl.BindVertexArray(lit.depth_array);
    gl.BufferData(GL_ARRAY_BUFFER, list->vertices.count * (GLsizeiptr)sizeof(DepthVertex),
                  list->vertices.items, GL_STREAM_DRAW);
    gl.DrawArrays(GL_TRIANGLES, 0, list->vertices.count);
    if (list->cut_outs.count && prepare_cut_outs())
        draw_cut_outs(list);
    return true;
}

static void use_material(const LitMaterial *material, const Texture *target)
{
    GLfloat values[CHANNEL_COUNT][4], levels[CHANNEL_COUNT];
    GLint mapped = 0, premultiplied = 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        const LitChannel *channel = &material->channels[i];
        const GLfloat value[] = {channel->value.x, channel->value.y, channel->value.z,
                                 material->base_alpha};
        const int shifts[] = {16, 8, 0, 24};
        for (int part = 0; part < 4; part++)
            values[i][part] =
                channel->map ? (GLfloat)(channel->shift == shifts[part]) : value[part];
        levels[i] = channel->map ? (GLfloat)channel->map->levels : 1;
        mapped |= (channel->map != NULL) << i;
        premultiplied |= (channel->map && channel->map->premultiplied) << i;
        hge_gl_bind_texture(i, channel->map);
    }
    gl.Uniform4fv(uniform("values"), CHANNEL_COUNT, values[0]);
    gl.Uniform1fv(uniform("levels"), CHANNEL_COUNT, levels);
    gl.Uniform1i(uniform("mapped"), mapped);
    gl.Uniform1i(uniform("premultiplied"), premultiplied);
    gl.Uniform1fv(uniform("emission_strength"), 1, &material->emission_strength);
    gl.Uniform1i(uniform("is_bumpy"), material->is_bumpy);
    gl.Uniform1i(uniform("adds_color"), material->adds_color);
    gl.Uniform1i(uniform("is_added"), material->blend == HGE_BLEND_ADD);
    hge_gl_set_blending(target, (material->blend == HGE_BLEND_MULTIPLY ? MODE_MULTIPLY : 0u) |
                                    (material->blend == HGE_BLEND_SCREEN ? MODE_SCREEN : 0u));
    gl.DepthMask(material->writes_depth);
}

static void use_lights(const LitList *list)
{
    gl.ActiveTexture(GL_TEXTURE0 + ATLAS_UNIT);
    gl.BindTexture(GL_TEXTURE_2D, lit.atlas.texture);
    gl.ActiveTexture(GL_TEXTURE0 + LIGHTS_UNIT);
    gl.BindTexture(GL_TEXTURE_2D, lit.lights);
    gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    if (list->starts && list->lights.count)
        gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, LIGHT_TEXELS, list->lights.count, 0, GL_RGBA,
                      GL_FLOAT, list->lights.items);
    gl.Uniform1i(uniform("light_count"), list->lights.count);
    gl.Uniform1i(uniform("nearest"), list->nearest);
    gl.Uniform4fv(uniform("eye"), 1,
                  (const GLfloat[]){list->eye.x, list->eye.y, list->eye.z, list->eye_w});
    gl.Uniform3fv(uniform("ambient"), 1,
                  (const GLfloat[]){list->ambient.x, list->ambient.y, list->ambient.z});
}

void hge_gl_run_lit(const LitList *list)
{
    const Texture *target = list->target;
    if (!prepare() || !bind_store(&lit.depths, target->width, target->height))
        return;
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                            gl_texture_of(target)->texture, 0);
    start_pass(lit.program, target->width, target->height, list->clip,
               list->starts && list->tests_depth);
    (list->tests_depth ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    use_lights(list);
    gl.BindVertexArray(lit.array);
    gl.BufferData(GL_ARRAY_BUFFER, list->vertices.count * (GLsizeiptr)sizeof(LitVertex),
                  list->vertices.items, GL_STREAM_DRAW);
    for (const LitBatch *batch = list->batches.items;
         batch < list->batches.items + list->batches.count; batch++) {
        use_material(&batch->material, target);
        gl.DrawArrays(GL_TRIANGLES, 3 * batch->first, 3 * batch->count);
    }
    // Or the target could not be freed.
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
}

void hge_gl_forget_lit(void)
{
    lit = (LitObjects){0};
}
