// hge view: one file, or each of a script's resources in turn.
#include "host.h"
#include "soft_dot.h"
#include "tool.h"
#include "view_map.h"
#include "view_menu.h"
#include "view_scene.h"
#include "view_shader.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define WHAT_IS_SHOWN                                                                              \
    "string tables, fonts, images, sounds, presets, scripts, maps, sheets, scenes and shaders"

enum {
    WIDTH = 960,
    HEIGHT = 640,
    BAR = 40,
    MARGIN = 16
};

typedef struct Viewer {
    const char *path;
    hgeFileKind kind;
    hgeResourceManager *resources;
    hgeFont *label, *font;
    hgeText *text;
    hgeParticleSystem *particles;
    hgeTileMap *map;
    hgeAseprite *sheet;
    hgeAnimationClip *image;
    hgeAnimation animation;
    hgeSprite dot;
    int index, language;
    float scroll;
    char hint[200];
} Viewer;

static void fill(float x, float y, float width, float height, uint32_t color)
{
    hgeSprite sprite = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, width, height);
    hgeSprite_SetColor(&sprite, color);
    hgeSprite_Render(&sprite, x, y);
}

// On a chessboard, which shows what is clear, and as large as fits.
static void show_sprite(Viewer *viewer, const hgeSprite *original)
{
    if (!original || !(original->width > 0 && original->height > 0))
        return;
    hgeSprite sprite = *original;
    float scale =
        fminf((WIDTH - 2 * MARGIN) / sprite.width, (HEIGHT - BAR - 2 * MARGIN) / sprite.height);
    scale = scale > 1 ? fminf(floorf(scale), 8) : scale;
    float width = sprite.width * scale, height = sprite.height * scale;
    float left = floorf((WIDTH - width) / 2), top = floorf((HEIGHT + BAR - height) / 2);
    for (int y = 0; (float)y < height; y += 16) {
        for (int x = 0; (float)x < width; x += 16)
            fill(left + (float)x, top + (float)y, fminf(16, width - (float)x),
                 fminf(16, height - (float)y), (x + y) % 32 ? 0xFF484C58 : 0xFF383C48);
    }
    hgeGfx_SetTextureFilter(scale < 1);
    hgeSprite_RenderStretch(&sprite, left, top, left + width, top + height);
    hgeGfx_SetTextureFilter(true);
    snprintf(viewer->hint, sizeof viewer->hint, "%g × %g", (double)sprite.width,
             (double)sprite.height);
}

static void show_texture(Viewer *viewer, hgeTexture texture)
{
    hgeSprite sprite = texture.id ? hgeSprite_FromTexture(texture) : (hgeSprite){0};
    show_sprite(viewer, &sprite);
}

static void show_font(Viewer *viewer, hgeFont *font)
{
    enum {
        MOST_SHOWN = 1024
    };
    char room[6 * MOST_SHOWN];
    Buffer sample = BUFFER_ON(room);
    if (hgeFont_HasCharacter(font, 'q'))
        hge_buffer_add_string(&sample, "The quick brown fox jumps over the lazy dog.\n");
    int shown = 0;
    for (uint32_t character = '!'; character < 0x20000 && shown < MOST_SHOWN; character++) {
        if (!hgeFont_HasCharacter(font, character))
            continue;
        hge_buffer_add_utf8(&sample, character);
        if (++shown % 8 == 0)
            hge_buffer_add_char(&sample, ' ');
    }
    hgeFont_RenderBox(font, MARGIN, BAR + MARGIN - viewer->scroll, WIDTH - 2 * MARGIN, HEIGHT,
                      HGE_TEXT_LEFT, hge_buffer_text(&sample));
    hge_buffer_free(&sample);
}

static void next_language(Viewer *viewer, hgeStringTable *table)
{
    char **languages = hgeStringTable_EnumLanguages(table);
    int count = 0;
    while (languages && languages[count])
        count++;
    viewer->language = (viewer->language + 1) % (count + 1);
    hgeSystem_SetLanguage(viewer->language ? languages[viewer->language - 1]
                                           : "und"); // "undetermined"
    hgeResource_Free(languages);
}

