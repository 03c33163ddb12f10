// Finding what of a layer is in view.
#include "helpers/maps/map.h"

#include "helpers/maps/geometry.h"
#include "hge/base/common.h"

#include <math.h>

typedef struct Drawing {
    const hgeTileMap *map;
    const Content *content;
    const Layer *layer;
    hgeRect view;
    hgeVector shift; // the layer's offset, if it is not in its positions, and its parallax
    uint32_t color;
    hgeMapSprite next;
    hgeMapSpriteFunc visit;
    void *user;
    Labels *labels; // NULL unless texts are drawn
    bool shifted;   // which columns of a staggered row are visited
} Drawing;

static uint32_t faded(uint32_t color, float opacity)
{
    return (uint32_t)((float)(color >> 24) * opacity + 0.5f) << 24 | (color & 0xFFFFFF);
}

// `next` has its sprite already. `rotation` is how far the placement is turned, besides any flips.
static void emit(Drawing *drawing, const Placement *placement, int flips, float rotation,
                 float opacity)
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
    hgeSprite_SetColor(sprite, faded(drawing->color, opacity));
    hgeSprite_SetBlendMode(sprite, next->layer->blend);
    if (!drawing->map->is_doomed)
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

// From the layer's own coordinates to the world.
static Placement in_world(const Drawing *drawing, Placement placement)
{
    float scale = drawing->layer->scale;
    return (Placement){hgeVector_Add(hgeVector_Scale(placement.origin, scale), drawing->shift),
                       hgeVector_Scale(placement.across, scale),
                       hgeVector_Scale(placement.down, scale)};
}

static void visit_cell(uint32_t cell, int column, int row, void *user)
{
    Drawing *drawing = user;
    const Lattice *lattice = &drawing->layer->lattice;
    const Tile *tile = tile_in(drawing->content, cell);
    int flips = (int)(cell >> FLIP_SHIFT);
    Placement placement =
        in_world(drawing, hge_place_in_cell(lattice, tile, take_tile(drawing, &tile->public), flips,
                                            hge_cell_to_world(lattice, (float)column, (float)row)));
    drawing->next.column = column;
    drawing->next.row = row;
    if (lattice->layout == HGE_LAYOUT_HEXAGONAL)
        emit(drawing, &placement, flips & ~HGE_FLIP_DIAGONAL, hge_hex_turn(flips), 1);
    else
        emit(drawing, &placement, flips, 0, 1);
}

static void visit_half_row(uint32_t cell, int column, int row, void *user)
{
    const Drawing *drawing = user;
    if (is_shifted(&drawing->layer->lattice, column) == drawing->shifted)
        visit_cell(cell, column, row, user);
}

