/* Labels: words on the field, each put where it hides least. */
#ifndef VIEW_LABEL_H
#define VIEW_LABEL_H

#include "view/viewport.h"

/* How readily a part is left out of a label that would otherwise stand away from its tank. */
enum label_need { LABEL_NEEDED, LABEL_USEFUL, LABEL_SPARE };

/* A stretch of a label that is written with one pen. */
struct label_part {
    const char *text;
    struct pen pen;
    enum label_need need;
};

/* Where a tank's label belongs. */
struct label_anchor {
    struct dot above; /* clear of the tank's barrel */
    int row_below;    /* of the canvas: the first under the tank */
};

/*
 * Writes a label as near to a dot as it can, or to the edge of the viewport if the dot is outside.
 * It never touches a tank, a sign or an earlier label, and it keeps off timber, liquids and
 * explosions where it can. A label for which there is no room is left out.
 */
void label_write(const struct viewport *viewport, struct dot near, struct pen pen,
                 const char *text);

/* Writes a label as label_write() does, but right above its tank or right below it if it can. */
void label_write_for_tank(const struct viewport *viewport, struct label_anchor anchor,
                          const struct label_part parts[], int count);

/* Writes a label somewhere along the row that has a dot, if that row is in view and has room. */
void label_write_level(const struct viewport *viewport, struct dot dot, struct pen pen,
                       const char *text);

#endif
