// GL drivers that fail, are reset, or have small limits. The functions below stand between hge and
// the real driver.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include "support.h"

#include <SDL.h>
#include <SDL_opengl.h>
#include <dlfcn.h>

#define RED 0xFFFF0000
#define GREEN 0xFF00FF00

static struct {
    int good_programs; // how many more will link, or -1 for all
    bool refuses_targets, is_lost;
    int largest;
} driver;

static void *real(const char *name)
{
    void *(*find)(const char *);
    void *address = dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress");
    memcpy(&find, &address, sizeof find);
    return find(name);
}

static void get_program(GLuint program, GLenum name, GLint *value)
{
    ((void (*)(GLuint, GLenum, GLint *))real("glGetProgramiv"))(program, name, value);
    if (name == GL_LINK_STATUS && driver.good_programs == 0)
        *value = GL_FALSE;
    else if (name == GL_LINK_STATUS && driver.good_programs > 0)
        driver.good_programs--;
}

static GLenum check_framebuffer(GLenum target)
{
    return driver.refuses_targets ? GL_FRAMEBUFFER_UNSUPPORTED
                                  : ((GLenum(*)(GLenum))real("glCheckFramebufferStatus"))(target);
}

static GLenum get_error(void)
{
    const bool was_lost = driver.is_lost;
    driver.is_lost = false;
    return was_lost ? GL_CONTEXT_LOST : ((GLenum(*)(void))real("glGetError"))();
}

static void get_integer(GLenum name, GLint *value)
{
    ((void (*)(GLenum, GLint *))real("glGetIntegerv"))(name, value);
    if (name == GL_MAX_TEXTURE_SIZE && driver.largest)
        *value = driver.largest;
}

static void set_image(GLenum target, GLint level, GLint kind, GLsizei width, GLsizei height,
                      GLint border, GLenum format, GLenum type, const void *pixels)
{
    assert_true(!driver.largest || (width <= driver.largest && height <= driver.largest));
    ((__typeof__(&set_image))real("glTexImage2D"))(target, level, kind, width, height, border,
                                                   format, type, pixels);
}

void *SDL_GL_GetProcAddress(const char *proc)
{
    const struct {
        const char *name;
        void *function;
    } ours[] = {{"glGetProgramiv", get_program},
                {"glCheckFramebufferStatus", check_framebuffer},
                {"glGetError", get_error},
                {"glGetIntegerv", get_integer},
                {"glTexImage2D", set_image}};
    for (int i = 0; i < COUNT(ours); i++) {
        if (strcmp(proc, ours[i].name) == 0)
            return ours[i].function;
    }
    return real(proc);
}

static void start_gl(int good_programs, bool refuses_targets, int largest)
{
    driver = (__typeof__(driver)){good_programs, refuses_targets, false, largest};
    start_with((hgeConfig){.width = 64, .height = 64, .renderer = HGE_RENDERER_GL});
}

static void assert_draws(hgeTexture green, const char *renderer)
{
    const hgeSprite sprite = hgeSprite_FromTexture(green);
    begin();
    hgeSprite_RenderStretch(&sprite, 0, 0, 8, 8);
    hgeShape_Circle(30, 30, 9, (hgePen){.color = RED});
    hgeGfx_EndScene();
    assert_pixel(4, 4, GREEN);
    assert_pixel(30, 30, RED);
    assert_contains(hgeSystem_GetRendererName(), renderer);
}

static hgeTexture green_texture(void)
{
    // From a file that is smaller than its texels and then goes, so that its bytes are the backup.
    static uint32_t pixels[16 * 16];
    for (int i = 0; i < COUNT(pixels); i++)
        pixels[i] = GREEN;
    assert_true(hgeImage_Save(&(hgeImage){16, 16, pixels}, "green.png"));
    const hgeTexture texture = hgeTexture_Load("green.png");
    remove("green.png");
    return texture;
}

