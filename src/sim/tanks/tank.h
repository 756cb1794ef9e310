/* How a tank sits on the ground and aims, and what it touches there. */
#ifndef SIM_TANKS_TANK_H
#define SIM_TANKS_TANK_H

#include "sim/match.h"

enum {
    TANK_HALF_WIDTH = 192,
    TANK_HEIGHT = 256,
    TANK_BARREL = 160,
    TANK_LOAD_ROWS = 64, /* above its underside, within which ground weighs on a tank */
    HALF_COLUMNS = TANK_HALF_WIDTH / CELL_UNITS, /* of a hull, to each side of its middle */
    HULL_ROWS = TANK_HEIGHT / CELL_UNITS,
    MAP_UNITS = GRID_WIDTH * CELL_UNITS,
};

static inline struct point tank_middle(struct point at)
{
    return (struct point){at.x, at.y - TANK_HEIGHT / 2};
}

/* The nearest place within the map's width, and on a corner of the grid, as a tank at rest is. */
struct point tank_on_grid(struct point at);

/* The tilt of a tank at `at`, in tenths of a degree; positive when its right side is lower. */
int tank_tilt(const struct ground *ground, struct point at);
/* How far the tilt of a tank at `at` turns its barrel, in tenths of a degree. */
int tank_aim_tilt(const struct match *match, struct point at);

/* How much of a tank at `at` is covered by ground, in thousandths. */
int tank_cover(const struct ground *ground, struct point at);
/*
 * How many cells of ground lie in the hull of a tank at `at`, and on top of it up to the first gap.
 */
int tank_load(const struct ground *ground, struct point at);

/* The distance in units between the point `from` and the middle of a tank at `at`. */
int tank_distance(struct point at, struct point from);

bool tank_has_footing(const struct match *match, struct point at);
/* Where a tank at `at` lands if it falls straight down. That may be out of the map. */
struct point tank_drop(const struct match *match, struct point at);
/* Where a tank at `at` comes to rest after a turn. That may be out of the map. */
struct point tank_reseat(const struct match *match, struct point at, bool buried);
/* Where a tank at `at` stands once it has come up out of any ground. */
struct point tank_surface(const struct match *match, struct point at);

static inline bool tank_out_of_map(struct point at)
{
    return at.y >= GRID_HEIGHT * CELL_UNITS;
}

/*
 * The HP that a tank loses to `harm` HP from the ground, after the rules' limit and its own trait.
 */
int tank_ground_harm(const struct match *match, int tank, int harm);
/*
 * The harm of `cells` of ground that come to lie on a tank, having fallen by `rows`. Their force is
 * the square root of the product.
 */
int tank_crush_harm(const struct match *match, int tank, int cells, int rows);
/* The harm of a fall that ends at `at`, before any parachute. */
int tank_fall_harm(const struct match *match, int tank, struct point at, int fall_px);

/*
 * A burning liquid that a tank at `at` touches, or else one that it is wholly under, or EMPTY. All
 * fire is alike to a tank, so burning timber by its hull counts as BURNING_OIL.
 */
enum material tank_liquid(const struct match *match, struct point at);

/* Whether a solid lies under the tracks of a tank at `at`, or a liquid round them. */
bool tank_stands_on(const struct match *match, struct point at, enum material material);

/* Whether a solid or a liquid reaches halfway up the hull of a tank at `at`. */
bool tank_is_in(const struct match *match, struct point at, enum material material);

/* Whether the tank of `slot` would set off a mine if it stood at `at`. */
bool tank_trips(const struct match *match, int slot, struct point at, const struct mine *mine);
/* A bit for each of match.tanks that is a crate which a tank at `at` would pick up. */
unsigned tank_touched_crates(const struct match *match, struct point at);

/* Returns `angle`, or its mirror image if every opponent is behind a tank that stands at `x`. */
int tank_face_opponents(const struct match *match, int slot, int x, int angle);
/* The angle to show for a tank that is not aiming: that of its last turn's shot, or else facing
 * the opponents. */
int tank_resting_angle(const struct match *match, int slot);

/* Where a shell leaves the barrel, and at what angle to the world. */
struct muzzle {
    struct point at;
    int angle;
};
struct muzzle tank_muzzle(const struct match *match, struct point at, int angle);

#endif
