/* One explosion, drawn for any moment of its life and at any scale. */
#ifndef VIEW_ANIMATION_BLAST_H
#define VIEW_ANIMATION_BLAST_H

#include "view/viewport.h"

struct blast {
    enum impact impact;
    enum ink ink;
    struct place at;
    double radius;  /* in cells */
    double heading; /* of what caused it, in radians */
    double born;
};

/* The part of the grid that something may cover. */
struct extent {
    struct place low, high;
};

enum ink blast_ink(enum hue hue, int owner);

/* How far a blast has swollen, from 0 to 1, at a `time` from 0 to 1: fast at first, then slowly. */
double blast_ease_out(double time);

double blast_end(const struct blast *blast);
struct extent blast_extent(const struct blast *blast);
void blast_draw(const struct blast *blast, const struct viewport *viewport, double now);

#endif
