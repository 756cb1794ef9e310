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

/* Too large for the stack. */
struct weak_spots {
    int count;
    struct weak_spot spots[MAX_WEAK_SPOTS];
    /* 1 + the index of the spot that holds a cell up; or 0. */
    uint8_t holders[GRID_HEIGHT][GRID_WIDTH];
};

/* Finds the necks and dams that about one shell would cut through. */
void weak_spots_find(struct weak_spots *spots, const struct ground *ground);

/*
 * Marks in `holders`, in place of what the weak spots hold, the cells that a blast of `radius`
 * cells would move or let out. Counts them in `*solid` and `*liquid`.
 */
void weak_spots_of_blast(struct weak_spots *spots, const struct ground *ground, struct spot at,
                         int radius, int *solid, int *liquid);

/* Over a field that has been drawn: tints what is held up, most of all by the spot `chosen`. */
void weak_spots_draw(const struct weak_spots *spots, const struct viewport *viewport, int chosen);

wchar_t weak_spots_glyph(enum material held);

#endif
