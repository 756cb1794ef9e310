/* Tanks and objects: a few solid glyphs from afar, and their true shape in dots from close by. */
#ifndef VIEW_TANKS_H
#define VIEW_TANKS_H

#include "view/animation.h"

/* Draws the tanks and objects. `frames` counts the frames of ambience, which move the smoke. */
void tanks_draw(const struct animation *animation, const struct viewport *viewport, int frames);
/* Draws each player's symbol, name and statuses above their tank. */
void tanks_label(const struct animation *animation, const struct viewport *viewport);

/* Whether a tank is on the field at all: none is before the first round. */
bool tanks_present(const struct animation *animation, int slot);
/* Whether a living tank gives off smoke, because it is low on HP or is burning. */
bool tanks_smoking(const struct animation *animation, int slot);
bool tanks_burning(const struct animation *animation, int slot);
/* Whether it is a tank's turn, and it has yet to fire. */
bool tanks_aiming(const struct animation *animation, int slot);
bool tanks_parachuting(const struct animation *animation, int slot);
/* The tilt of the ground under a tank as it is seen, in tenths of a degree. */
int tanks_tilt(const struct animation *animation, int slot);
/*
 * The tilt that turns a tank's barrel too: tanks_tilt(), or 0 where the rules aim from the horizon.
 */
int tanks_aim_tilt(const struct animation *animation, int slot);

/* Where a tank's barrel points, in tenths of a degree from the horizon on the right. */
int tanks_barrel_angle(const struct animation *animation, int slot);
/* How far a tank's barrel has recoiled: 1 as it fires, and soon 0 again. */
double tanks_recoil(const struct animation *animation, int slot);

/* Lists the objects, the wrecks and the living tanks, the active one last. Returns how many. */
int tanks_back_to_front(const struct animation *animation, int order[MAX_TANKS]);
enum ink tanks_ink(const struct animation *animation, int slot);
/* The ink of the active tank's trip, which warns if the trip does harm. */
enum ink tanks_trip_ink(const struct animation *animation);
/* A glyph of a large outline, or of a plain tank's if `outline` is NULL or has no large one. */
uint32_t tanks_large_glyph(const struct outline *outline, int row, int column);

/* The dot that a tank's barrel turns about. */
struct dot tanks_pivot(const struct animation *animation, const struct viewport *viewport,
                       int slot);

#endif
