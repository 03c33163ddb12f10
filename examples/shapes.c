// Filled and outlined shapes, thick lines, a nine-slice panel and easing.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

#define PI 3.14159265f

static void draw_row(float y, hgePen pen)
{
    float time = (float)hgeTimer_GetTime();
    hgeShape_RoundRect(40, y - 45, 130, 90, 20, pen);
    hgeShape_Circle(250, y, 50, pen);
    hgeShape_Arc(390, y, 50, time, 1.5f * PI, pen);
    hgeShape_Ellipse(540, y, 65, 35, pen);
    hgeVector star[10];
    for (int i = 0; i < 10; i++) {
        hgeVector ray = hgeVector_Rotate((hgeVector){i % 2 ? 26 : 60, 0}, time + (float)i * PI / 5);
        star[i] = hgeVector_Add((hgeVector){700, y}, ray);
    }
    hgeShape_Polygon(star, 10, pen);
}

static void draw_graph(hgeCurve curve, float x, float y)
{
    hgeVector points[81];
    for (int i = 0; i <= 80; i++)
        points[i] = (hgeVector){x + 2 * (float)i, y - 140 * hgeEase_Out(curve, (float)i / 80)};
    hgeShape_Polyline(points, 81, (hgePen){.color = 0xFFFF7050, .width = 4, .round = true});
}

static bool frame(void *panel)
{
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    draw_row(90, (hgePen){.color = 0xFFFFD060});
    draw_row(240, (hgePen){.color = 0xA080D0FF, .width = 10});
    draw_graph(HGE_CURVE_BOUNCE, 40, 560);
    draw_graph(HGE_CURVE_ELASTIC, 230, 560);
    float grown = hgeEase_Out(HGE_CURVE_BACK, fmodf((float)hgeTimer_GetTime(), 2));
    hgePanel_Render(panel, 450, 400, hgeLerp(60, 280, grown), hgeLerp(60, 150, grown));
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Shapes", .resource_folder = "resources"}))
        return 1;
    hgePanel panel = hgePanel_Make(hgeSprite_Make(hgeTexture_Load("button.png"), 0, 0, 48, 48), 22);
    hgeSystem_Start(frame, &panel);
    hgeSystem_Shutdown();
}