static void show_table(Viewer *viewer, hgeStringTable *table)
{
    const float names = 240, row = 28;
    if (hgeInput_KeyDown(HGEK_L))
        next_language(viewer, table);
    hgeText_SetFont(viewer->text, hgeStringTable_GetFont(table, row));
    hgeText_SetBox(viewer->text, WIDTH - names - 2 * MARGIN, HGE_TEXT_NATURAL);
    float y = BAR + MARGIN - fmodf(viewer->scroll, row);
    int skipped = (int)(viewer->scroll / row);
    for (const hgeNamedString *entry = hgeStringTable_GetFirst(table); entry && y < HEIGHT;
         entry = entry->next) {
        if (skipped-- > 0 && entry->next)
            continue;
        const char *string = hgeStringTable_GetString(table, entry->name);
        bool untranslated =
            viewer->language && hgeStringTable_GetEntry(table, entry->name) == entry;
        hgeFont_SetColor(viewer->label, untranslated ? 0xFF8890A0 : 0xFFFFD060);
        hgeFont_Render(viewer->label, names, y + 3, HGE_TEXT_RIGHT, entry->name);
        hgeText_SetText(viewer->text, string);
        hgeText_Render(viewer->text, names + MARGIN, y);
        y += hgeText_GetHeight(viewer->text) + 6;
    }
    const char *language = hgeSystem_GetLanguage();
    snprintf(viewer->hint, sizeof viewer->hint, "L: language (%s)",
             strcmp(language, "und") == 0 ? "default" : language);
}

static void show_particles(hgeParticleSystem *system)
{
    if (hgeParticleSystem_IsFinished(system))
        hgeParticleSystem_FireAt(system, WIDTH / 2.0f, HEIGHT / 2.0f);
    hgeParticleSystem_Update(system, hgeTimer_GetDelta());
    hgeParticleSystem_Render(system);
}

static int sideways_key(void)
{
    return (hgeInput_GetKey() == HGEK_RIGHT) - (hgeInput_GetKey() == HGEK_LEFT);
}

static void show_animation(Viewer *viewer, hgeAnimation *animation)
{
    if (!animation)
        return;
    if (!hgeAnimation_IsPlaying(animation))
        hgeAnimation_Play(animation);
    hgeAnimation_Update(animation, hgeTimer_GetDelta());
    show_sprite(viewer, &animation->sprite);
}

// Each tag in turn, after the whole sheet. Gives the tag's name, or NULL.
static const char *show_sheet(Viewer *viewer)
{
    int count = 1;
    while (hgeAseprite_GetTagName(viewer->sheet, count - 1))
        count++;
    viewer->index = (viewer->index + count + sideways_key()) % count;
    const char *tag = hgeAseprite_GetTagName(viewer->sheet, viewer->index - 1);
    hgeAnimation_SetClip(&viewer->animation, hgeAseprite_GetClip(viewer->sheet, tag));
    show_animation(viewer, &viewer->animation);
    snprintf(viewer->hint, sizeof viewer->hint, "frame %d    Left, Right: tags",
             hgeAnimation_GetSheetFrame(&viewer->animation));
    return tag;
}

static void offer_sound(Viewer *viewer, hgeResourceType type, const char *name)
{
    snprintf(viewer->hint, sizeof viewer->hint, "Space: play    L: loop");
    const bool loop = hgeInput_KeyDown(HGEK_L);
    if (!loop && !hgeInput_KeyDown(HGEK_SPACE))
        return;
    hgeResourceManager *resources = viewer->resources;
    hgeChannel_StopAll();
    if (type == HGE_RESOURCE_EFFECT)
        hgeEffect_PlayEx(hgeResourceManager_GetEffect(resources, name, 0), 100, 0, 1, loop);
    else if (type == HGE_RESOURCE_MUSIC)
        hgeMusic_Play(hgeResourceManager_GetMusic(resources, name, 0), loop, 100, 0, 0);
    else
        hgeStream_Play(hgeResourceManager_GetStream(resources, name, 0), loop, 100);
}

