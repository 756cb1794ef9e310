/*
 * The open spaces of a ground: the sky, and each cave. A column's gaps are its stretches of cells
 * that hold no barrier. Gaps that lie side by side, and all those that reach the top of the map,
 * make one space.
 */
#ifndef LANDSCAPE_SPACES_H
#define LANDSCAPE_SPACES_H

#include "ground/ground.h"

enum { MOST_GAPS = 24 }; /* in one column; any further down are taken for ground */

struct gap {
    int16_t top, floor; /* its first row, and the row of the barrier under it or GRID_HEIGHT */
    int space;          /* the same number for all the gaps of one space */
};

/* It is large. */
struct spaces {
    int counts[GRID_WIDTH];
    struct gap gaps[GRID_WIDTH][MOST_GAPS]; /* each column's, from the top */
};

/* Finds the spaces that any solid bounds, and that are at least `least_rows` high throughout. */
void spaces_find_open(struct spaces *spaces, const struct ground *ground, int least_rows);

/* Finds the spaces that only permanent ground bounds: shells can dig through all the rest. */
void spaces_find_diggable(struct spaces *spaces, const struct ground *ground);

/* The space that holds a cell, or -1. */
int spaces_at(const struct spaces *spaces, int x, int y);

#endif
