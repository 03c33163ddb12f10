// Where cells, tiles and tile objects lie in the world.
#include "helpers/maps/map.h"

#include "hge/base/common.h"

#include <math.h>

static float isometric_origin(const hgeTileMapInfo *info)
{
    return floorf((float)info->rows * (float)info->tile_width / 2);
}

hgeVector hge_cell_to_world(const hgeTileMapInfo *info, float column, float row)
{
    float width = (float)info->tile_width, height = (float)info->tile_height;
    if (!info->isometric)
        return (hgeVector){column * width, row * height};
    return (hgeVector){(column - row) * width / 2 + isometric_origin(info),
                       (column + row) * height / 2};
}

static hgeVector world_to_cell(const hgeTileMapInfo *info, float x, float y)
{
    float down = y / (float)max_int(info->tile_height, 1),
          across = (info->isometric ? x - isometric_origin(info) : x) /
                   (float)max_int(info->tile_width, 1);
    return info->isometric ? (hgeVector){down + across, down - across} : (hgeVector){across, down};
}

hgeVector hgeTileMap_CellToWorld(const hgeTileMap *map, float column, float row)
{
    return hge_cell_to_world(hgeTileMap_GetInfo(map), column, row);
}

hgeVector hgeTileMap_WorldToCell(const hgeTileMap *map, float x, float y)
{
    return world_to_cell(hgeTileMap_GetInfo(map), x, y);
}

hgeRect hge_bounds_of(const hgeVector *points, int count)
{
    hgeRect bounds = {0};
    for (int i = 0; i < count; i++)
        hgeRect_Encapsulate(&bounds, points[i].x, points[i].y);
    return bounds;
}

void hge_widen_bounds(hgeTileMapInfo *info, Area cells)
{
    for (int i = 0; i < 4; i++) {
        hgeVector corner = hge_cell_to_world(info, (float)(cells.x + (i & 1 ? cells.width : 0)),
                                             (float)(cells.y + (i & 2 ? cells.height : 0)));
        hgeRect_Encapsulate(&info->bounds, corner.x, corner.y);
    }
}

static int to_cell(float place)
{
    return (int)clamp_float(place, -2.0f * FARTHEST_CELL, 2.0f * FARTHEST_CELL);
}

CellRange hge_cells_near(const Content *content, const Layer *layer, hgeRect area)
{
    const hgeTileMapInfo *info = &content->info;
    const hgeMapLayer *shown = &layer->public;
    float left = area.x1 - layer->reach.x2, right = area.x2 - layer->reach.x1,
          top = area.y1 - layer->reach.y2, bottom = area.y2 - layer->reach.y1;
    hgeVector corners[] = {world_to_cell(info, left, top), world_to_cell(info, right, top),
                           world_to_cell(info, left, bottom), world_to_cell(info, right, bottom)};
    hgeRect cells = hge_bounds_of(corners, COUNT_OF(corners));
    return (CellRange){max_int(to_cell(floorf(cells.x1)), shown->left),
                       max_int(to_cell(floorf(cells.y1)), shown->top),
                       min_int(to_cell(ceilf(cells.x2)), shown->left + shown->columns - 1),
                       min_int(to_cell(ceilf(cells.y2)), shown->top + shown->rows - 1)};
}

void hge_cell_outline(const hgeTileMapInfo *info, hgeVector corner, hgeVector points[4])
{
    float x = corner.x, y = corner.y, width = (float)info->tile_width,
          height = (float)info->tile_height;
    points[0] = corner;
    if (info->isometric) {
        points[1] = (hgeVector){x + width / 2, y + height / 2};
        points[2] = (hgeVector){x, y + height};
        points[3] = (hgeVector){x - width / 2, y + height / 2};
    } else {
        points[1] = (hgeVector){x + width, y};
        points[2] = (hgeVector){x + width, y + height};
        points[3] = (hgeVector){x, y + height};
    }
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

Placement hge_place_in_cell(const hgeTileMapInfo *info, const Tile *tile, hgeVector size, int flips,
                            hgeVector corner)
{
    hgeVector cell = {(float)info->tile_width, (float)info->tile_height};
    Placement placement = place_in_box(tile->set, size, tile->set->fits_grid ? cell : size, flips);
    placement.origin.x += corner.x - (info->isometric ? cell.x / 2 : 0);
    placement.origin.y += corner.y + cell.y;
    return placement;
}

Placement hge_place_as_object(const hgeMapObject *object, hgeVector size)
{
    const Tileset *set = ((const Tile *)object->tile)->set;
    Placement upright =
        place_in_box(set, size, (hgeVector){object->width, object->height}, object->flips);
    upright.origin.x -= set->anchor.x * object->width;
    upright.origin.y += (1 - set->anchor.y) * object->height;
    return (Placement){hgeVector_Add(hgeVector_Rotate(upright.origin, object->rotation),
                                     (hgeVector){object->x, object->y}),
                       hgeVector_Rotate(upright.across, object->rotation),
                       hgeVector_Rotate(upright.down, object->rotation)};
}

static void reach_for(hgeRect *reach, const Placement *placement, hgeRect part)
{
    hgeVector first = place_point(placement, part.x1, part.y1),
              last = place_point(placement, part.x2, part.y2);
    hgeRect_Encapsulate(reach, first.x, first.y);
    hgeRect_Encapsulate(reach, last.x, last.y);
}

void hge_layer_reach_for(const Content *content, Layer *layer, uint32_t cell)
{
    if (cell == layer->last_reached)
        return;
    layer->last_reached = cell;
    const Tile *tile = tile_in(content, cell);
    if (!layer->reach.is_set) {
        hgeVector outline[4];
        hge_cell_outline(&content->info, (hgeVector){0}, outline);
        layer->reach = hge_bounds_of(outline, 4);
    }
    for (int frame = -1; frame < tile->frame_count; frame++) {
        hgeVector size = size_of(frame < 0 ? tile : tile->frames[frame].tile);
        Placement placement = hge_place_in_cell(&content->info, tile, size,
                                                (int)(cell >> FLIP_SHIFT), (hgeVector){0});
        reach_for(&layer->reach, &placement, hgeRect_Make(0, 0, size.x, size.y));
        for (int i = 0; frame < 0 && i < tile->public.shape_count; i++)
            reach_for(&layer->reach, &placement, tile->public.shapes[i].bounds);
    }
    layer->has_solid_tiles |=
        tile->public.shape_count || tile->solidity.solid == YES || layer->solidity.solid == YES;
}
