/* Positions on the map. */
#ifndef SIM_POINT_H
#define SIM_POINT_H

#include "base/arith.h"
#include "ground/ground.h"

/* A position in units; y grows downward. */
struct point {
    int x, y;
};

/* In units, rounded down. */
static inline int point_distance(struct point a, struct point b)
{
    int64_t dx = (int64_t)a.x - b.x, dy = (int64_t)a.y - b.y;

    return isqrt(dx * dx + dy * dy);
}

/* The column and the row of the cell that a point is in. */
static inline struct point point_cell(struct point at)
{
    return (struct point){floor_div(at.x, CELL_UNITS), floor_div(at.y, CELL_UNITS)};
}

#endif
