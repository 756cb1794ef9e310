/* How a tank sits on the ground, aims and drives. */
#ifndef SIM_TANK_H
#define SIM_TANK_H

#include "sim/match.h"

enum { TANK_HALF_WIDTH = 192, TANK_HEIGHT = 256, TANK_BARREL = 160 };

/* In tenths of a degree; positive when the right side is lower. */
int tank_tilt(const struct ground *ground, struct point at);

/* In thousandths. */
int tank_cover(const struct ground *ground, struct point at);

/* Where a shell leaves the barrel, and at what angle to the world. */
struct muzzle {
    struct point at;
    int angle;
};
struct muzzle tank_muzzle(const struct ground *ground, struct point at, int angle);

/* What a drive would do. */
struct route {
    int cells;
    int fuel;    /* that it costs */
    int fall_px; /* the drive's fall */
    int harm;    /* from that fall, before any parachute */
    bool out_of_map;
    struct point way[GRID_WIDTH]; /* the tank after each cell */
    struct point end;
};
void tank_route(const struct match *match, int slot, int drive, struct route *route);

#endif
