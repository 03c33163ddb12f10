// hge particles: the preview, and keeping the preset's file and its history.
#include "host.h"
#include "particles/panel.h"
#include "soft_dot.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef hgeParticleSystemInfo Info;

static const Info fountain = {.emission = 200,
                              .lifetime = -1,
                              .particle_life = {0.8f, 1.6f},
                              .spread = 0.7f,
                              .speed = {180, 300},
                              .gravity = {260, 260},
                              .size = {1, 0.3f, 0.4f},
                              .color_start = {1, 0.7f, 0.2f, 1},
                              .color_end = {0.9f, 0.1f, 0.3f, 0},
                              .color_variation = 0.3f,
                              .editor_data = 4 << 16};

typedef struct Editor {
    const char *path;
    hgeParticleSystem *system;
    Info *info, saved;
    Buffer on_disk; // when it was loaded or saved; empty if there was no file
    Info *history;
    int steps, step;
    Panel *panel;
    hgeFont *font;
    hgeSprite sprite, picture;
    int cell, frames; // the side of a frame, or 0
    hgeVector emitter;
    bool dragging, light_background, warned_of_loss, warned_of_change;
    const char *message;
} Editor;

static bool are_equal(const Info *a, const Info *b)
{
    // The fields before and after `relative` have no gaps between them.
    size_t first = offsetof(Info, emission), second = offsetof(Info, speed);
    return a->relative == b->relative && a->editor_data == b->editor_data &&
           memcmp((const char *)a + first, (const char *)b + first,
                  offsetof(Info, relative) - first) == 0 &&
           memcmp((const char *)a + second, (const char *)b + second,
                  offsetof(Info, editor_data) - second) == 0;
}

// A whole drag is one step.
static void remember(Editor *editor)
{
    if (editor->steps && (hgeInput_GetKeyState(HGEK_LBUTTON) ||
                          are_equal(editor->info, &editor->history[editor->step])))
        return;
    editor->step += editor->steps > 0;
    editor->steps = editor->step + 1;
    editor->history = hge_realloc(editor->history, (size_t)editor->steps, sizeof(Info));
    editor->history[editor->step] = *editor->info;
    editor->warned_of_loss = false;
    editor->message = "";
}

static void travel(Editor *editor, int steps)
{
    if (editor->step + steps >= 0 && editor->step + steps < editor->steps)
        *editor->info = editor->history[editor->step += steps];
}

static Buffer read_preset(const Editor *editor)
{
    Buffer bytes = {0};
    if (path_kind(editor->path) == PATH_FILE)
        read_file(editor->path, &bytes);
    return bytes;
}

static void save(Editor *editor)
{
    Buffer now = read_preset(editor);
    bool changed = now.length && (now.length != editor->on_disk.length ||
                                  memcmp(now.data, editor->on_disk.data, now.length) != 0);
    hge_buffer_free(&now);
    if (changed && !editor->warned_of_change) {
        editor->warned_of_change = true;
        editor->message = "Something else has changed the file. Save again to write over it.";
    } else if (make_folders(folder_of(editor->path)) &&
               hgeParticleSystemInfo_Save(editor->info, editor->path)) {
        hge_buffer_free(&editor->on_disk);
        editor->on_disk = read_preset(editor);
        editor->saved = *editor->info;
        editor->warned_of_change = false;
        editor->message = "Saved.";
    } else {
        editor->message = "The file could not be saved; the terminal says why.";
    }
    printf("%s\n", editor->message);
    fflush(stdout);
}

static bool may_close(void *user)
{
    Editor *editor = user;
    if (editor->warned_of_loss || are_equal(editor->info, &editor->saved))
        return true;
    editor->warned_of_loss = true;
    editor->message = "The changes are not saved. Close again to lose them.";
    return false;
}

static void update_preview(Editor *editor)
{
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    bool inside = !panel_has_mouse(editor->panel);
    editor->dragging = hgeInput_KeyDown(HGEK_LBUTTON)
                           ? inside
                           : editor->dragging && hgeInput_GetKeyState(HGEK_LBUTTON);
    if (editor->dragging && inside)
        editor->emitter = mouse;
    hgeParticleSystem *system = editor->system;
    float age = hgeParticleSystem_GetAge(system);
    bool is_endless = editor->info->lifetime == -1;
    if (hgeParticleSystem_IsFinished(system) || (is_endless ? age != -1 : age == -1) ||
        hgeInput_KeyDown(HGEK_SPACE))
        hgeParticleSystem_FireAt(system, editor->emitter.x, editor->emitter.y);
    hgeParticleSystem_MoveTo(system, editor->emitter.x, editor->emitter.y, false);
    hgeParticleSystem_Update(system, hgeTimer_GetDelta());

    editor->sprite = editor->picture;
    if (editor->cell) {
        int frame = preset_frame(editor->info) % editor->frames,
            columns = (int)editor->picture.tw / editor->cell;
        int row = frame / columns;
        float side = (float)editor->cell;
        hgeSprite_SetTextureRect(&editor->sprite, (float)(frame % columns) * side,
                                 (float)row * side, side, side, true);
    }
    hgeSprite_SetHotSpot(&editor->sprite, editor->sprite.width / 2, editor->sprite.height / 2);
    hgeSprite_SetBlendMode(&editor->sprite,
                           preset_is_additive(editor->info) ? HGE_BLEND_ADD : HGE_BLEND_ALPHA);
}

