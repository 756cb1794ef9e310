/* Tanks: a few solid glyphs from afar, and their true shape in dots from close by. */
#ifndef VIEW_TANKS_H
#define VIEW_TANKS_H

#include "view/stage.h"

/* `beats` moves the smoke. */
void tanks_draw(const struct stage *stage, const struct lens *lens, int beats);
/* Shapes, names and statuses, above each tank. */
void tanks_label(const struct stage *stage, const struct lens *lens);

/* Whether a tank is on the field at all: none is before the first round. */
bool tanks_present(const struct stage *stage, int slot);
bool tanks_smoking(const struct stage *stage, int slot);
/* Of the ground under a tank as it is seen, in tenths of a degree. */
int tanks_tilt(const struct stage *stage, int slot);
/* The dot that a tank's barrel turns about. */
struct dot tanks_pivot(const struct stage *stage, const struct lens *lens, int slot);

#endif
