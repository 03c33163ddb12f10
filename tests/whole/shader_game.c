// Draws a stripe with a shader from each kind of place. One that does not load stays black.
#include <hge/hge.h>

#include <stdio.h>
#include <string.h>

#define BODY                                                                                       \
    "vec4 effect(vec4 color, vec2 uv) {\n#ifdef RED\nreturn vec4(1, 0, 0, 1);\n#endif\n"           \
    "return vec4(0, 1, 0, 1); }"

enum {
    STRIPES = 6,
    WIDTH = 50
};

static hgeShader shaders[STRIPES];

static hgeShader from_text(const char *text)
{
    return hgeShader_LoadMemory(text, strlen(text), NULL);
}

static bool draw(void *user)
{
    (void)user;
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF000000);
    for (int i = 0; i < STRIPES; i++) {
        hgeGfx_SetShader(shaders[i]);
        if (shaders[i].id)
            hgeShape_Rect((float)(i * WIDTH), 0, WIDTH, 100, (hgePen){.color = 0xFFFFFFFF});
    }
    hgeGfx_EndScene();
    return false;
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.width = STRIPES * WIDTH, .height = 100}))
        return 1;
    static const char blue[] =
        "// bleu \xC3\xA9lectrique\r\nvec4 effect(vec4 c, vec2 uv) { return vec4(0, 0, 1, 1); }";
    char made[128];
    snprintf(made, sizeof made, "vec4 effect(vec4 c, vec2 uv) { return vec4(%d, 0, 1, 1); }%c",
             hgeResource_AttachPack("resources/other.zip", NULL), '\n');
    shaders[0] = from_text("#define RED\n" BODY);
    shaders[1] = from_text(BODY); // which a linker makes the end of the one before
    shaders[2] = hgeShader_LoadMemory(blue, sizeof blue, "blue");
    shaders[3] = hgeShader_Load("resources/yellow.shader");
    shaders[4] = hgeShader_Load("cyan.frag");
    shaders[5] = from_text(made);
    hgeSystem_Start(draw, NULL);
    hgeSystem_Shutdown();
    return 0;
}
