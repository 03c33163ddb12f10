// The particle editor's sliders and switches, on both sides of its preview.
#pragma once

#include <hge/helpers.h>

enum {
    EDITOR_WIDTH = 1200,
    EDITOR_HEIGHT = 680,
    PANEL_WIDTH = 320,
    TOP_BAR = 44
};

typedef struct Panel Panel;

// It edits `info`, which must outlive it. `frames` is how many the texture has.
Panel *panel_create(hgeParticleSystemInfo *info, hgeFont *font, int frames);
void panel_destroy(Panel *panel);

// Takes this frame's input. A value changes only when its own control is moved.
void panel_update(Panel *panel);
void panel_render(const Panel *panel);

// Draws a button. Gives whether it was clicked in this frame.
bool panel_button(hgeFont *font, hgeRect rect, const char *label, bool lit);

// What a preset keeps for HGE's own editor.
int preset_frame(const hgeParticleSystemInfo *info);
bool preset_is_additive(const hgeParticleSystemInfo *info);
