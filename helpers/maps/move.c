// Moving a box through a map: across and then down, in short steps, sliding along what it meets.
#include "helpers/maps/solids.h"

#include "hge/base/common.h"

#include <math.h>

#define GROUND_STEEPNESS 1.21 // the tangent of the steepest slope that is ground

typedef struct Mover {
    const Obstacles *obstacles;
    hgeMapMoveOptions options;
    Point centre, half_size;
    BoxMove move;
} Mover;

typedef struct Sweep {
    const Mover *mover;
    Point movement;
    bool hits;
    double share; // of the movement, until it hits
    double depth; // how far it would then be from touching exactly
    Point normal;
    hgeMapSolid solid;
} Sweep;

static hgeRect box_at(const Mover *mover, Point centre)
{
    Point half = mover->half_size;
    return hgeRect_Make((float)(centre.x - half.x), (float)(centre.y - half.y),
                        (float)(centre.x + half.x), (float)(centre.y + half.y));
}

// How the box comes up to an edge along one axis.
typedef struct Approach {
    double gap, speed;
    Point normal;
} Approach;

// The box and the edge overlap while they do so along all three axes.
static void sweep_edge(Sweep *sweep, const hgeMapSolid *solid, const Edge *edge)
{
    const Point axes[] = {edge->normal, {1, 0}, {0, 1}};
    Approach approaches[COUNT_OF(axes)];
    int count = 0;
    double share = 0, leave = INFINITY, length = hypot(sweep->movement.x, sweep->movement.y);
    for (int i = 0; i < COUNT_OF(axes); i++) {
        Shadow shadow = hge_shadow_of(edge, sweep->mover->half_size, axes[i]);
        double place = dot(sweep->mover->centre, axes[i]), speed = dot(sweep->movement, axes[i]);
        if (fabs(speed) <= 1e-6 * length) {
            if (place <= shadow.low + SKIN || place >= shadow.high - SKIN)
                return;
            continue;
        }
        Approach approach = speed > 0
                                ? (Approach){shadow.low - place, speed, {-axes[i].x, -axes[i].y}}
                                : (Approach){place - shadow.high, -speed, axes[i]};
        share = fmax(share, approach.gap / approach.speed);
        leave = fmin(leave, (approach.gap + shadow.high - shadow.low - SKIN) / approach.speed);
        approaches[count++] = approach;
    }
    // The first that only touches then: where a slope starts at a corner, that is the slope.
    const Approach *met = approaches;
    while (met < approaches + count && met->speed * share - met->gap > SKIN)
        met++;
    if (met == approaches + count || share > 1 || share >= leave ||
        (solid->one_way && !(faces_up(met->normal) && faces_up(edge->normal))))
        return;
    // Of two edges that are met at once, the one that is less in the way is the true surface.
    const double at_once = 1e-4;
    double sooner = (sweep->share - share) * length;
    if (sweep->hits && sooner < at_once &&
        (sooner < -at_once ||
         dot(met->normal, sweep->movement) <= dot(sweep->normal, sweep->movement)))
        return;
    *sweep =
        (Sweep){sweep->mover, sweep->movement, true, share, fmax(met->speed * share - met->gap, 0),
                met->normal,  *solid};
}

static void sweep_outline(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                          void *user)
{
    Sweep *sweep = user;
    if (solid->one_way && sweep->mover->options.drop_through)
        return;
    Edges edges = hge_edges_of(points, count, closed);
    for (Edge edge; hge_next_edge(&edges, sweep->movement, &edge);)
        sweep_edge(sweep, solid, &edge);
}

static Sweep look_ahead(const Mover *mover, Point movement)
{
    Sweep sweep = {.mover = mover, .movement = movement, .share = 1};
    hgeRect box = box_at(mover, mover->centre);
    float dx = (float)movement.x, dy = (float)movement.y;
    if (dx != 0 || dy != 0)
        hge_visit_obstacles(mover->obstacles,
                            hgeRect_Make(box.x1 + fminf(dx, 0) - 1, box.y1 + fminf(dy, 0) - 1,
                                         box.x2 + fmaxf(dx, 0) + 1, box.y2 + fmaxf(dy, 0) + 1),
                            sweep_outline, &sweep);
    return sweep;
}

static bool is_ground(const Mover *mover, Point normal)
{
    return mover->options.side_view && normal.y <= -GROUND_FLATNESS;
}

static void follow(Mover *mover, const Sweep *sweep)
{
    // Straight up out of the ground, so that walking on a slope keeps its speed.
    Point out = is_ground(mover, sweep->normal) ? (Point){0, 1 / sweep->normal.y} : sweep->normal;
    mover->centre.x += sweep->movement.x * sweep->share + out.x * sweep->depth;
    mover->centre.y += sweep->movement.y * sweep->share + out.y * sweep->depth;
}

static void note_hit(Mover *mover, const Sweep *sweep, bool across)
{
    hgeMapMove *result = &mover->move.result;
    Point normal = sweep->normal;
    bool ground = is_ground(mover, normal);
    bool sideways = !ground && (mover->options.side_view
                                    ? normal.y < GROUND_FLATNESS && (across || normal.y < 0)
                                    : fabs(normal.x) > fabs(normal.y) ||
                                          (across && fabs(normal.x) == fabs(normal.y)));
    bool bottom = !sideways && normal.y < 0;
    if (bottom || !result->hit_bottom) {
        result->solid = sweep->solid;
        result->normal = (hgeVector){(float)normal.x, (float)normal.y};
    }
    if (!ground && sweep->solid.body) {
        mover->move.blocker = sweep->solid.body;
        mover->move.blocker_normal = to_vector(normal);
    }
    result->hit_left |= sideways && normal.x > 0;
    result->hit_right |= sideways && normal.x < 0;
    result->hit_top |= !sideways && normal.y > 0;
    result->hit_bottom |= bottom;
}

