/* Necks and dams, what each holds up, and what a blast would do to the ground. */
#ifndef VIEW_WEAK_SPOTS_H
#define VIEW_WEAK_SPOTS_H

#include "landscape/drawing.h"
#include "view/viewport.h"

enum { MAX_WEAK_SPOTS = 24 };

struct weak_spot {
    struct spot at;
    enum material held; /* ROCK for a neck, or a dam's liquid */
    int cells;
};

/* Large. */
struct weak_spots {
    int count;
    struct weak_spot spots[MAX_WEAK_SPOTS];
    uint8_t holders[GRID_HEIGHT][GRID_WIDTH]; /* 1 more than the spot that holds a cell up; or 0 */
};

/* Those that about one shell would cut through. */
void weak_spots_find(struct weak_spots *spots, const struct ground *ground);

/* In their place, marks the cells that a blast would move or let out, and counts both kinds. */
void weak_spots_of_blast(struct weak_spots *spots, const struct ground *ground, struct spot at,
                         int radius, int *solid, int *liquid);

/* Over a field that has been drawn: tints what is held up, most of all by the spot `chosen`. */
void weak_spots_draw(const struct weak_spots *spots, const struct viewport *viewport, int chosen);

wchar_t weak_spots_glyph(enum material held);

#endif
