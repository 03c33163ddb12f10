// The GUI: its four stock controls, and one of our own.
#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    LABEL = 1,
    SPIN,
    SIZE,
    PICTURES,
    QUIT
};

static hgeFont *font;
static hgeGUI *gui;

// A word that lights up under the mouse or the focus.
typedef struct Link {
    hgeGUIObject control;
    const char *text;
    int lit;
} Link;

static void link_render(hgeGUIObject *control)
{
    const Link *link = (Link *)control;
    hgeFont_SetColor(font, link->lit ? 0xFFFFD060 : 0xFF8090B0);
    hgeFont_Render(font, control->rect.x1, control->rect.y1, HGE_TEXT_LEFT, link->text);
}

static void link_light(hgeGUIObject *control, bool on)
{
    ((Link *)control)->lit += on ? 1 : -1;
}

static bool link_click(hgeGUIObject *control, bool down)
{
    (void)control;
    return !down;
}

static void build_gui(void)
{
    static const hgeGUIMethods link_methods = {.render = link_render,
                                               .focus = link_light,
                                               .mouse_over = link_light,
                                               .mouse_left = link_click};
    static Link quit = {
        {.id = QUIT, .rect = {40, 520, 110, 550, true}, .methods = &link_methods}, "Quit", 0};
    hgeSprite track = hgeSprite_Make(hgeTexture_Load("tiles.png"), 8, 8, 16, 16);
    gui = hgeGUI_Create(NULL);
    hgeGUI_AddCtrl(gui, hgeGUIText_Create(LABEL, 40, 40, 300, 30, font));
    hgeGUI_AddCtrl(gui,
                   hgeGUIButton_Create(SPIN, 40, 100, 48, 48, hgeTexture_Load("button.png"), 0, 0));
    hgeGUI_AddCtrl(gui, hgeGUISlider_Create(SIZE, 40, 180, 240, 24, &track, false));
    hgeGUIObject *list = hgeGUI_AddCtrl(
        gui, hgeGUIListbox_Create(PICTURES, 40, 240, 240, 120, font,
                                  (hgeListboxColors){0xFFFFFFFF, 0xFF000000, 0xFFFFD060}));
    hgeGUI_AddCtrl(gui, &quit.control);

    hgeGUIText_SetText(hgeGUI_GetCtrl(gui, LABEL), "Try the controls");
    hgeGUIButton_SetMode(hgeGUI_GetCtrl(gui, SPIN), true);
    hgeGUIListbox_AddItem(list, "ship.png");
    hgeGUIListbox_AddItem(list, "rock.png");
    hgeGUIListbox_AddItem(list, "ball.png");
}

static bool frame(void *resources)
{
    int used = hgeGUI_Update(gui, hgeTimer_GetDelta());
    if (used)
        hgeGUIText_Printf(hgeGUI_GetCtrl(gui, LABEL), "You used control %d", used);
    const hgeGUIObject *list = hgeGUI_GetCtrl(gui, PICTURES);
    const char *name = hgeGUIListbox_GetItemText(list, hgeGUIListbox_GetSelectedItem(list));
    hgeSprite picture = hgeSprite_FromTexture(hgeResourceManager_GetTexture(resources, name, 0));
    hgeSprite_SetHotSpot(&picture, picture.width / 2, picture.height / 2);
    float angle = hgeGUIButton_GetState(hgeGUI_GetCtrl(gui, SPIN)) ? (float)hgeTimer_GetTime() : 0;

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeSprite_RenderEx(&picture, 560, 300, angle,
                       hgeGUISlider_GetValue(hgeGUI_GetCtrl(gui, SIZE)) / 30, 0);
    hgeGUI_Render(gui);
    hgeGfx_EndScene();
    return used == QUIT || hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "GUI", .resource_folder = "resources"}))
        return 1;
    hgeResourceManager *resources = hgeResourceManager_Create(NULL);
    font = hgeFont_CreateBuiltIn(30);
    build_gui();
    hgeSystem_Start(frame, resources);
    hgeGUI_Destroy(gui);
    hgeFont_Destroy(font);
    hgeResourceManager_Destroy(resources);
    hgeSystem_Shutdown();
}
