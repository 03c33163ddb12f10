// Glyphs, drawn into textures when they are first needed.
#include "helpers/font/truetype/faces.h"

#include "hge/base/common.h"

#include <math.h>
#include <string.h>

#define LARGEST_EM 400.0f // pixels; larger text is stretched

void hge_atlas_clear(Faces *faces)
{
    Atlas *atlas = &faces->atlas;
    for (int i = 0; i < atlas->pages.count; i++) {
        if (hgeTexture_IsValid(atlas->pages.items[i]))
            hgeTexture_Free(atlas->pages.items[i]);
    }
    ARRAY_FREE(atlas->pages);
    for (Face *face = faces->faces.items;
         atlas->scale > 0 && face < faces->faces.items + faces->faces.count; face++)
        memset(face->cells, 0, (size_t)face->outlines->num_glyphs * sizeof(Cell));
    *atlas = (Atlas){0};
}

// Cells are laid in rows, and a page that is full is left as it is.
static bool find_room(Atlas *atlas, Cell *cell)
{
    if (atlas->x + cell->width > atlas->side) {
        atlas->x = 0;
        atlas->y += atlas->row_height;
        atlas->row_height = 0;
    }
    if (!atlas->pages.count || atlas->y + cell->height > atlas->side) {
        hgeTexture page = hgeTexture_Create(atlas->side, atlas->side);
        if (!page.id || !ARRAY_PUSH(atlas->pages, page)) {
            hgeTexture_Free(page);
            return false;
        }
        atlas->x = atlas->y = atlas->row_height = 0;
    }
    cell->page = atlas->pages.items[atlas->pages.count - 1];
    cell->x = (int16_t)atlas->x;
    cell->y = (int16_t)atlas->y;
    atlas->x += cell->width;
    atlas->row_height = max_int(atlas->row_height, cell->height);
    return true;
}

// A cell has a border of two clear texels: one that is drawn, and one for the filter to reach into.
static void draw_cell(Faces *faces, FT_Face outlines, uint32_t id, Cell *cell)
{
    Atlas *atlas = &faces->atlas;
    cell->drawn = true;
    if (FT_Set_Char_Size(outlines, 0, lrintf(faces->em * atlas->scale * 64), 72, 72) != 0 ||
        FT_Load_Glyph(outlines, id, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0)
        return;
    const FT_Bitmap *bitmap = &outlines->glyph->bitmap;
    int width = (int)bitmap->width, height = (int)bitmap->rows;
    if (!width || !height || max_int(width, height) + 4 > atlas->side)
        return;
    *cell = (Cell){true, .width = (int16_t)(width + 4), .height = (int16_t)(height + 4),
                   .left = (int16_t)outlines->glyph->bitmap_left,
                   .top = (int16_t)outlines->glyph->bitmap_top};
    uint32_t *texels =
        find_room(atlas, cell)
            ? hgeTexture_LockRect(cell->page, false, cell->x, cell->y, cell->width, cell->height)
            : NULL;
    for (int y = -2; texels && y < height + 2; y++, texels += hgeTexture_GetWidth(cell->page)) {
        for (int x = -2; x < width + 2; x++) {
            bool inside = x >= 0 && y >= 0 && x < width && y < height;
            texels[x + 2] =
                (inside ? (uint32_t)bitmap->buffer[y * bitmap->pitch + x] << 24 : 0) | 0xFFFFFF;
        }
    }
    if (texels)
        hgeTexture_Unlock(cell->page);
}

bool hge_faces_sprite(Faces *faces, const Placed *glyph, hgeSprite *sprite)
{
    Atlas *atlas = &faces->atlas;
    float scale = fminf(hgeGfx_GetPixelScale(), LARGEST_EM / faces->em);
    if (scale != atlas->scale ||
        (atlas->pages.count && !hgeTexture_IsValid(atlas->pages.items[0]))) {
        hge_atlas_clear(faces);
        atlas->scale = scale;
        atlas->side = faces->em * scale < 48 ? 512 : (faces->em * scale < 128 ? 1024 : 2048);
    }
    const Face *face = &faces->faces.items[glyph->face];
    if (glyph->id >= (uint32_t)face->outlines->num_glyphs)
        return false;
    Cell *cell = &face->cells[glyph->id];
    if (!cell->drawn)
        draw_cell(faces, face->outlines, glyph->id, cell);
    *sprite = hgeSprite_Make(cell->page, (float)(cell->x + 1), (float)(cell->y + 1),
                             (float)(cell->width - 2), (float)(cell->height - 2));
    sprite->width /= scale;
    sprite->height /= scale;
    hgeSprite_SetHotSpot(sprite, (float)(1 - cell->left) / scale,
                         ((float)(1 + cell->top) - roundf(faces->ascent * scale)) / scale);
    return cell->page.id != 0;
}