// Of each row, first the columns that stand higher.
static void visit_staggered_columns(Drawing *drawing, const Grid *grid, CellRange range)
{
    for (int row = range.top; row <= range.bottom; row++) {
        for (int half = 0; half < 2; half++) {
            drawing->shifted = half;
            hge_grid_visit(grid, (CellRange){range.left, row, range.right, row}, false, false,
                           visit_half_row, drawing);
        }
    }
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

static void visit_loose(Drawing *drawing, const Layer *layer, const hgeRect *area)
{
    for (int run = 0; run < layer->loose_bounds.count; run++) {
        if (!rects_meet(&layer->loose_bounds.items[run], area))
            continue;
        for (int i = run * LOOSE_RUN; i < min_int((run + 1) * LOOSE_RUN, layer->loose.count); i++) {
            const LooseTile *loose = &layer->loose.items[i];
            if (!loose->cell)
                continue;
            const Tile *tile = tile_in(drawing->content, loose->cell);
            int flips = (int)(loose->cell >> FLIP_SHIFT);
            Placement placement = in_world(drawing, hge_place_loose(tile, flips, loose->top_left));
            take_tile(drawing, &tile->public);
            drawing->next.column = loose->column;
            drawing->next.row = loose->row;
            emit(drawing, &placement, flips, 0, loose->opacity);
        }
    }
}

static void visit_tiles(Drawing *drawing, const Layer *layer)
{
    const Lattice *lattice = &layer->lattice;
    const Grid *grid = layer->is_loose ? &layer->edits : &layer->grid;
    hgeRect area = moved_rect(drawing->view, -drawing->shift.x, -drawing->shift.y);
    area = hgeRect_Make(area.x1 / layer->scale, area.y1 / layer->scale, area.x2 / layer->scale,
                        area.y2 / layer->scale);
    visit_loose(drawing, layer, &area);
    if (!grid->count)
        return;
    CellRange range = hge_cells_near(layer, area);
    if (lattice->layout == HGE_LAYOUT_ISOMETRIC)
        visit_diagonals(drawing, grid, range);
    else if (lattice->stagger_x)
        visit_staggered_columns(drawing, grid, range);
    else
        hge_grid_visit(grid, range, lattice->leftwards, lattice->upwards, visit_cell, drawing);
}

// Each channel's product.
static uint32_t tinted(uint32_t a, uint32_t b)
{
    uint32_t color = 0;
    for (int shift = 0; shift < 32; shift += 8)
        color |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return color;
}

static void visit_objects(Drawing *drawing, const Layer *layer)
{
    for (int i = 0; i < layer->drawn_count; i++) {
        const hgeMapObject *object = drawing->next.object = layer->drawn[i].object;
        if (object->visible && object->tile) {
            Placement placement = hge_place_as_object(object, take_tile(drawing, object->tile));
            placement.origin = hgeVector_Add(placement.origin, drawing->shift);
            emit(drawing, &placement, object->flips, object->rotation, object->opacity);
        } else if (object->visible && drawing->labels) {
            // As in Tiled, a layer fades its texts but does not tint them.
            uint32_t color = tinted(object->text_color, drawing->color | 0xFFFFFF);
            hgeRect bounds = moved_rect(object->bounds, drawing->shift.x, drawing->shift.y);
            if (rects_meet(&bounds, &drawing->view))
                hge_label_draw(drawing->labels, &layer->drawn[i], drawing->shift,
                               faded(color, object->opacity));
        }
    }
}

// Widens a span to the whole repeats of itself that cover the view.
static void repeat(float *start, float *length, float from, float to)
{
    *start += floorf((from - *start) / *length) * *length;
    *length *= ceilf((to - *start) / *length);
}

static void visit_image(Drawing *drawing, const Backdrop *backdrop)
{
    const Look *look = &backdrop->look;
    const Picture *pictures = drawing->content->pictures.items;
    Placement placement = {drawing->shift, {backdrop->scale.x, 0}, {0, backdrop->scale.y}};
    hgeRect part = moved_rect(backdrop->part, (float)look->area.x, (float)look->area.y);
    float width = part.x2 - part.x1, height = part.y2 - part.y1;
    if (backdrop->repeat_x)
        repeat(&placement.origin.x, &width, drawing->view.x1, drawing->view.x2);
    if (backdrop->repeat_y)
        repeat(&placement.origin.y, &height, drawing->view.y1, drawing->view.y2);
    drawing->next.sprite =
        hgeSprite_Make(pictures[look->picture - 1].texture, part.x1, part.y1, width, height);
    if (look->normal_picture)
        drawing->next.normal_map = pictures[look->normal_picture - 1].texture;
    emit(drawing, &placement, 0, 0, 1);
}

// With its groups'; 0 if it is hidden.
static uint32_t color_of(const hgeMapLayer *layer)
{
    if (!layer->visible)
        return 0;
    return layer->group ? tinted(color_of(layer->group), layer->color) : layer->color;
}

// To a fraction that floats add exactly, so that neighbours share the very same edge.
static float snap(float position)
{
    return roundf(position * 64) / 64;
}

static void visit_layers(hgeTileMap *map, int first, int end, hgeRect view, hgeMapSpriteFunc visit,
                         void *user, Labels *labels)
{
    const Content *content = map->content;
    if (!isfinite(view.x2 - view.x1) || !isfinite(view.y2 - view.y1) || view.x1 >= view.x2 ||
        view.y1 >= view.y2)
        return;
    hge_map_upload(map);
    for (int i = first; i < end; i++) {
        const Layer *layer = content->layers.items[i];
        const hgeMapLayer *shown = &layer->public;
        hgeVector offset = shown->kind == HGE_LAYER_OBJECTS ? (hgeVector){0} : shown->offset;
        hgeVector centre = {(view.x1 + view.x2) / 2 - layer->parallax_origin.x,
                            (view.y1 + view.y2) / 2 - layer->parallax_origin.y};
        Drawing drawing = {map,
                           content,
                           layer,
                           view,
                           {snap(offset.x + centre.x * (1 - shown->parallax.x)),
                            snap(offset.y + centre.y * (1 - shown->parallax.y))},
                           color_of(shown),
                           {.layer = shown},
                           visit,
                           user,
                           labels,
                           false};
        if (drawing.color >> 24 == 0)
            continue;
        if (shown->kind == HGE_LAYER_TILES)
            visit_tiles(&drawing, layer);
        else if (layer->backdrop.look.picture)
            visit_image(&drawing, &layer->backdrop);
        else
            visit_objects(&drawing, layer);
    }
}

void hgeTileMap_VisitLayer(hgeTileMap *map, const hgeMapLayer *layer, hgeRect view,
                           hgeMapSpriteFunc visit, void *user)
{
    const Layer *now = hge_map_layer(map, layer);
    if (!now || !visit)
        return;
    map->visits++;
    visit_layers(map, now->index, now->end, view, visit, user, NULL);
    hge_map_end_visit(map);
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
    const Layer *now = hge_map_layer(map, layer);
    if (now)
        visit_layers(map, now->index, now->end, view, draw, NULL, &map->labels);
}

void hgeTileMap_Render(hgeTileMap *map, hgeRect view)
{
    if (map)
        visit_layers(map, 0, map->content->layers.count, view, draw, NULL, &map->labels);
}
