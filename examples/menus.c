// Every kind of menu control, and the ready-made options screen. Run it with HGE_RELOAD=1 and edit
// resources/menus/menus.res to restyle them. A wider window shows more of the sky.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

enum {
    TABS = 1,
    NAME,
    SHIP,
    SHIELD,
    SPEED,
    LOOK,
    FUEL,
    PORTS,
    LAUNCH,
    OPTIONS,
    QUIT,
    QUIT_DIALOG,
    REALLY_QUIT,
    STATUS
};

static const hgeActionInfo controls[] = {
    {"thrust", {HGEK_W, HGE_PAD_RTRIGGER}},
    {"fire", {HGEK_LBUTTON, HGE_PAD_SOUTH}},
    {"next_weapon", {HGEK_WHEELUP, HGE_PAD_RSHOULDER}},
    {"brake", {HGEK_LSHIFT, HGE_PAD_LTRIGGER}},
};
static const char *const looks[] = {"night", "paper"};

static void add_hangar(hgeMenu *menu)
{
    hgeMenu_AddCtrl(menu, "name", hgeGUIEdit_Create(NAME, 0, 0, 160, 24, NULL));
    hgeMenu_AddDropDown(menu, SHIP, "ship");
    for (const char *const *ship = (const char *[]){"scout", "freighter", "yacht", NULL}; *ship;
         ship++)
        hgeMenu_AddItem(menu, SHIP, *ship);
    hgeMenu_AddChoice(menu, LOOK, "look");
    hgeMenu_AddItem(menu, LOOK, looks[0]);
    hgeMenu_AddItem(menu, LOOK, looks[1]);
    hgeMenu_AddSlider(menu, SPEED, "speed", 0, 3, 0.1f);
    hgeMenu_SetValue(menu, SPEED, 1);
    hgeMenu_Remember(menu, SPEED, "ship", "speed");
    hgeMenu_AddProgress(menu, FUEL, "fuel");
    hgeMenu_AddCheckBox(menu, SHIELD, "shield", true);
}

static void add_ports(hgeMenu *menu)
{
    static const char *const ports[] = {"Altair", "Capella", "Deneb", "Mizar", "Polaris",
                                        "Rigel",  "Sirius",  "Spica", "Vega"};
    hgeMenu_BeginRow(menu, 0);
    hgeMenu_AddList(menu, PORTS, 6);
    for (size_t i = 0; i < sizeof ports / sizeof *ports; i++)
        hgeMenu_AddItemText(menu, PORTS, ports[i]);
    hgeMenu_BeginScroll(menu, 0, 3);
    hgeMenu_AddLabel(menu, 0, "story");
    hgeMenu_End(menu);
    hgeMenu_End(menu);
}

static hgeMenu *make_menu(const hgeMenuOptions *options)
{
    hgeMenu *menu = hgeMenu_Create(options);
    hgeMenu_AddTitle(menu, 0, "title");
    hgeMenu_BeginTabs(menu, TABS);
    hgeMenu_BeginTab(menu, "hangar");
    add_hangar(menu);
    hgeMenu_End(menu);
    hgeMenu_BeginTab(menu, "ports");
    add_ports(menu);
    hgeMenu_End(menu);
    hgeMenu_End(menu);
    hgeMenu_BeginRow(menu, 0);
    hgeMenu_AddButton(menu, LAUNCH, "launch");
    hgeMenu_AddButton(menu, OPTIONS, "options.title");
    hgeMenu_AddButton(menu, QUIT, "quit");
    hgeMenu_End(menu);

    hgeMenu_BeginPanel(menu, 0,
                       &(hgeMenuPlace){HGE_ANCHOR_LEFT | HGE_ANCHOR_BOTTOM, .x = 8, .y = 8});
    hgeMenu_AddLabel(menu, STATUS, "waiting");
    hgeMenu_End(menu);

    hgeMenu_BeginDialog(menu, QUIT_DIALOG);
    hgeMenu_AddLabel(menu, 0, "really_quit");
    hgeMenu_BeginRow(menu, 0);
    hgeMenu_AddButton(menu, 0, "options.no");
    hgeMenu_AddButton(menu, REALLY_QUIT, "options.yes");
    hgeMenu_End(menu);
    hgeMenu_End(menu);
    return menu;
}

static void draw_sky(float travelled)
{
    const float width = (float)hgeSystem_GetWidth(), height = (float)hgeSystem_GetHeight();
    hgeGfx_Clear(0xFF0A1024);
    for (int i = 1; i <= 150; i++) {
        const float size = (float)(i % 3 + 1), across = fmodf((float)(i * i) * 0.618f, 1);
        hgeShape_Circle(width - fmodf(across * width + travelled * size, width),
                        (float)i / 150 * height, size * 0.6f, (hgePen){.color = 0xA0C0D0FF});
    }
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Menus",
                                         .resource_folder = "resources/menus",
                                         .width = 960,
                                         .height = 600,
                                         .expand = true}))
        return 1;
    hgeResourceManager *resources = hgeResourceManager_Create("menus.res");
    hgeStringTable *strings = hgeResourceManager_GetStringTable(resources, "words", 0);
    hgeActions *actions = hgeActions_Create(controls, sizeof controls / sizeof *controls);
    hgeMenuStyle style = hgeMenuStyle_Make(); // a copy of the one that is chosen
    const hgeMenuOptions look = {.style = &style, .strings = strings};
    hgeMenu *options = hgeMenu_CreateOptions(&look, &(hgeOptionsInfo){.actions = actions});
    hgeMenu *menu = make_menu(&look), *shown = menu;

    float travelled = 0;
    for (bool quits = !menu || !options; !quits && hgeSystem_NextFrame();) {
        const float delta = hgeTimer_GetDelta();
        const hgeMenuEvent event = hgeMenu_Update(shown, delta);
        if (shown == options) {
            shown = event.kind == HGE_GUI_CANCELLED ? menu : options;
        } else if (event.id == OPTIONS) {
            hgeMenu_Open(shown = options);
        } else if (event.id == QUIT || (event.kind == HGE_GUI_CANCELLED && !event.id)) {
            hgeMenu_OpenDialog(menu, QUIT_DIALOG);
        } else if (event.kind == HGE_GUI_CHOSEN && (event.id == LAUNCH || event.id == PORTS)) {
            hgeMenu_SetLabel(menu, STATUS, "launched");
            hgeMenu_SetValue(menu, FUEL, 0);
        }
        quits = event.id == REALLY_QUIT;
        hgeMenu_SetValue(menu, FUEL, hgeMenu_GetValue(menu, FUEL) + delta / 2);
        travelled += 30 * hgeMenu_GetValue(menu, SPEED) * delta;

        const hgeMenuStyle *chosen =
            hgeResourceManager_GetMenuStyle(resources, looks[hgeMenu_GetSelected(menu, LOOK) > 0]);
        style = chosen ? *chosen : style;
        hgeGfx_BeginScene(HGE_SCREEN);
        draw_sky(travelled);
        hgeMenu_Render(shown);
        hgeGfx_EndScene();
    }
    hgeMenu_Destroy(menu);
    hgeMenu_Destroy(options);
    hgeActions_Destroy(actions);
    hgeResourceManager_Destroy(resources);
    hgeSystem_Shutdown();
}
