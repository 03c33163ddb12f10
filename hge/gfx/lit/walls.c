// The shadows of endless walls: for each direction in the plane, how far a light gets.
#include "hge/gfx/lit/frame.h"

#define NO_WALL 1e30f

typedef struct Flat {
    float x, y;
} Flat;

static float across(Flat a, Flat b)
{
    return a.x * b.y - a.y * b.x;
}

bool hge_lit_wall_faces(const hgeLitWall *wall, const LitLight *light)
{
    Flat along = {wall->x2 - wall->x1, wall->y2 - wall->y1};
    Flat to_light = light_is_sky(light)
                        ? (Flat){-light->direction.x, -light->direction.y}
                        : (Flat){light->position.x - wall->x1, light->position.y - wall->y1};
    float side = across(along, to_light);
    return side > 0 && isfinite(side + wall->bottom + wall->top);
}

static float step_towards(Flat way)
{
    float rise = way.y / (fabsf(way.x) + fabsf(way.y));
    return clamp_float(way.x >= 0 ? 1 + rise : 3 - rise, 0, 4) * (WALL_STEPS / 4.0f);
}

static Flat way_of_step(int step)
{
    float quarters = (float)step * (4.0f / WALL_STEPS);
    float rise = quarters <= 2 ? quarters - 1 : 3 - quarters, run = 1 - fabsf(rise);
    return (Flat){quarters <= 2 ? run : -run, rise};
}

static bool add_around(LitLight *light, const hgeLitWall *wall)
{
    Flat from = {wall->x1 - light->position.x, wall->y1 - light->position.y};
    Flat to = {wall->x2 - light->position.x, wall->y2 - light->position.y};
    Flat along = {to.x - from.x, to.y - from.y};
    if (min_float(from.x, to.x) > light->far || max_float(from.x, to.x) < -light->far ||
        min_float(from.y, to.y) > light->far || max_float(from.y, to.y) < -light->far)
        return false;
    // Facing the light, the wall runs the same way round it as the steps do, for under half a turn.
    int first = (int)ceilf(step_towards(from));
    int count = ((int)step_towards(to) - first + 1 + WALL_STEPS) % WALL_STEPS;
    float reach = across(from, along);
    for (int i = 0; i < count && count <= WALL_STEPS / 2 + 1; i++) {
        int step = (first + i) % WALL_STEPS;
        float distance = reach / across(way_of_step(step), along);
        if (distance > 0)
            light->walls[step] = min_float(distance, light->walls[step]);
    }
    return true;
}

static bool add_across(LitLight *light, const hgeLitWall *wall)
{
    Flat way = {light->direction.x, light->direction.y};
    float from = light->wall_offset + light->wall_scale * across(way, (Flat){wall->x1, wall->y1});
    float to = light->wall_offset + light->wall_scale * across(way, (Flat){wall->x2, wall->y2});
    float depth = way.x * wall->x1 + way.y * wall->y1;
    float slope = (way.x * wall->x2 + way.y * wall->y2 - depth) / (to - from);
    int last = (int)floorf(clamp_float(to, -1, WALL_STEPS));
    for (int step = (int)ceilf(clamp_float(from, 0, WALL_STEPS + 1)); step <= last; step++)
        light->walls[step] = min_float(depth + ((float)step - from) * slope, light->walls[step]);
    return true;
}

static void fit_steps_to_view(const Frame *frame, LitLight *light)
{
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < 4; i++) {
        hgeVector3 corner = bounds_corner(&frame->seen, i);
        float side =
            across((Flat){light->direction.x, light->direction.y}, (Flat){corner.x, corner.y});
        low = min_float(side, low);
        high = max_float(side, high);
    }
    light->wall_scale = WALL_STEPS / max_float(high - low, 1e-12f);
    light->wall_offset = -low * light->wall_scale;
}

void hge_lit_table_walls(const Frame *frame, LitLight *light)
{
    const hgeLitView *view = frame->view;
    for (int step = 0; step < COUNT_OF(light->walls); step++)
        light->walls[step] = NO_WALL;
    if (light_is_sky(light))
        fit_steps_to_view(frame, light);
    for (int i = 0; view->walls && i < view->wall_count; i++) {
        const hgeLitWall *wall = &view->walls[i];
        if (wall_is_endless(wall) && hge_lit_wall_faces(wall, light) &&
            (light_is_sky(light) ? add_across : add_around)(light, wall))
            light->has_walls = 1;
    }
    if (!light_is_sky(light))
        light->walls[WALL_STEPS] = light->walls[0];
}
