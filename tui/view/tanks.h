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
/* The tilt of the ground under a tank as it is seen, in tenths of a degree. */
int tanks_tilt(const struct animation *animation, int slot);
/*
 * The tilt that turns a tank's barrel too: tanks_tilt(), or 0 where the rules aim from the horizon.
 */
int tanks_aim_tilt(const struct animation *animation, int slot);

/* The dot that a tank's barrel turns about. */
struct dot tanks_pivot(const struct animation *animation, const struct viewport *viewport,
                       int slot);

#endif
