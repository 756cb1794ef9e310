/* Labels: words on the field, each put where it hides least. */
#ifndef VIEW_LABEL_H
#define VIEW_LABEL_H

#include "view/viewport.h"

/* A stretch of a label that is written with one pen. */
struct label_part {
    struct pen pen;
    const char *text;
};

/*
 * Writes a label as near to a dot as it can, or to the edge of the viewport if the dot is outside.
 * It never touches a tank, a sign or an earlier label, and it keeps off timber, liquids and
 * explosions where it can. A label for which there is no room is left out.
 */
void label_write_parts(const struct viewport *viewport, struct dot near,
                       const struct label_part parts[], int count);

static inline void label_write(const struct viewport *viewport, struct dot near, struct pen pen,
                               const char *text)
{
    label_write_parts(viewport, near, &(struct label_part){pen, text}, 1);
}

/* Writes a label somewhere along the row that has a dot, if that row is in view and has room. */
void label_write_level(const struct viewport *viewport, struct dot dot, struct pen pen,
                       const char *text);

#endif
