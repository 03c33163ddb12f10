// A fragment shader that ripples the picture around the mouse. It needs the GL renderer.
#include <hge/helpers.h>
#include <hge/hge.h>
#include <hge/shader.h>

static hgeShader ripple;
static hgeSprite tiles;
static hgeFont *font;

static bool frame(void *user)
{
    (void)user;
    float centre[2] = {400, 300};
    if (hgeInput_IsMouseOver())
        hgeInput_GetMousePos(&centre[0], &centre[1]);
    hgeShader_SetFloats(ripple, "centre", centre, 2);

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_SetShader(ripple);
    hgeSprite_Render(&tiles, 0, 0);
    hgeGfx_SetShader(HGE_NO_SHADER);
    if (!hgeShader_IsSupported())
        hgeFont_Render(font, 400, 280, HGE_TEXT_CENTER, "Start this with HGE_RENDERER=gl");
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Shader", .resource_folder = "resources"}))
        return 1;
    if (hgeShader_IsSupported())
        ripple = hgeShader_Load("ripple.frag");
    tiles = hgeSprite_Make(hgeTexture_Load("tiles.png"), 0, 0, 800, 600);
    font = hgeFont_CreateBuiltIn(36);
    hgeSystem_Start(frame, NULL);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
