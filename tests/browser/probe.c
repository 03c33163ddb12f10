// A game with a loop of its own that does what each key says, and prints what it sees.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_typing, shows_page;
static hgeFont *font;
static hgeTileMap *map;
static hgeShader shader;
static hgeSprite ball;

static void save(size_t size)
{
    char *bytes = calloc(size, 1);
    for (size_t i = 0; bytes && i < size; i++)
        bytes[i] = (char)hgeRandom_Int(0, 255);
    printf("saved %d\n", hgeSave_Write("slot", bytes, size));
    free(bytes);
}

static void report_save(void)
{
    size_t size = 0;
    hgeResource_Free(hgeSave_Exists("slot") ? hgeSave_Read("slot", &size) : NULL);
    printf("save of %zu\n", size);
}

static void play(const char *name)
{
    hgeChannel_StopAll();
    const hgeChannel channel = strstr(name, ".mod") ? hgeMusic_Play(hgeMusic_Load(name), true, 100, 0, 0)
                                                    : hgeStream_Play(hgeStream_Load(name), true, 100);
    printf("playing %s %d\n", name, hgeChannel_IsPlaying(channel));
}

static void obey(int key)
{
    static const char *const sounds[] = {"tone.wav", "tone.ogg", "tone.mp3", "tone.flac", "tone.opus", "tune.mod"};
    if (key >= HGEK_1 && key <= HGEK_6)
        play(sounds[key - HGEK_1]);
    if (key == HGEK_S || key == HGEK_B)
        save(key == HGEK_S ? 100 : 3000000);
    if (key == HGEK_R)
        report_save();
    if (key == HGEK_D)
        printf("deleted %d\n", hgeSave_Delete("slot"));
    if (key == HGEK_F)
        hgeSystem_SetFullscreen(!hgeSystem_IsFullscreen(), -1);
    if (key == HGEK_I)
        printf("scale %g, language %s, focus %d, frame %d, on %s\n", (double)hgeGfx_GetPixelScale(),
               hgeSystem_GetPreferredLanguages(), hgeSystem_HasFocus(), (int)hgeTimer_GetFrame(),
               hgeSystem_GetRendererName());
    if (key == HGEK_V) {
        char *text = hgeSystem_GetClipboard();
        printf("clipboard %s\n", text);
        hgeResource_Free(text);
    }
    if (key == HGEK_X)
        exit(0);
    if (key == HGEK_C)
        abort();
    shows_page ^= key == HGEK_P;
    is_typing = key == HGEK_T;
}

static void take_input(void)
{
    if (is_typing && *hgeInput_GetText())
        printf("typed %s\n", hgeInput_GetText());
    if (is_typing && *hgeInput_GetComposition())
        printf("composing %s\n", hgeInput_GetComposition());
    for (hgeInputEvent event; hgeInput_GetEvent(&event);) {
        if (event.type == HGE_INPUT_KEYDOWN && (!is_typing || event.key == HGEK_ESCAPE))
            obey(event.key);
        else if (event.type == HGE_INPUT_MBUTTONDOWN)
            printf("click at %.0f %.0f\n", (double)event.x, (double)event.y);
        else if (event.finger)
            printf("finger %d does %d at %.0f %.0f\n", event.finger,
                   (int)event.type - HGE_INPUT_TOUCHDOWN, (double)event.x, (double)event.y);
    }
    if (hgePad_ButtonDown(HGE_ANY_PAD, HGE_PAD_SOUTH))
        puts("pad south");
}

static void draw(void)
{
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF204060);
    if (shows_page) {
        hgeTileMap_Render(map, hgeRect_Make(0, 0, 400, 300));
        hgeFont_RenderBox(font, 10, 10, 380, 200, HGE_TEXT_LEFT, "Office naïve\nשלום (12) עולם!\nمرحبا 3%");
        hgeGfx_SetShader(shader);
        hgeSprite_RenderEx(&ball, 200, 150, 0, 4, 4);
        hgeGfx_SetShader(HGE_NO_SHADER);
    }
    hgeGfx_EndScene();
}

int main(void)
{
    if (getenv("PROBE_FAILS"))
        return !hgeSystem_Initiate(&(hgeConfig){.width = -1});
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "A <b> & \"probe\"", .icon = "ball.png", .width = 400,
                                         .height = 300, .resource_folder = "resources"}) ||
        !hgeResource_AttachPack("data.zip", "secret"))
        return 1;
    font = hgeFont_Create("DejaVu Sans");
    map = hgeTileMap_Create("maps/meadow.tmx");
    shader = hgeShader_Load("tint.frag");
    ball = hgeSprite_Make(hgeTexture_Load("packed.webp"), 0, 0, 32, 32);
    while (hgeSystem_NextFrame()) {
        take_input();
        draw();
    }
    hgeSystem_Shutdown();
    return 0;
}