// The key, if Ctrl was held as it went down.
static int shortcut(void)
{
    hgeInputEvent event;
    for (int i = 0; hgeInput_PeekEvent(i, &event); i++) {
        if (event.type == HGE_INPUT_KEYDOWN && (event.flags & HGE_INPUT_CTRL) &&
            event.key != HGEK_CTRL)
            return event.key;
    }
    return 0;
}

static bool frame(void *user)
{
    Editor *editor = user;
    const int button = panel_update(editor->panel);
    remember(editor);
    if (button == BUTTON_SAVE || shortcut() == HGEK_S)
        save(editor);
    if (button == BUTTON_UNDO || shortcut() == HGEK_Z)
        travel(editor, -1);
    if (button == BUTTON_REDO || shortcut() == HGEK_Y)
        travel(editor, 1);
    editor->light_background ^= button == BUTTON_DAYLIGHT;
    update_preview(editor);

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(editor->light_background ? 0xFF8098B0 : 0xFF080A10);
    hgeParticleSystem_Render(editor->system);
    const bool unsaved = !editor->on_disk.length || !are_equal(editor->info, &editor->saved);
    panel_render(editor->panel, *editor->message || !unsaved ? editor->message : "Not saved yet.",
                 hgeParticleSystem_GetParticlesAlive(editor->system));
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE) && may_close(editor);
}

static bool load_picture(Editor *editor, const char *path)
{
    hgeTexture texture = path ? hgeTexture_Load(absolute_path(path)) : HGE_NO_TEXTURE;
    if (path && !texture.id)
        return false;
    editor->picture = path ? hgeSprite_FromTexture(texture) : make_soft_dot();
    editor->frames = editor->cell ? ((int)editor->picture.tw / editor->cell) *
                                        ((int)editor->picture.th / editor->cell)
                                  : 1;
    return editor->frames || fail(path, "the image is smaller than one frame");
}

static int run_particles(const Arguments *arguments)
{
    if (arguments->word_count != 1 || !has_extension(arguments->words[0], ".psi"))
        return usage_error("particles needs one preset, such as fire.psi, which may be a new one");
    static Editor editor = {.emitter = {EDITOR_WIDTH / 2.0f, EDITOR_HEIGHT * 0.6f}};
    if (!int_option(arguments, "frame-size", 1, HGE_MAX_IMAGE_SIDE, &editor.cell))
        return EXIT_USAGE;
    editor.path = absolute_path(arguments->words[0]);
    editor.saved = fountain;
    editor.saved.sprite = &editor.sprite;
    editor.on_disk = read_preset(&editor);
    hgeResource_EnableReload(true);
    bool ready = (path_kind(editor.path) == PATH_MISSING ||
                  hgeParticleSystemInfo_LoadMemory(&editor.saved,
                                                   editor.on_disk.data ? editor.on_disk.data : "",
                                                   editor.on_disk.length, editor.path)) &&
                 hgeSystem_Initiate(&(hgeConfig){.title = arguments->words[0],
                                                 .width = EDITOR_WIDTH,
                                                 .height = EDITOR_HEIGHT,
                                                 .expand = true}) &&
                 load_picture(&editor, option(arguments, "texture")) &&
                 (editor.system = hgeParticleSystem_Create(&editor.saved));
    if (ready) {
        editor.info = hgeParticleSystem_GetInfo(editor.system);
        editor.font = hgeFont_CreateBuiltIn(18);
        editor.panel = panel_create(editor.info, editor.font, editor.frames);
        remember(&editor);
        hgeSystem_SetCloseFunc(may_close, &editor);
        hgeSystem_Start(frame, &editor);
        panel_destroy(editor.panel);
    }
    hgeParticleSystem_Destroy(editor.system);
    hgeFont_Destroy(editor.font);
    free(editor.history);
    hge_buffer_free(&editor.on_disk);
    return ready ? 0 : EXIT_FAULTS;
}

const Command particles_command = {
    .name = "particles",
    .summary = "Edits a particle preset with sliders and a live preview",
    .usage = "FILE.psi",
    .details = "Opens the preset, or starts a new one. Nothing is written until you press Save or "
               "Ctrl+S.\n"
               "Ctrl+Z undoes, and Ctrl+Y redoes.",
    .options = {{"texture", "IMAGE", "to show the particles with, instead of a soft dot"},
                {"frame-size", "PIXELS", "cuts the image into square frames; HGE's own are 32"}},
    .run = run_particles,
};
