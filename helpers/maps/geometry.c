#include "helpers/maps/geometry.h"

#include "hge/base/common.h"

#include <math.h>

CellRange hge_cells_near(const Layer *layer, hgeRect area)
{
    const hgeMapLayer *shown = &layer->public;
    CellRange cells = hge_corners_in(
        &layer->lattice, hgeRect_Make(area.x1 - layer->reach.x2, area.y1 - layer->reach.y2,
                                      area.x2 - layer->reach.x1, area.y2 - layer->reach.y1));
    return (CellRange){max_int(cells.left, shown->left), max_int(cells.top, shown->top),
                       min_int(cells.right, shown->left + shown->columns - 1),
                       min_int(cells.bottom, shown->top + shown->rows - 1)};
}

hgeRect hge_layer_bounds(const Layer *layer, hgeVector origin)
{
    const hgeMapLayer *shown = &layer->public;
    CellRange cells = {shown->left, shown->top, shown->left + shown->columns - 1,
                       shown->top + shown->rows - 1};
    return moved_rect(hge_bounds_of_cells(&layer->lattice, cells), origin.x, origin.y);
}

// Puts a picture of `size` in a box whose bottom left is at (0, 0).
static Placement place_in_box(const Tileset *set, hgeVector size, hgeVector box, int flips)
{
    hgeVector scale = {box.x / size.x, box.y / size.y};
    if (set->keeps_shape)
        scale.x = scale.y = fminf(scale.x, scale.y);
    Placement placement = {.across = {scale.x, 0}, .down = {0, scale.y}};
    if (flips & HGE_FLIP_DIAGONAL) {
        placement = (Placement){.across = {0, scale.x}, .down = {scale.y, 0}};
        box = (hgeVector){box.y, box.x};
    }
    float flip_x = flips & HGE_FLIP_X ? -1 : 1, flip_y = flips & HGE_FLIP_Y ? -1 : 1;
    placement.across = (hgeVector){placement.across.x * flip_x, placement.across.y * flip_y};
    placement.down = (hgeVector){placement.down.x * flip_x, placement.down.y * flip_y};
    hgeVector half = place_point(&placement, size.x / 2, size.y / 2);
    placement.origin = (hgeVector){box.x / 2 - half.x + set->offset.x * scale.x,
                                   -box.y / 2 - half.y + set->offset.y * scale.y};
    return placement;
}

float hge_hex_turn(int flips)
{
    return (flips & HGE_HEX_TURN_60 ? TURN / 6 : 0) + (flips & HGE_HEX_TURN_120 ? TURN / 3 : 0);
}

static Placement turn_about(Placement placement, hgeVector centre, float angle)
{
    hgeVector arm = hgeVector_Subtract(placement.origin, centre);
    return (Placement){hgeVector_Add(centre, hgeVector_Rotate(arm, angle)),
                       hgeVector_Rotate(placement.across, angle),
                       hgeVector_Rotate(placement.down, angle)};
}

Placement hge_place_in_cell(const Lattice *lattice, const Tile *tile, hgeVector size, int flips,
                            hgeVector corner)
{
    hgeVector cell = {(float)lattice->width, (float)lattice->height};
    float turn = lattice->layout == HGE_LAYOUT_HEXAGONAL ? hge_hex_turn(flips) : 0;
    Placement placement = place_in_box(tile->set, size, tile->set->fits_grid ? cell : size,
                                       turn != 0 ? flips & ~HGE_FLIP_DIAGONAL : flips);
    if (turn != 0)
        placement = turn_about(placement, place_point(&placement, size.x / 2, size.y / 2), turn);
    placement.origin =
        hgeVector_Add(placement.origin, hgeVector_Add(corner, hge_cell_foot(lattice)));
    return placement;
}

Placement hge_place_loose(const Tile *tile, int flips, hgeVector top_left)
{
    hgeVector size = size_of(tile);
    Placement placement = place_in_box(tile->set, size, size, flips);
    placement.origin.x += top_left.x;
    placement.origin.y += top_left.y + size.y;
    return placement;
}

Placement hge_place_as_object(const hgeMapObject *object, hgeVector size)
{
    const Tileset *set = ((const Tile *)object->tile)->set;
    Placement upright =
        place_in_box(set, size, (hgeVector){object->width, object->height}, object->flips);
    upright.origin.x -= object->pivot.x * object->width;
    upright.origin.y += (1 - object->pivot.y) * object->height;
    return (Placement){hgeVector_Add(hgeVector_Rotate(upright.origin, object->rotation),
                                     (hgeVector){object->x, object->y}),
                       hgeVector_Rotate(upright.across, object->rotation),
                       hgeVector_Rotate(upright.down, object->rotation)};
}

static void reach_for(hgeRect *reach, const Placement *placement, hgeRect part)
{
    for (int i = 0; i < 4; i++) {
        hgeVector corner =
            place_point(placement, i & 1 ? part.x2 : part.x1, i & 2 ? part.y2 : part.y1);
        hgeRect_Encapsulate(reach, corner.x, corner.y);
    }
}

static void widen_reach(Layer *layer, uint32_t cell)
{
    if (cell == layer->last_reached)
        return;
    layer->last_reached = cell;
    const Tile *tile = tile_in(layer->content, cell);
    if (!layer->reach.is_set) {
        hgeVector outline[MAX_CELL_CORNERS];
        layer->reach =
            hge_bounds_of(outline, hge_cell_outline(&layer->lattice, (hgeVector){0}, outline));
    }
    for (int frame = -1; frame < tile->frame_count; frame++) {
        hgeVector size = size_of(frame < 0 ? tile : tile->frames[frame].tile);
        Placement placement = hge_place_in_cell(&layer->lattice, tile, size,
                                                (int)(cell >> FLIP_SHIFT), (hgeVector){0});
        reach_for(&layer->reach, &placement, hgeRect_Make(0, 0, size.x, size.y));
        for (int i = 0; frame < 0 && i < tile->public.shape_count; i++)
            reach_for(&layer->reach, &placement, tile->public.shapes[i].bounds);
    }
    layer->has_solid_tiles |=
        tile->public.shape_count || tile->solidity.solid == YES || layer->solidity.solid == YES;
}

static void widen(int *start, int *length, int place)
{
    int end = *length ? max_int(*start + *length, place + 1) : place + 1;
    *start = *length ? min_int(*start, place) : place;
    *length = end - *start;
}

bool hge_layer_put(Layer *layer, int column, int row, uint32_t cell)
{
    if (!hge_grid_set(&layer->grid, column, row, cell))
        return false;
    if (!cell)
        return true;
    widen_reach(layer, cell);
    widen(&layer->public.left, &layer->public.columns, column);
    widen(&layer->public.top, &layer->public.rows, row);
    return true;
}
