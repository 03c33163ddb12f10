// The z-buffer: the gems are always drawn last, yet pass behind the rock.
#include <hge/helpers.h>
#include <hge/hge.h>

static hgeSprite rock, gem;

static bool frame(void *user)
{
    (void)user;
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeSprite_RenderEx(&rock, 400, 300, 0, 2, 2);
    for (int i = 0; i < 16; i++) {
        hgeVector around =
            hgeVector_Rotate(hgeVector_Make(1, 0), (float)hgeTimer_GetTime() + (float)i * 0.3927f);
        hgeSprite_SetZ(&gem, 0.5f - around.y * 0.4f);
        hgeSprite_RenderEx(&gem, 400 + around.x * 280, 300 + around.y * 70, 0,
                           1.2f + around.y * 0.3f, 0);
    }
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(
            &(hgeConfig){.title = "Depth", .resource_folder = "resources", .zbuffer = true}))
        return 1;
    rock = hgeSprite_FromTexture(hgeTexture_Load("rock.png"));
    hgeSprite_SetHotSpot(&rock, rock.width / 2, rock.height / 2);
    hgeSprite_SetBlendMode(&rock, HGE_BLEND_ZWRITE);
    gem = hgeSprite_Make(hgeTexture_Load("gem.png"), 0, 0, 48, 48);
    hgeSprite_SetHotSpot(&gem, 24, 24);
    hgeSystem_Start(frame, NULL);
    hgeSystem_Shutdown();
}