TEST(the_cpu_takes_over_when_a_program_or_the_screen_fails_at_start_up)
{
    for (int good = 0; good < 4; good++) {
        start_gl(good < 3 ? good : -1, good == 3, 0);
        assert_logged("the CPU renderer takes over");
        assert_draws(green_texture(), "cpu");
        hgeSystem_Shutdown();
        forget_logged();
    }
}

TEST(the_cpu_takes_over_when_a_program_fails_later)
{
    start_gl(3, false, 0);
    const hgeTexture green = green_texture();
    begin();
    hgeShape_Circle(30, 30, 9, (hgePen){.color = RED});
    hgeGfx_EndScene();
    assert_draws(green, "cpu");
}

static void count_call(void *calls)
{
    ++*(int *)calls;
}

static void lose_context(void)
{
    begin();
    driver.is_lost = true;
    hgeGfx_EndScene();
}

TEST(textures_and_shaders_come_back_after_a_reset)
{
    start_gl(-1, false, 0);
    int calls = 0;
    hgeGfx_SetRestoreFunc(count_call, &calls);
    const hgeTexture green = green_texture();
    const char *source = "uniform vec4 tint; vec4 effect(vec4 color, vec2 uv) { return tint; }";
    const hgeShader shader = hgeShader_LoadMemory(source, strlen(source), "tint.frag");
    assert_true(hgeShader_SetColor(shader, "tint", RED));
    assert_draws(green, "gl");
    lose_context();
    assert_int_equal(calls, 1);
    assert_draws(green, "gl");
    begin();
    hgeGfx_SetShader(shader);
    draw_box(0, 0, 8, 8, GREEN);
    hgeGfx_EndScene();
    assert_pixel(4, 4, RED);
    hgeGfx_SetRestoreFunc(NULL, NULL);
}

TEST(a_driver_that_keeps_resetting_is_given_up)
{
    start_gl(-1, false, 0);
    const hgeTexture green = green_texture();
    for (int i = 0; i < 4; i++)
        lose_context();
    assert_draws(green, "cpu");
}

static void shut_down(void *user)
{
    (void)user;
    hgeSystem_Shutdown();
}

TEST(the_restore_function_may_shut_down)
{
    start_gl(-1, false, 0);
    hgeGfx_SetRestoreFunc(shut_down, NULL);
    lose_context();
    hgeGfx_SetRestoreFunc(NULL, NULL);
    assert_false(hgeGfx_BeginScene(HGE_SCREEN));
}

TEST(an_image_beyond_the_cards_limit_draws_and_its_cells_stay_sharp)
{
    start_gl(-1, false, 2048);
    hgeImage *image = hgeImage_Create(5000, 16);
    for (int i = 0; i < 5000 * 16; i++)
        image->pixels[i] = i % 2 ? RED : GREEN;
    const hgeTexture wide = hgeTexture_FromImage(image, NULL);
    hgeImage_Destroy(image);
    assert_int_equal(hgeTexture_GetWidth(wide), 5000);
    const hgeSprite cell = hgeSprite_Make(wide, 4900, 0, 16, 16), all = hgeSprite_FromTexture(wide);
    begin();
    hgeSprite_Render(&cell, 0, 0);
    hgeSprite_RenderStretch(&all, 0, 32, 64, 48);
    hgeGfx_EndScene();
    assert_pixel(4, 4, GREEN);
    assert_pixel(5, 4, RED);
    assert_pixel(30, 40, 0xFF808000);
    assert_true(hgeTarget_Create(3000, 100, NULL).id);
}

// clang-format off
RUN_TESTS(
    CASE(the_cpu_takes_over_when_a_program_or_the_screen_fails_at_start_up),
    CASE(the_cpu_takes_over_when_a_program_fails_later),
    CASE(textures_and_shaders_come_back_after_a_reset),
    CASE(a_driver_that_keeps_resetting_is_given_up),
    CASE(the_restore_function_may_shut_down),
    CASE(an_image_beyond_the_cards_limit_draws_and_its_cells_stay_sharp))
