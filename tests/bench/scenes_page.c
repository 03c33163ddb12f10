// A page of text.
#include "makers.h"

#include <hge/helpers.h>
#include <hge/hge.h>

#include <stdlib.h>
#include <string.h>

// Fills a line with prose, and makes an actor of each glyph where hgeFont_Render() would put it.
static void set_line(Scene *scene, hgeFont *font, int row, const char **next)
{
    static const char prose[] =
        "The ferry left at 7:45, with a crate of quinces, two jugglers and the Major's zither. "
        "\"Is it far?\" asked Wren; nobody knew, and by evening the fog had swallowed both banks. ";
    TextLine *line = &scene->page[row];
    line->color = row % 3 ? 0xFFF0F0E0 : 0xFFFFD060;
    float pen = TEXT_MARGIN;
    for (int i = 0; i < LONGEST_LINE && pen < (float)(scene->width - LINE_HEIGHT - TEXT_MARGIN);
         i++) {
        if (!*next || !**next)
            *next = prose;
        const char text[2] = {*(*next)++};
        const uint8_t letter = (uint8_t)text[0];
        const hgeSprite *glyph = hgeFont_GetSprite(font, letter);
        line->text[i] = text[0];
        scene->pictures[letter] = (Picture){0, glyph->tx, glyph->ty, glyph->tw, glyph->th};
        if (letter != ' ')
            scene->actors[scene->count++] =
                (Actor){.x = pen - glyph->hot_x + glyph->width / 2,
                        .y = (float)(row * LINE_HEIGHT) - glyph->hot_y + glyph->height / 2,
                        .scale = 1,
                        .color = line->color,
                        .picture = letter};
        pen += hgeFont_GetStringWidth(font, text, false);
    }
}

bool make_page(Scene *scene)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.headless = true}))
        return false;
    hgeFont *font = hgeFont_CreateBuiltIn(LINE_HEIGHT);
    const hgeTexture atlas = font ? hgeFont_GetSprite(font, 'A')->texture : HGE_NO_TEXTURE;
    const uint32_t *texels = hgeTexture_Lock(atlas, true);
    scene->page = calloc(PAGE_LINES, sizeof *scene->page);
    bool made = texels && scene->page &&
                scene_allocate(scene, PAGE_LINES * LONGEST_LINE, 1, hgeTexture_GetWidth(atlas),
                               hgeTexture_GetHeight(atlas));
    if (made)
        memcpy(scene->texels, texels,
               sizeof *texels * (size_t)scene->texture_width * (size_t)scene->texture_height);
    scene->tinted = true;
    const char *next = NULL;
    for (int row = 0; made && row < PAGE_LINES; row++)
        set_line(scene, font, row, &next);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
    return made;
}
