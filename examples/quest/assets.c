#include "assets.h"

hgeResourceManager *resources;
hgeStringTable *strings;
hgeActions *actions;

static const hgeActionInfo default_controls[] = {
    {"up", {HGEK_W, HGEK_UP, HGE_PAD_LSTICK_UP, HGE_PAD_UP}},
    {"left", {HGEK_A, HGEK_LEFT, HGE_PAD_LSTICK_LEFT, HGE_PAD_LEFT}},
    {"down", {HGEK_S, HGEK_DOWN, HGE_PAD_LSTICK_DOWN, HGE_PAD_DOWN}},
    {"right", {HGEK_D, HGEK_RIGHT, HGE_PAD_LSTICK_RIGHT, HGE_PAD_RIGHT}},
    {"throw", {HGEK_SPACE, HGEK_J, HGE_PAD_SOUTH, HGE_PAD_RTRIGGER}},
    {"dash", {HGEK_SHIFT, HGEK_K, HGE_PAD_EAST, HGE_PAD_LTRIGGER}},
    {"pause", {HGEK_ESCAPE, HGE_PAD_START}},
};

bool assets_load(void)
{
    resources = hgeResourceManager_Create("quest.res");
    strings = hgeResourceManager_GetStringTable(resources, "words", 0);
    actions = hgeActions_Create(default_controls, sizeof default_controls / sizeof(hgeActionInfo));
    return strings && actions && hgeResourceManager_Precache(resources, 0);
}

void assets_free(void)
{
    hgeActions_Destroy(actions);
    hgeResourceManager_Destroy(resources);
}

hgeSprite frame_of(const char *name, int frame)
{
    hgeAnimation *animation = hgeResourceManager_GetAnimation(resources, name);
    if (!animation)
        return (hgeSprite){0};
    hgeAnimation_SetFrame(animation, frame);
    return animation->sprite;
}

const char *say(const char *name)
{
    const char *text = hgeStringTable_GetString(strings, name);
    return text ? text : name;
}

void write_text(const char *font, float x, float y, int align, uint32_t color, const char *text)
{
    hgeFont *letters = hgeResourceManager_GetFont(resources, font);
    hgeFont_SetColor(letters, color);
    hgeFont_Render(letters, x, y, align, text);
}

void draw_panel(float x, float y, float width, float height)
{
    hgePanel panel = hgePanel_Make(frame_of("panel", 0), 8);
    hgePanel_Render(&panel, x, y, width, height);
}

void play_sound(const char *name, int volume, int pan)
{
    hgeEffect_PlayEx(hgeResourceManager_GetEffect(resources, name, 0), volume, pan, 1, false);
}

void play_music(const char *name)
{
    static hgeChannel playing;
    hgeStream tune = hgeResourceManager_GetStream(resources, name, 0);
    if (tune.id == playing.id)
        return;
    if (playing.id)
        hgeChannel_SlideTo(playing, 1, 0, HGE_KEEP_PAN, HGE_KEEP_PITCH);
    playing = hgeStream_Play(tune, true, 100);
}
