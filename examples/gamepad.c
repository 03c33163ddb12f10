// Gamepads, and named actions that the player can bind to other buttons.
#include <hge/helpers.h>
#include <hge/hge.h>

static const hgeActionInfo defaults[] = {
    {"left", {HGEK_A, HGE_PAD_LSTICK_LEFT, HGE_PAD_LEFT}},
    {"right", {HGEK_D, HGE_PAD_LSTICK_RIGHT, HGE_PAD_RIGHT}},
    {"up", {HGEK_W, HGE_PAD_LSTICK_UP, HGE_PAD_UP}},
    {"down", {HGEK_S, HGE_PAD_LSTICK_DOWN, HGE_PAD_DOWN}},
    {"shake", {HGEK_SPACE, HGE_PAD_SOUTH}},
};

static hgeActions *actions;
static hgeVector ball = {400, 380};
static bool listening;

static void update(void)
{
    if (listening) {
        int button = hgeActions_Listen(actions);
        if (button && hgeActions_Rebind(actions, "shake", button))
            hgeActions_Save(actions, "controls.txt");
        listening = !button;
        return;
    }
    listening = hgeInput_KeyDown(HGEK_F1);
    hgeVector way;
    hgeActions_GetDirection(actions, "left", "right", "up", "down", &way.x, &way.y);
    ball = hgeVector_Add(ball, hgeVector_Scale(way, 300 * hgeTimer_GetDelta()));
    if (hgeActions_Pressed(actions, "shake"))
        hgePad_Rumble(HGE_ANY_PAD, 0.8f, 0.4f, 0.25f);
}

static bool frame(void *font)
{
    update();
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeShape_Circle(ball.x, ball.y, 30 + 15 * hgeActions_GetValue(actions, "shake"),
                    (hgePen){.color = 0xFFFFD060});
    hgeFont_Printf(font, 40, 40, HGE_TEXT_LEFT, "Shake: %s    (F1 changes it)",
                   listening ? "press a button..."
                             : hgeActions_GetLabel(actions, "shake", HGE_DEVICE_IN_USE));
    for (int pad = 1; pad <= 4; pad++) {
        hgeFont_Printf(font, 40, 60 + 32 * (float)pad, HGE_TEXT_LEFT, "Gamepad %d: %s", pad,
                       hgePad_IsConnected(pad) ? hgePad_GetName(pad) : "none");
    }
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Gamepads"}))
        return 1;
    actions = hgeActions_Create(defaults, sizeof defaults / sizeof *defaults);
    hgeActions_Load(actions, "controls.txt");
    hgeFont *font = hgeFont_CreateBuiltIn(28);
    hgeSystem_Start(frame, font);
    hgeFont_Destroy(font);
    hgeActions_Destroy(actions);
    hgeSystem_Shutdown();
}
