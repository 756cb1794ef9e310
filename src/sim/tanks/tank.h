/* How a tank sits on the ground, aims and drives. */
#ifndef SIM_TANKS_TANK_H
#define SIM_TANKS_TANK_H

#include "sim/match.h"

enum { TANK_HALF_WIDTH = 192, TANK_HEIGHT = 256, TANK_BARREL = 160 };

/* In tenths of a degree; positive when the right side is lower. */
int tank_tilt(const struct ground *ground, struct point at);

/* In thousandths. */
int tank_cover(const struct ground *ground, struct point at);

/* In units, from the middle of the tank's box. */
int tank_distance(struct point at, struct point from);

/* Where a tank comes to rest. It is out of the map if tank_out_of_map() says so of the result. */
struct point tank_reseat(const struct match *match, struct point at, bool buried);
bool tank_out_of_map(struct point at);
/* The harm of a fall, before any parachute. */
int tank_fall_harm(const struct rules *rules, int fall_px);

/* Whether a mine would be set off by this player's tank standing here. */
bool tank_trips(const struct match *match, int slot, struct point at, const struct mine *mine);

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
