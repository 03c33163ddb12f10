// The particle editor's menu, around its preview.
#pragma once

#include <hge/helpers.h>

enum {
    EDITOR_WIDTH = 1200,
    EDITOR_HEIGHT = 680
};

enum {
    BUTTON_SAVE = 1,
    BUTTON_UNDO,
    BUTTON_REDO,
    BUTTON_DAYLIGHT
};

typedef struct Panel Panel;

// It edits `info`, which must outlive it. `frames` is how many the texture has.
Panel *panel_create(hgeParticleSystemInfo *info, hgeFont *font, int frames);
void panel_destroy(Panel *panel);

// Takes this frame's input. A value changes only when its own control is moved.
// Gives the button that was pressed, or 0.
int panel_update(Panel *panel);
bool panel_has_mouse(const Panel *panel);
void panel_render(const Panel *panel, const char *message, int particles);

// What a preset keeps for HGE's own editor.
int preset_frame(const hgeParticleSystemInfo *info);
bool preset_is_additive(const hgeParticleSystemInfo *info);