// `wanted` is along one axis.
static void slide(Mover *mover, Point wanted)
{
    enum {
        MOST_TURNS = 4
    };
    Point movement = wanted;
    for (int turn = 0; turn < MOST_TURNS && dot(movement, wanted) > 0; turn++) {
        Sweep sweep = look_ahead(mover, movement);
        follow(mover, &sweep);
        if (!sweep.hits)
            return;
        bool across = wanted.x != 0;
        note_hit(mover, &sweep, across);
        Point normal = sweep.normal,
              rest = {movement.x * (1 - sweep.share), movement.y * (1 - sweep.share)};
        double into = dot(rest, normal);
        if (is_ground(mover, normal))
            movement = across ? (Point){rest.x, -rest.x * normal.x / normal.y} : (Point){0};
        else if (mover->options.side_view && across)
            return; // a steep slope cannot be climbed
        else
            movement = (Point){rest.x - normal.x * into, rest.y - normal.y * into};
    }
}

// Takes the shortest way out, of up to the box's own size, along either axis.
static void push_out(Mover *mover, const Obstacles *escapes)
{
    static const Point ways[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    Point start = mover->centre, best = start;
    double shortest = INFINITY;
    Mover trial = *mover;
    trial.obstacles = escapes;
    trial.options.drop_through = true;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        for (int eighths = 1; eighths <= 8; eighths *= 2) {
            Point out = {ways[i].x * mover->half_size.x * eighths / 4,
                         ways[i].y * mover->half_size.y * eighths / 4};
            trial.centre = (Point){start.x + out.x, start.y + out.y};
            if (hge_box_overlaps(escapes, box_at(mover, trial.centre), false, NULL))
                continue;
            Sweep back = look_ahead(&trial, (Point){-out.x, -out.y});
            follow(&trial, &back);
            double distance = hypot(trial.centre.x - start.x, trial.centre.y - start.y);
            best = distance < shortest ? trial.centre : best;
            shortest = fmin(distance, shortest);
            break;
        }
    }
    mover->centre = best;
}

// Goes up, across and down again, and takes that way if it gets further and ends on ground.
static void step_up(Mover *mover, Mover trial, double across)
{
    Sweep up = look_ahead(&trial, (Point){0, -(double)trial.options.step_height - SKIN});
    follow(&trial, &up);
    slide(&trial, (Point){across, 0});
    Sweep down = look_ahead(&trial, (Point){0, -up.movement.y * up.share + SKIN});
    if (!is_ground(&trial, down.normal) || (trial.centre.x - mover->centre.x) / across < 0.01)
        return;
    follow(&trial, &down);
    note_hit(&trial, &down, false);
    *mover = trial;
}

static void step(Mover *mover, Point movement)
{
    bool keeps_to_ground = mover->options.side_view && movement.y >= 0 && movement.x != 0 &&
                           is_ground(mover, look_ahead(mover, (Point){0, 2 * SKIN}).normal);
    Mover before = *mover;
    slide(mover, (Point){movement.x, 0});
    if (keeps_to_ground && mover->options.step_height > 0 &&
        (mover->centre.x - before.centre.x) / movement.x < 0.99)
        step_up(mover, before, movement.x);
    if (keeps_to_ground) {
        Sweep down = look_ahead(mover, (Point){0, fabs(movement.x) * GROUND_STEEPNESS + SKIN});
        if (is_ground(mover, down.normal)) {
            follow(mover, &down);
            note_hit(mover, &down, false);
        }
    }
    slide(mover, (Point){0, movement.y});
}

BoxMove hge_move_box(const Obstacles *obstacles, const Obstacles *escapes, hgeRect box,
                     hgeVector movement, hgeMapMoveOptions options)
{
    enum {
        STEP = 8,
        MOST_STEPS = 256
    };
    Point half = {((double)box.x2 - (double)box.x1) / 2, ((double)box.y2 - (double)box.y1) / 2};
    Point start = {(double)box.x1 + half.x, (double)box.y1 + half.y}, whole = to_point(movement);
    if (!isfinite(start.x + start.y + whole.x + whole.y) || half.x < 0 || half.y < 0)
        return (BoxMove){.result.box = box};
    // Anything thinner could slip between two tiles.
    Mover mover = {.obstacles = obstacles,
                   .options = options,
                   .centre = start,
                   .half_size = {fmax(half.x, 2 * SKIN), fmax(half.y, 2 * SKIN)}};
    mover.options.step_height = clamp_float(options.step_height, 0, 1e6f);
    if (hge_box_overlaps(escapes, box_at(&mover, start), false, NULL))
        push_out(&mover, escapes);
    int steps = (int)fmin(ceil(fmax(fabs(whole.x), fabs(whole.y)) / STEP), MOST_STEPS);
    for (int i = 0; i < steps; i++)
        step(&mover, (Point){whole.x / steps, whole.y / steps});
    mover.half_size = half;
    mover.move.result.box = box_at(&mover, mover.centre);
    mover.move.result.moved = to_vector(minus(mover.centre, start));
    return mover.move;
}

hgeMapMove hgeTileMap_MoveBox(const hgeTileMap *map, hgeRect box, float dx, float dy,
                              const hgeMapMoveOptions *options)
{
    Obstacles obstacles = hge_obstacles_of(map);
    return hge_move_box(&obstacles, &obstacles, box, (hgeVector){dx, dy},
                        options ? *options : (hgeMapMoveOptions){0})
        .result;
}