static void show_resource(Viewer *viewer, hgeResourceType type, const char *name)
{
    hgeResourceManager *resources = viewer->resources;
    if (type == HGE_RESOURCE_TEXTURE)
        show_texture(viewer, hgeResourceManager_GetTexture(resources, name, 0));
    else if (type == HGE_RESOURCE_TARGET)
        show_texture(viewer, hgeTarget_GetTexture(hgeResourceManager_GetTarget(resources, name)));
    else if (type == HGE_RESOURCE_STRING_TABLE)
        show_table(viewer, hgeResourceManager_GetStringTable(resources, name, 0));
    else if (type == HGE_RESOURCE_SPRITE)
        show_sprite(viewer, hgeResourceManager_GetSprite(resources, name));
    else if (type == HGE_RESOURCE_ANIMATION)
        show_animation(viewer, hgeResourceManager_GetAnimation(resources, name));
    else if (type == HGE_RESOURCE_FONT)
        show_font(viewer, hgeResourceManager_GetFont(resources, name));
    else if (type == HGE_RESOURCE_PARTICLES)
        show_particles(hgeResourceManager_GetParticleSystem(resources, name));
    else if (type == HGE_RESOURCE_DISTORTION_MESH)
        hgeDistortionMesh_Render(hgeResourceManager_GetDistortionMesh(resources, name), MARGIN,
                                 BAR + MARGIN);
    else if (type == HGE_RESOURCE_MATERIAL || type == HGE_RESOURCE_LIGHT ||
             type == HGE_RESOURCE_CAMERA)
        view_scene_sample(resources, type, name);
    else if (type == HGE_RESOURCE_SHADER)
        snprintf(viewer->hint, sizeof viewer->hint, "%s",
                 view_shader(hgeResourceManager_GetShader(resources, name, 0),
                             viewer->kind == HGE_FILE_SHADER ? name : NULL, viewer->label,
                             hgeRect_Make(0, BAR, WIDTH, HEIGHT)));
    else if (type == HGE_RESOURCE_MENU_STYLE)
        view_menu_sample(hgeResourceManager_GetMenuStyle(resources, name));
    else if (type != HGE_RESOURCE_DATA && type != HGE_RESOURCE_BUS)
        offer_sound(viewer, type, name);
}

// Gives the name of what it shows.
static const char *show(Viewer *viewer)
{
    const char *name = strrchr(viewer->path, '/') + 1;
    hgeResourceType type = HGE_RESOURCE_STRING_TABLE;
    if (viewer->kind == HGE_FILE_FONT) {
        show_font(viewer, viewer->font);
    } else if (viewer->kind == HGE_FILE_IMAGE) {
        show_animation(viewer, &viewer->animation);
    } else if (viewer->kind == HGE_FILE_SOUND) {
        offer_sound(viewer, HGE_RESOURCE_STREAM, viewer->path);
    } else if (viewer->kind == HGE_FILE_MUSIC) {
        offer_sound(viewer, HGE_RESOURCE_MUSIC, viewer->path);
    } else if (viewer->kind == HGE_FILE_PRESET) {
        show_particles(viewer->particles);
    } else if (viewer->kind == HGE_FILE_MAP) {
        snprintf(viewer->hint, sizeof viewer->hint, "%s",
                 view_map(viewer->map, viewer->label, hgeRect_Make(0, BAR, WIDTH, HEIGHT)));
    } else if (viewer->kind == HGE_FILE_SCENE) {
        snprintf(viewer->hint, sizeof viewer->hint, "%s", view_scene_show());
    } else if (viewer->kind == HGE_FILE_SHEET) {
        const char *tag = show_sheet(viewer);
        name = tag ? tag : name;
    } else if (viewer->kind == HGE_FILE_SHADER) {
        show_resource(viewer, HGE_RESOURCE_SHADER, viewer->path);
    } else if (viewer->kind != HGE_FILE_SCRIPT) {
        show_resource(viewer, type, viewer->path);
    } else {
        int wanted = viewer->index + sideways_key();
        viewer->index = hgeResourceManager_GetName(viewer->resources, wanted, NULL) ? wanted : 0;
        name = hgeResourceManager_GetName(viewer->resources, viewer->index, &type);
        if (name)
            show_resource(viewer, type, name);
    }
    return name ? name : "(nothing is declared)";
}

static bool frame(void *user)
{
    Viewer *viewer = user;
    int key = hgeInput_GetKey(), rows = (key == HGEK_DOWN) - (key == HGEK_UP) +
                                        16 * ((key == HGEK_PGDN) - (key == HGEK_PGUP));
    viewer->scroll = fmaxf(viewer->scroll + 28 * (float)(rows - 3 * hgeInput_GetMouseWheel()), 0);
    viewer->hint[0] = '\0';
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF181C28);
    const char *name = show(viewer);
    hgeGfx_SetClipping(0, 0, WIDTH, BAR);
    hgeGfx_Clear(0xFF303850); // and a scene's depth with it
    hgeGfx_SetClipping(0, 0, 0, 0);
    hgeFont_SetColor(viewer->label, 0xFFFFFFFF);
    hgeFont_Render(viewer->label, MARGIN, 9, HGE_TEXT_LEFT, name);
    hgeFont_Printf(viewer->label, WIDTH - MARGIN, 9, HGE_TEXT_RIGHT, "%s%s", viewer->hint,
                   viewer->kind == HGE_FILE_SCRIPT ? "    Left, Right: other resources" : "");
    hgeGfx_EndScene();
    return key == HGEK_ESCAPE;
}

