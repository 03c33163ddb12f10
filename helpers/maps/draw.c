// Finding what of a layer is in view.
#include "helpers/maps/map.h"

#include "hge/base/common.h"

#include <math.h>

typedef struct Drawing {
    const Content *content;
    hgeRect view;
    hgeVector shift; // the layer's offset, if it is not in its positions, and its parallax
    uint32_t color;
    hgeMapSprite next;
    hgeMapSpriteFunc visit;
    void *user;
} Drawing;

// `next` has its sprite already. `rotation` is how far the placement is turned, besides any flips.
static void emit(Drawing *drawing, const Placement *placement, int flips, float rotation)
{
    hgeMapSprite *next = &drawing->next;
    hgeSprite *sprite = &next->sprite;
    bool turned = flips & HGE_FLIP_DIAGONAL;
    sprite->flip_x = flips & (turned ? HGE_FLIP_Y : HGE_FLIP_X);
    sprite->flip_y = turned ? !(flips & HGE_FLIP_X) : flips & HGE_FLIP_Y;
    float left = sprite->flip_x ? sprite->tw : 0, right = sprite->tw - left;
    float top = sprite->flip_y ? sprite->th : 0, bottom = sprite->th - top;
    hgeVector *corners = next->corners;
    corners[0] = place_point(placement, left, top);
    corners[1] = place_point(placement, right, top);
    corners[2] = place_point(placement, right, bottom);
    corners[3] = place_point(placement, left, bottom);
    hgeRect bounds = hge_bounds_of(corners, 4);
    const hgeRect *view = &drawing->view;
    if (bounds.x1 >= view->x2 || bounds.x2 <= view->x1 || bounds.y1 >= view->y2 ||
        bounds.y2 <= view->y1)
        return;
    next->x = (corners[0].x + corners[2].x) / 2;
    next->y = (corners[0].y + corners[2].y) / 2;
    next->rotation = turned ? rotation + TURN / 4 : rotation;
    sprite->width = sprite->tw * hgeVector_Length(placement->across);
    sprite->height = sprite->th * hgeVector_Length(placement->down);
    hgeSprite_SetHotSpot(sprite, sprite->width / 2, sprite->height / 2);
    hgeSprite_SetColor(sprite, drawing->color);
    drawing->visit(next, drawing->user);
}

// Gives the size of the picture that it shows now.
static hgeVector take_tile(Drawing *drawing, const hgeMapTile *tile)
{
    drawing->next.tile = tile;
    drawing->next.sprite = tile->sprite;
    drawing->next.normal_map = tile->normal_map;
    return (hgeVector){tile->sprite.tw, tile->sprite.th};
}

static void visit_cell(uint32_t cell, int column, int row, void *user)
{
    Drawing *drawing = user;
    const hgeTileMapInfo *info = &drawing->content->info;
    const Tile *tile = tile_in(drawing->content, cell);
    int flips = (int)(cell >> FLIP_SHIFT);
    hgeVector corner =
        hgeVector_Add(hge_cell_to_world(info, (float)column, (float)row), drawing->shift);
    Placement placement =
        hge_place_in_cell(info, tile, take_tile(drawing, &tile->public), flips, corner);
    drawing->next.column = column;
    drawing->next.row = row;
    emit(drawing, &placement, flips, 0);
}

// From the top of the screen down, and from left to right.
static void visit_diagonals(Drawing *drawing, const Grid *grid, CellRange range)
{
    for (int sum = range.left + range.top; sum <= range.right + range.bottom; sum++) {
        int last = min_int(range.right, sum - range.top);
        for (int column = max_int(range.left, sum - range.bottom); column <= last; column++) {
            uint32_t cell = hge_grid_get(grid, column, sum - column);
            if (cell)
                visit_cell(cell, column, sum - column, drawing);
        }
    }
}

static void visit_tiles(Drawing *drawing, const Layer *layer)
{
    const Content *content = drawing->content;
    hgeRect view = drawing->view;
    hgeVector shift = drawing->shift;
    CellRange range = hge_cells_near(
        content, layer,
        hgeRect_Make(view.x1 - shift.x, view.y1 - shift.y, view.x2 - shift.x, view.y2 - shift.y));
    if (content->info.isometric)
        visit_diagonals(drawing, &layer->grid, range);
    else
        hge_grid_visit(&layer->grid, range, content->leftwards, content->upwards, visit_cell,
                       drawing);
}

