// A fragment shader that ripples the picture around the mouse, and ready ones over the whole
// screen.
#include <hge/helpers.h>
#include <hge/hge.h>

static hgeShader ripple, chain[2];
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
    if (!hgeInput_GetKeyState(HGEK_SPACE))
        hgeGfx_ApplyShaders(chain, 2);
    hgeFont_Render(font, 400, 540, HGE_TEXT_CENTER, "Hold Space to see the ripple alone");
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Shader", .resource_folder = "resources"}))
        return 1;
    ripple = hgeShader_Load("ripple.frag");
    chain[0] = hgeShader_CreateReady(HGE_SHADER_BLOOM);
    chain[1] = hgeShader_CreateReady(HGE_SHADER_CRT);
    hgeShader_SetFloat(chain[0], "threshold", 0.4f);
    tiles = hgeSprite_Make(hgeTexture_Load("tiles.png"), 0, 0, 800, 600);
    font = hgeFont_CreateBuiltIn(28);
    hgeSystem_Start(frame, NULL);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
