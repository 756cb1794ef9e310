/* What each tank is seen to be doing at a moment of an animation, in glyphs and in pixels alike. */
#ifndef VIEW_ANIMATION_SHOWN_TANK_H
#define VIEW_ANIMATION_SHOWN_TANK_H

#include "view/animation/animation.h"
#include "view/narration/circumstances.h"

/* Whether a tank is on the field at all: none is before the first round. */
bool shown_tank_present(const struct animation *animation, int slot);
/* Whether a living tank gives off smoke, because it is low on HP or is burning. */
bool shown_tank_smoking(const struct animation *animation, int slot);
bool shown_tank_burning(const struct animation *animation, int slot);
/* Whether it is a tank's turn, and it has yet to fire. */
bool shown_tank_aiming(const struct animation *animation, int slot);
bool shown_tank_parachuting(const struct animation *animation, int slot);
/* Where a tank is seen, on a corner of the grid. */
struct point shown_tank_point(const struct animation *animation, int slot);
/* The liquid that a living tank is seen to be wholly under, unless that burns; or EMPTY. */
enum material shown_tank_under(const struct animation *animation, int slot);
/* Does what circumstances_list() does, for a player's tank where it is seen. */
int shown_tank_circumstances(const struct animation *animation, int slot,
                             struct circumstance list[MAX_CIRCUMSTANCES]);

/* The tilt of the ground under a tank as it is seen, in tenths of a degree. */
int shown_tank_tilt(const struct animation *animation, int slot);
/*
 * The tilt that turns a tank's barrel too: shown_tank_tilt(), or 0 where the rules aim from the
 * horizon.
 */
int shown_tank_aim_tilt(const struct animation *animation, int slot);

/* Where a tank's barrel points, in tenths of a degree from the horizon on the right. */
int shown_tank_barrel_angle(const struct animation *animation, int slot);
/* How far a tank's barrel has recoiled: 1 as it fires, and soon 0 again. */
double shown_tank_recoil(const struct animation *animation, int slot);

/* Lists the objects, the wrecks and the living tanks, the active one last. Returns how many. */
int shown_tank_back_to_front(const struct animation *animation, int order[MAX_TANKS]);
enum ink shown_tank_ink(const struct animation *animation, int slot);
/* The ink of the active tank's trip, which warns if the trip does harm. */
enum ink shown_tank_trip_ink(const struct animation *animation);

/* Whether a tank is still in the fight: it is alive, or a wreck that fires. */
bool shown_tank_fights(const struct animation *animation, int slot);

#endif
