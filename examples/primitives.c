// Lines, triangles, quads and a batch.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

static hgeVertex on_wheel(float share, float radius)
{
    hgeVector at =
        hgeVector_Rotate(hgeVector_Make(radius, 0), share * 6.2831853f + (float)hgeTimer_GetTime());
    uint32_t color = hgeColorHSV_GetHWColor(hgeColorHSV_Make(share, radius > 0 ? 1 : 0, 1, 1));
    return (hgeVertex){.x = 600 + at.x, .y = 440 + at.y, .z = 0.5f, .col = color};
}

static void draw_wheel(void)
{
    const int slices = 48;
    hgeVertex *vertex = hgeGfx_StartBatch(HGE_TRIPLES, HGE_NO_TEXTURE, HGE_BLEND_ALPHA, NULL);
    for (int i = 0; vertex && i < slices; i++) {
        *vertex++ = on_wheel(0, 0);
        *vertex++ = on_wheel((float)i / (float)slices, 120);
        *vertex++ = on_wheel((float)(i + 1) / (float)slices, 120);
    }
    hgeGfx_FinishBatch(slices);
}

static bool frame(void *user)
{
    const hgeTexture *tiles = user;
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    for (int i = 0; i <= 24; i++)
        hgeGfx_RenderLine(80, 40 + 10 * (float)i, 80 + 10 * (float)i, 280, 0xFF80D0FF, 0.5f);

    hgeGfx_RenderTriple(&(hgeTriple){.v = {{.x = 600, .y = 40, .col = 0xFFFF4040},
                                           {.x = 730, .y = 280, .col = 0xFF40FF40},
                                           {.x = 470, .y = 280, .col = 0xFF4040FF}}});

    // Beyond 0 to 1, a texture repeats.
    float scroll = fmodf((float)hgeTimer_GetTime() / 2, 1);
    hgeGfx_RenderQuad(&(hgeQuad){.v = {{80, 320, 0, 0xFFFFFFFF, scroll, 0},
                                       {320, 320, 0, 0xFFFFFFFF, scroll + 3, 0},
                                       {320, 560, 0, 0x00FFFFFF, scroll + 3, 3},
                                       {80, 560, 0, 0x00FFFFFF, scroll, 3}},
                                 .tex = *tiles});
    draw_wheel();
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Primitives", .resource_folder = "resources"}))
        return 1;
    hgeTexture tiles = hgeTexture_Load("tiles.png");
    hgeSystem_Start(frame, &tiles);
    hgeSystem_Shutdown();
}