static void visit_objects(Drawing *drawing, const Layer *layer)
{
    for (int i = 0; i < layer->drawn_count; i++) {
        const hgeMapObject *object = drawing->next.object = layer->drawn[i];
        if (!object->visible)
            continue;
        Placement placement = hge_place_as_object(object, take_tile(drawing, object->tile));
        placement.origin = hgeVector_Add(placement.origin, drawing->shift);
        emit(drawing, &placement, object->flips, object->rotation);
    }
}

// Widens a span to the whole repeats of itself that cover the view.
static void repeat(float *start, float *length, float from, float to)
{
    *start += floorf((from - *start) / *length) * *length;
    *length *= ceilf((to - *start) / *length);
}

static void visit_image(Drawing *drawing, const Layer *layer)
{
    const Look *look = &layer->look;
    const Picture *pictures = drawing->content->pictures.items;
    Placement placement = {drawing->shift, {1, 0}, {0, 1}};
    float width = (float)look->area.width, height = (float)look->area.height;
    if (layer->repeat_x)
        repeat(&placement.origin.x, &width, drawing->view.x1, drawing->view.x2);
    if (layer->repeat_y)
        repeat(&placement.origin.y, &height, drawing->view.y1, drawing->view.y2);
    drawing->next.sprite = hgeSprite_Make(pictures[look->picture - 1].texture, (float)look->area.x,
                                          (float)look->area.y, width, height);
    if (look->normal_picture)
        drawing->next.normal_map = pictures[look->normal_picture - 1].texture;
    emit(drawing, &placement, 0, 0);
}

// With its groups'; 0 if it is hidden.
static uint32_t color_of(const hgeMapLayer *layer)
{
    uint32_t outer = layer->group ? color_of(layer->group) : 0xFFFFFFFF, color = 0;
    for (int shift = 0; layer->visible && shift < 32; shift += 8)
        color |= ((outer >> shift & 255) * (layer->color >> shift & 255) + 127) / 255 << shift;
    return color;
}

// To a fraction that floats add exactly, so that neighbours share the very same edge.
static float snap(float position)
{
    return roundf(position * 64) / 64;
}

static void visit_layers(hgeTileMap *map, int first, int end, hgeRect view, hgeMapSpriteFunc visit,
                         void *user)
{
    const Content *content = map->content;
    if (!isfinite(view.x2 - view.x1) || !isfinite(view.y2 - view.y1) || view.x1 >= view.x2 ||
        view.y1 >= view.y2)
        return;
    hgeVector centre = {(view.x1 + view.x2) / 2 - content->parallax_origin.x,
                        (view.y1 + view.y2) / 2 - content->parallax_origin.y};
    hge_map_upload(map);
    for (int i = first; i < end; i++) {
        const Layer *layer = content->layers.items[i];
        const hgeMapLayer *shown = &layer->public;
        hgeVector offset = shown->kind == HGE_LAYER_OBJECTS ? (hgeVector){0} : shown->offset;
        Drawing drawing = {content,
                           view,
                           {snap(offset.x + centre.x * (1 - shown->parallax.x)),
                            snap(offset.y + centre.y * (1 - shown->parallax.y))},
                           color_of(shown),
                           {.layer = shown},
                           visit,
                           user};
        if (drawing.color >> 24 == 0)
            continue;
        if (layer->grid.count)
            visit_tiles(&drawing, layer);
        else if (layer->look.picture)
            visit_image(&drawing, layer);
        else
            visit_objects(&drawing, layer);
    }
}

void hgeTileMap_VisitLayer(hgeTileMap *map, const hgeMapLayer *layer, hgeRect view,
                           hgeMapSpriteFunc visit, void *user)
{
    const Layer *now = hge_map_layer(map, layer);
    if (now && visit)
        visit_layers(map, now->index, now->end, view, visit, user);
}

static void draw(const hgeMapSprite *next, void *unused)
{
    (void)unused;
    const hgeVector *at = next->corners;
    hgeSprite_Render4V(&next->sprite, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y, at[3].x,
                       at[3].y);
}

void hgeTileMap_RenderLayer(hgeTileMap *map, const hgeMapLayer *layer, hgeRect view)
{
    hgeTileMap_VisitLayer(map, layer, view, draw, NULL);
}

void hgeTileMap_Render(hgeTileMap *map, hgeRect view)
{
    if (map)
        visit_layers(map, 0, map->content->layers.count, view, draw, NULL);
}
