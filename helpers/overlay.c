#include "helpers/overlay.h"

#include "hge/base/common.h"

#include <hge/font.h>
#include <hge/resource.h>
#include <hge/stats.h>
#include <hge/system.h>
#include <hge/text.h>

#include <string.h>

#define MARGIN 8.0f

static void fill(float x, float y, float width, float height, uint32_t color)
{
    hgeSprite box = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, width, height);
    hgeSprite_SetColor(&box, color);
    hgeSprite_SetZ(&box, 0);
    hgeSprite_Render(&box, x, y);
}

static hgeFont *font_in_front(hgeFont **font, float height)
{
    *font = *font ? *font : hgeFont_CreateBuiltIn(height);
    hgeFont_SetZ(*font, 0);
    return *font;
}

// A long path would crowd out the cause.
static const char *without_folder(const char *error)
{
    const char *end = strstr(error, ": "), *start = error;
    for (const char *at = error; end && at < end; at++)
        start = *at == '/' || *at == '\\' ? at + 1 : start;
    return start;
}

static void draw_error(const char *error)
{
    static hgeFont *font;
    static hgeText *text;
    text = text ? text : hgeText_Create(font_in_front(&font, 20), "");
    const float width = (float)hgeSystem_GetWidth();
    hgeText_SetText(text, without_folder(error));
    hgeText_SetBox(text, width - 2 * MARGIN, HGE_TEXT_LEFT);
    fill(0, 0, width, hgeText_GetHeight(text) + 2 * MARGIN, 0xFFB01020);
    hgeText_Render(text, MARGIN, MARGIN);
}

static void draw_stats(const hgeStats *stats)
{
    static hgeFont *font;
    const float line = 15, bar = 2, chart = 40, longest = 1 / 30.0f;
    const float width = HGE_STATS_FRAMES * bar + 2 * MARGIN, height = 5 * line + chart + 3 * MARGIN;
    const float top = (float)hgeSystem_GetHeight() - height, floor = top + height - MARGIN;
    fill(0, top, width, height, 0xD0101018);
    float frames = 0, work = 0, worst = 0, count = 0;
    for (int i = 0; i < HGE_STATS_FRAMES; i++) {
        float whole = min_float(stats->frame_times[i] / longest, 1) * chart;
        float busy = min_float(stats->work_times[i] / longest, 1) * chart;
        fill(MARGIN + (float)i * bar, floor - whole, bar, whole, 0xFF405068);
        fill(MARGIN + (float)i * bar, floor - busy, bar, busy,
             busy < chart / 2 ? 0xFF60D070 : 0xFFF06040);
        frames += stats->frame_times[i];
        work += stats->work_times[i];
        worst = max_float(stats->frame_times[i], worst);
        count += stats->frame_times[i] > 0 ? 1 : 0;
    }
    const double to_mean = 1000 / (double)max_float(count, 1), mebibyte = 1 << 20;
    hgeFont_Printf(font_in_front(&font, line), MARGIN, top + MARGIN, HGE_TEXT_LEFT,
                   "%.36s\nframe %.1f ms, work %.1f, worst %.1f\n%d draw calls, %d sprites\n"
                   "%d triangles, %d textures\nmemory %.0f MiB, textures %.1f",
                   hgeSystem_GetRendererName(), (double)frames * to_mean, (double)work * to_mean,
                   (double)worst * 1000, stats->draw_calls, stats->sprites, stats->triangles,
                   stats->textures, (double)stats->process_bytes / mebibyte,
                   (double)stats->texture_bytes / mebibyte);
}

void hge_overlay_draw(void *unused)
{
    (void)unused;
    const char *error = hgeResource_GetReloadError();
    bool smooth = hgeGfx_GetTextureFilter();
    hgeGfx_SetTextureFilter(true);
    if (error)
        draw_error(error);
    if (hgeSystem_AreStatsShown())
        draw_stats(hgeSystem_GetStats());
    hgeGfx_SetTextureFilter(smooth);
}