static bool load(Viewer *viewer)
{
    viewer->resources =
        hgeResourceManager_Create(viewer->kind == HGE_FILE_SCRIPT ? viewer->path : NULL);
    viewer->dot = make_soft_dot();
    switch (viewer->kind) {
    case HGE_FILE_FONT:
        return (viewer->font = hgeFont_CreateEx(viewer->path, &(hgeFontOptions){.height = 48}));
    case HGE_FILE_PRESET:
        return (viewer->particles = hgeParticleSystem_Load(viewer->path, &viewer->dot));
    case HGE_FILE_IMAGE:
        viewer->image = hgeAnimationClip_Load(viewer->path);
        viewer->animation = hgeAnimation_FromClip(viewer->image);
        return viewer->image;
    case HGE_FILE_SOUND:
        return hgeResourceManager_GetStream(viewer->resources, viewer->path, 0).id;
    case HGE_FILE_MUSIC:
        return hgeResourceManager_GetMusic(viewer->resources, viewer->path, 0).id;
    case HGE_FILE_SCRIPT:
        return viewer->resources;
    case HGE_FILE_MAP:
        return (viewer->map = hgeTileMap_Create(viewer->path));
    case HGE_FILE_SHEET:
        viewer->animation = hgeAnimation_FromClip(NULL);
        return (viewer->sheet = hgeAseprite_Create(viewer->path));
    case HGE_FILE_SCENE:
        return view_scene_open(viewer->path);
    case HGE_FILE_SHADER:
        return hgeResourceManager_GetShader(viewer->resources, viewer->path, 0).id;
    case HGE_FILE_UNKNOWN:
        hgeCheck_Path(viewer->path); // which says what the file is, if it can tell
        return false;
    default:
        return hgeResourceManager_GetStringTable(viewer->resources, viewer->path, 0);
    }
}

static int run_view(const Arguments *arguments)
{
    if (arguments->word_count != 1)
        return usage_error("view needs one file");
    static Viewer viewer;
    viewer.path = absolute_path(arguments->words[0]);
    viewer.kind = hgeCheck_Identify(viewer.path);
    if (!viewer.kind && has_extension(viewer.path, ".json"))
        viewer.kind = HGE_FILE_MAP; // whose loader says what is wrong
    if ((viewer.kind >= HGE_FILE_INI && viewer.kind <= HGE_FILE_REPLAY) ||
        viewer.kind == HGE_FILE_TILESET)
        return usage_error("view shows " WHAT_IS_SHOWN);
    hgeCheck_FindScriptFolder(viewer.path);
    hgeResource_EnableReload(true);
    if (!option(arguments, "language"))
        hgeSystem_SetLanguage("und");
    bool loaded =
        hgeSystem_Initiate(&(hgeConfig){
            .title = arguments->words[0], .width = WIDTH, .height = HEIGHT, .zbuffer = true}) &&
        load(&viewer);
    if (loaded) {
        viewer.label = hgeFont_CreateBuiltIn(22);
        viewer.text = hgeText_Create(viewer.label, "");
        hgeSystem_Start(frame, &viewer);
    }
    view_scene_close();
    hgeTileMap_Destroy(viewer.map);
    hgeAseprite_Destroy(viewer.sheet);
    hgeAnimationClip_Destroy(viewer.image);
    hgeText_Destroy(viewer.text);
    hgeFont_Destroy(viewer.label);
    hgeFont_Destroy(viewer.font);
    hgeParticleSystem_Destroy(viewer.particles);
    view_menu_free();
    hgeResourceManager_Destroy(viewer.resources);
    return loaded ? 0 : EXIT_FAULTS;
}

const Command view_command = {
    .name = "view",
    .summary = "Shows a file, and follows it as it is saved",
    .usage = "FILE",
    .details = "Shows " WHAT_IS_SHOWN ".",
    .options = {{"language", "TAG", "the one to show, such as de or pt-BR"}, ENCODING_OPTION},
    .run = run_view,
};
