// The edges of what is solid, for tests and for movement.
#pragma once

#include <hge/tile_map.h>

// An overlap as slight as this is a touch. It absorbs the rounding of floats.
#define SKIN (1.0 / 64)

typedef struct Point {
    double x, y;
} Point;

typedef struct Edge {
    Point from, to;
    Point normal; // of length 1: outwards for a polygon, and against the movement for a line
} Edge;

// Walks an outline's edges.
typedef struct Edges {
    const hgeVector *points;
    int count, next;
    double winding; // 0 for a line
} Edges;

Edges hge_edges_of(const hgeVector *points, int count, bool closed);

// Gives the next edge that faces `movement`; with no movement, each one.
bool hge_next_edge(Edges *edges, Point movement, Edge *edge);

// The stretch of a line along `axis` in which a box's centre makes it touch an edge.
typedef struct Shadow {
    double low, high;
} Shadow;

Shadow hge_shadow_of(const Edge *edge, Point half_size, Point axis);

bool hge_box_overlaps(const hgeTileMap *map, hgeRect box, bool one_way_too, hgeMapSolid *found);

static inline double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline Point to_point(hgeVector vector)
{
    return (Point){(double)vector.x, (double)vector.y};
}

// The least that a surface faces up for something one-way to stop there.
static inline bool faces_up(Point normal)
{
    return normal.y < -0.1;
}
